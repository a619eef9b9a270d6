// Puts the result of a hint search (search/hint.ts) into words.
import { refuse, say } from '@/core/state/reducer';
import { pluralise, listOf, quote } from '@/core/text/text';
import { type Game, hasEnded, placeOf, runningPuzzle } from '../game';
import { puzzleTitle } from '../play/describe';
import { storyIsOver } from '../play/play';
import { leavePuzzle } from '../play/walk';
import { extendRecap } from '../saves/recap';
import type { Hint } from '../search/hint';
import { roomLabel } from '../world';
import type { Session, SessionStep } from './state';

/** The hints for one step of the solution, from the vaguest to the most explicit. */
function hintTexts(game: Game, hint: Extract<Hint, { room: number }>): string[] {
  const name = roomLabel(game.rooms, hint.room);
  const isHere = hint.room === game.here;
  const place = isHere
    ? `here, in ${name}`
    : `in ${name}${placeOf(game, hint.room).visited ? '' : ', where you have not been yet'}`;
  const first = `Something can be done ${place}.`;
  if (hint.kind === 'puzzle') {
    const how = isHere ? 'Leave and return to be asked again.' : 'It starts when you walk in.';
    const { puzzle } = placeOf(game, hint.room);
    const title = puzzle && puzzleTitle(game, puzzle);
    return [first, `Solve the puzzle${title ? ` ${quote(title)},` : ''} in ${name}. ${how}`];
  }
  const { thing, command } = hint;
  if (command === undefined) return [`Find your way to ${name}.`];
  const second = thing === undefined ? [] : [`In ${name}, think about this: ${thing}.`];
  return [first, ...second, `In ${name}, type: ${command}`];
}

function describeNoStep(game: Game, kind: 'lost' | 'undecided' | 'endless'): string {
  if (kind === 'lost')
    return 'This game can no longer be won. Type undo to take back moves, or restart.';
  if (kind === 'undecided') return 'This world has too many possibilities to find a hint in.';
  const left = [
    [game.rooms.length - game.roomsSeen, 'room', 'to see'] as const,
    [game.puzzleCount - game.puzzlesSolved, 'puzzle', 'to solve'] as const,
  ].flatMap(([count, noun, task]) => (count > 0 ? `${pluralise(count, noun)} ${task}` : []));
  return `This world has no ending to reach.${left.length > 0 ? ` You still have ${listOf(left)}.` : ''}`;
}

function adviseInPuzzle(game: Game, hint: Hint): string {
  const canLeave = leavePuzzle(game).state !== game;
  if (hint.kind === 'puzzle' && hint.isToFail)
    return `It is too soon to solve this puzzle. ${canLeave ? 'Type /leave, or run' : 'Run'} out of attempts.`;
  return canLeave
    ? 'To look for clues, type /leave. It costs nothing.'
    : 'There is no way back from here, so try an answer.';
}

export function askForHint(session: Session): SessionStep {
  const game = session.timeline?.present;
  if (!game) return refuse(session, 'No game is in progress.');
  if (hasEnded(game)) return refuse(session, storyIsOver);
  return { state: session, effects: [{ type: 'findHint', game }] };
}

/** Asking again about the same step reveals more of it. `game` is the state that was searched. */
export function showHint(session: Session, game: Game, hint: Hint): SessionStep {
  const present = session.timeline?.present;
  if (session.mode.name !== 'play' || !present || hasEnded(present)) return { state: session };
  // The player moved while the search ran, so its result is out of date.
  if (game !== present) return askForHint(session);
  function reply(text: string, lastHint = session.lastHint): SessionStep {
    const messages = [say(text)];
    const recap = extendRecap(session.recap, messages);
    return { state: { ...session, lastHint, recap }, messages };
  }
  if (!('room' in hint)) return reply(describeNoStep(game, hint.kind));
  if (runningPuzzle(game)) return reply(adviseInPuzzle(game, hint));
  const texts = hintTexts(game, hint);
  const step = JSON.stringify(hint);
  const level = session.lastHint?.step === step ? session.lastHint.level + 1 : 0;
  const text =
    level < texts.length - 1 ? `${texts[level]} Type hint again for more.` : texts.at(-1)!;
  return reply(text, { step, level });
}
