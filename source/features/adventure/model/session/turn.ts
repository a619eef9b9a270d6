// A turn is one typed line or click. The parser (language/) splits a line into commands, the game's
// reducer (play/) runs each one, and this file keeps the undo history and the script.
import { type Message, refuse, say, type Step } from '@/core/state/reducer';
import type { UndoOrRedo } from '@/core/state/timeline';
import { travel, withAside, withMove } from '@/text-game/model/history';
import { hasEnded, hasStory, hereLabel, namesOf, runningPuzzle } from '../game';
import type { PendingInput } from '../language/split';
import { understand } from '../language/understand';
import { simplify } from '../language/wording';
import { asTyped, type MenuAction, type Move } from '../play/actions';
import { parseLine } from '../play/commands';
import { describePuzzle } from '../play/describe';
import { reduceGame } from '../play/play';
import { isRight } from '../play/puzzles';
import { ruleFor } from '../play/rules';
import { describeEnding } from '../story/ending';
import type { Session } from './state';

/** The result of a turn. It has at most one effect: a request to the session, such as "save". */
export type Turn = Step<Session, MenuAction>;

const maxCommandsPerLine = 1000;

export function undoOrRedo(session: Session, way: UndoOrRedo): Turn {
  const before = session.timeline;
  if (!before) return refuse(session, 'No game is in progress.');
  const history = travel(before, way);
  // With no move left to take back, an author's undo takes back the last edit.
  if (!history && before.present.moves === session.movesAtReload)
    return { state: session, effects: [{ type: 'author', line: `/${way}` }] };
  const memory = { ...session.memory, question: undefined };
  if (!history) {
    const why = way === 'undo' ? ' Answers to puzzles are final. So are the moves in a save.' : '';
    return { state: { ...session, memory }, messages: [say(`Nothing to ${way}.${why}`, 'note')] };
  }
  const game = history.timeline.present;
  const text = `${way === 'undo' ? 'Undone' : 'Redone'}. You are in ${hereLabel(game)}.`;
  return {
    state: { ...session, ...history, memory },
    messages: [say(text, 'note'), ...describePuzzle(game), ...describeEnding(game)],
  };
}

/** Plays one command. If it counts as a move, it is added to the undo history and to the script. */
function playCommand(session: Session, move: Move): Turn {
  const before = session.timeline!;
  const line = asTyped(before.present, move);
  const step = reduceGame(before.present, move);
  const { state: game, messages, effects } = step;
  if (game.moves > before.present.moves) {
    const history = withMove({ ...session, timeline: before }, step, line);
    return { state: { ...session, ...history }, messages };
  }
  const [effect] = effects ?? [];
  if (effect?.type === 'undo' || effect?.type === 'redo') return undoOrRedo(session, effect.type);
  // An aside, such as `look`, is recorded for `script`. A typo or a click during a puzzle is not.
  const isAside =
    !effect &&
    (parseLine(line) ?? ruleFor(game, line)) &&
    (move.type === 'line' || !runningPuzzle(game));
  const asides = isAside ? withAside(session.asides, line) : session.asides;
  // A hint changes the game without being a move, so undo must not stop at it.
  const timeline = game === before.present ? before : { ...before, present: game };
  return { state: { ...session, timeline, asides }, messages, effects };
}

/** After a line has taken or dropped several items, the word "them" refers to those items. */
function rememberMovedItems(start: Session, session: Session): Session {
  const [before, after] = [start.timeline!.present.inventory, session.timeline!.present.inventory];
  const [fewer, more] = before.length < after.length ? [before, after] : [after, before];
  if (more.length - fewer.length < 2) return session;
  const unmoved = new Set(fewer);
  const them = namesOf(more.filter((item) => !unmoved.has(item)));
  return { ...session, memory: { ...session.memory, them } };
}

/** Runs the commands of a line in order, until one is refused or the game asks a question. */
function playLine(start: Session, text: string): Turn {
  let [session, input]: [Session, PendingInput] = [start, { text }];
  let messages: readonly Message[] = [];
  for (let count = 1; ; count++) {
    const understood = understand(session.timeline!.present, session.memory, input);
    session = { ...session, memory: understood.memory };
    const { line } = understood;
    const step: Turn =
      line === undefined ? { state: session } : playCommand(session, { type: 'line', text: line });
    const added = understood.messages.concat(step.messages ?? []);
    session = rememberMovedItems(start, step.state);
    input = understood.rest;
    messages = messages.concat(added);
    const game = session.timeline!.present;
    if ((input.text === '' && !input.lines?.length && !input.retry) || hasEnded(game))
      return { ...step, state: session, messages };
    const isRefused = added.some(({ kind }) => kind === 'bad');
    if (isRefused || step.effects || runningPuzzle(game) || count === maxCommandsPerLine) {
      const note = say('The rest of the line was left undone.', 'note');
      return { ...step, state: session, messages: [...messages, note] };
    }
  }
}

/** During a puzzle these cost no attempt, so "help" works as well as "/help". */
const freeCommands = ['help', 'hint', 'look', 'inventory', 'quit'];

/** Keeps a line that is clearly a command from costing an attempt at a puzzle. */
function commandInPuzzle(session: Session, text: string): Turn | undefined {
  const { command, name, object } = parseLine(simplify(text.trim())) ?? {};
  if (!command) return undefined;
  const [verb] = command.names;
  // A single "q" is more likely an answer than a wish to leave.
  if (object === '' && name !== 'q' && freeCommands.includes(verb))
    return playCommand(session, { type: 'line', text: `/${verb}` });
  // Without a story, the assignment's rule holds: even an action such as "take all" is an answer.
  const isAction = verb === 'explore' || (command.object?.near && object !== '');
  if (!isAction || !hasStory(session.timeline!.present)) return undefined;
  return refuse(session, 'Answer the puzzle first, or type /leave. That cost no attempt.');
}

/** Plays a typed line or a click in the game in progress. */
export function takeTurn(session: Session, move: Move): Turn {
  const game = session.timeline!.present;
  if (move.type === 'line') {
    const puzzle = runningPuzzle(game);
    if (!puzzle) return playLine(session, move.text);
    const turn = !isRight(game, puzzle, move.text) && commandInPuzzle(session, move.text);
    if (turn) return turn;
  }
  const memory = { it: 'name' in move ? move.name : session.memory.it };
  return playCommand({ ...session, memory }, move);
}
