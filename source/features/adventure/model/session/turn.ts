import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import { record, redo, undo, type UndoOrRedo } from '@/core/state/timeline';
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

export function undoOrRedo(session: Session, way: UndoOrRedo): Turn {
  const before = session.timeline;
  if (!before) return refuse(session, 'No game is in progress.');
  const timeline = { undo, redo }[way](before);
  if (!timeline && before.present.moves === session.movesAtReload)
    return { state: session, effects: [{ type: 'author', line: `/${way}` }] };
  const talk = { ...session.talk, question: undefined };
  if (!timeline) {
    const why = way === 'undo' ? ' Answers to puzzles are final. So are the moves in a save.' : '';
    return { state: { ...session, talk }, says: [say(`Nothing to ${way}.${why}`, 'note')] };
  }
  const game = timeline.present;
  const asides = asidesBetween(game.script, before.present.script);
  const text = `${way === 'undo' ? 'Undone' : 'Redone'}. You are in ${hereLabel(game)}.`;
  return {
    state: { ...session, timeline, asides, talk },
    says: [say(text, 'note'), ...describePuzzle(game), ...describeEnding(game)],
  };
}

/** Plays one command. If it counts as a move, it is added to the undo history and to the script. */
function playCommand(session: Session, move: Move): Turn {
  const before = session.timeline!;
  const line = asTyped(before.present, move);
  const { state: game, says, effects, isFinal } = reduceGame(before.present, move);
  if (game.moves > before.present.moves) {
    const script = extended(game.script, [...session.asides, line]);
    const timeline = record(before, { state: { ...game, script }, isFinal });
    return { state: { ...session, timeline, asides: [] }, says };
  }
  const [effect] = effects ?? [];
  if (effect?.type === 'undo' || effect?.type === 'redo') return undoOrRedo(session, effect.type);
  // A typo, or a click during a puzzle, is not recorded for a plan.
  const isAside =
    !effect &&
    (parseLine(line) ?? ruleFor(game, line)) &&
    (move.type === 'line' || !runningPuzzle(game));
  const asides = isAside ? withAside(session.asides, line) : session.asides;
  // A hint changes the game without being a move, so undo must not stop at it.
  const timeline = game === before.present ? before : { ...before, present: game };
  return { state: { ...session, timeline, asides }, says, effects };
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
        ? playCommand(session, { type: 'line', text: heard.line })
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
  return playCommand(
    { ...session, talk: { it: 'name' in move ? move.name : session.talk.it } },
    move,
  );
}
