import { type Game, runningPuzzle } from '../game';
import { type Search, undecided } from './budget';
import { findWinningRoute, isAnsweredAtOnce, isRiskyPuzzle, nextStep } from './route';

export type Hint =
  /** If there is no command, walking to the room is enough. */
  | {
      readonly kind: 'step';
      readonly room: number;
      readonly thing: string | undefined;
      readonly command: string | undefined;
    }
  /** `isToFail` means that the puzzle is being asked now, but must stay unsolved until later. */
  | {
      readonly kind: 'puzzle';
      readonly room: number;
      readonly puzzle: string;
      readonly isToFail: boolean;
    }
  /** The game can no longer be won, the search passed its limit, or the world has no ending. */
  | { readonly kind: 'lost' | 'undecided' | 'endless' };

/** This is low because a player is waiting, and a hint for an unnecessary step does no harm. */
const trimLimit = 100_000;

/** The next useful step towards winning a game that has not ended. */
export function* findHint(game: Game): Search<Hint> {
  if (game.story.endings.length === 0) return { kind: 'endless' };
  const found = yield* findWinningRoute(game, trimLimit);
  if (found === undecided) return { kind: 'undecided' };
  if (!found) return { kind: 'lost' };

  const { task, route } = found;
  const puzzle = runningPuzzle(game)?.name;
  if (puzzle !== undefined) {
    const isToFail = isRiskyPuzzle(task, puzzle) && !isAnsweredAtOnce(route, puzzle);
    return { kind: 'puzzle', room: game.here, puzzle, isToFail };
  }
  const [step] = nextStep(task, route, task.start) ?? [];
  if (!step) return { kind: 'undecided' };
  const { room, choice } = step;
  if ('exit' in choice)
    return { kind: 'step', room, thing: undefined, command: choice.exit.direction };
  const { verb, subject, command } = choice.operator;
  return verb === 'solve'
    ? { kind: 'puzzle', room, puzzle: subject!, isToFail: false }
    : { kind: 'step', room, thing: command === undefined ? undefined : subject, command };
}
