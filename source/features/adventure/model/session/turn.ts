import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { undoable, type UndoOrRedo } from '@/core/state/timeline';
import { asidesBetween, extended, withAside } from '@/text-game/model/script';
import { type Game, hasEnded, hereLabel, namesOf, runningPuzzle } from '../game';
import type { Unread } from '../language/split';
import { understand } from '../language/understand';
import type { MenuAction, Move } from '../play/actions';
import { parseLine } from '../play/commands';
import { describePuzzle } from '../play/describe';
import { reduceGame } from '../play/play';
import { ruleFor } from '../play/rules';
import { describeEnding } from '../story/ending';
import { roomLabel } from '../world';
import type { Session } from './state';

/** What happened in the game, and at most one thing that it then asks of the session. */
export type Turn = Step<Session, MenuAction>;

const mostCommands = 1000;

/** A move as it would be typed. */
export function asTyped(game: Game, move: Move): string {
  if (move.type === 'line') return move.text;
  return move.type === 'goTo'
    ? `go ${roomLabel(game.rooms, move.room)}`
    : `${move.type.toLowerCase()} ${move.name}`;
}

function describeUndo(way: UndoOrRedo, game: Game | undefined): Message[] {
  if (!game) {
    const why = way === 'undo' ? ' Answers to puzzles are final. So are the moves in a save.' : '';
    return [say(`Nothing to ${way}.${why}`, 'note')];
  }
  const text = `${way === 'undo' ? 'Undone' : 'Redone'}. You are in ${hereLabel(game)}.`;
  return [say(text, 'note'), ...describePuzzle(game), ...describeEnding(game)];
}

const reduceTimeline = undoable((game: Game, { move, lines }: { move: Move; lines: string[] }) => {
  const step = reduceGame(game, move);
  if (step.state === game) return step;
  return { ...step, state: { ...step.state, script: extended(step.state.script, lines) } };
}, describeUndo);

export function undoOrRedo(session: Session, way: UndoOrRedo): Turn {
  if (!session.timeline) return refuse(session, 'No game is in progress.');
  const { state: timeline, says } = reduceTimeline(session.timeline, { type: way });
  if (timeline === session.timeline && timeline.present === session.reloaded)
    return { state: session, effects: [{ type: 'author', line: `/${way}` }] };
  const asides =
    timeline === session.timeline
      ? session.asides
      : asidesBetween(timeline.present.script, session.timeline.present.script);
  return {
    state: { ...session, timeline, asides, talk: { ...session.talk, question: undefined } },
    says,
  };
}

function makeMove(session: Session, move: Move): Turn {
  const before = session.timeline!;
  const line = asTyped(before.present, move);
  const action = { move, lines: [...session.asides, line] };
  const { state: timeline, says, effects } = reduceTimeline(before, { type: 'do', action });
  if (timeline !== before) return { state: { ...session, timeline, asides: [] }, says };
  const [effect] = effects ?? [];
  if (effect?.type === 'undo' || effect?.type === 'redo') return undoOrRedo(session, effect.type);
  // A typo, or a click during a puzzle, is not recorded for a plan.
  const isAside =
    !effect &&
    (parseLine(line) ?? ruleFor(before.present, line)) &&
    (move.type === 'line' || !runningPuzzle(before.present));
  const asides = isAside ? withAside(session.asides, line) : session.asides;
  return { state: { ...session, asides }, says, effects };
}

/** Once a line has taken or dropped several items, "them" means those. */
function notingThem(start: Session, session: Session): Session {
  const [before, after] = [start.timeline!.present.inventory, session.timeline!.present.inventory];
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before];
  if (more.length - fewer.length < 2) return session;
  const unmoved = new Set(fewer);
  const them = namesOf(more.filter((item) => !unmoved.has(item)));
  return { ...session, talk: { ...session.talk, them } };
}

/** Runs the commands of a line in turn, until one is refused or the game wants an answer. */
function obeyLine(start: Session, text: string): Turn {
  let [session, unread]: [Session, Unread] = [start, { text }];
  let says: readonly Message[] = [];
  for (let count = 1; ; count++) {
    const heard = understand(session.timeline!.present, session.talk, unread);
    session = { ...session, talk: heard.talk };
    const step: Turn =
      'line' in heard
        ? makeMove(session, { type: 'line', text: heard.line })
        : { state: session, says: [heard.reply] };
    [session, unread, says] = [
      notingThem(start, step.state),
      heard.rest,
      says.concat(step.says ?? []),
    ];
    const game = session.timeline!.present;
    if ((unread.text === '' && !unread.lines?.length) || hasEnded(game))
      return { ...step, state: session, says };
    const isRefused = step.says?.some(({ kind }) => kind === 'bad');
    if (isRefused || step.effects || runningPuzzle(game) || count === mostCommands) {
      return {
        ...step,
        state: session,
        says: [...says, say('The rest of the line was left undone.', 'note')],
      };
    }
  }
}

/** Plays a typed line or a click in the game in progress. */
export function takeTurn(session: Session, move: Move): Turn {
  if (move.type === 'line' && !runningPuzzle(session.timeline!.present)) {
    return obeyLine(session, move.text);
  }
  return makeMove({ ...session, talk: { it: 'name' in move ? move.name : session.talk.it } }, move);
}
