import { type Game, runningPuzzle } from '../game';
import { type Search, undecided } from './budget';
import { findWinningRoute, isAnsweredAtOnce, isRiskyPuzzle, nextStep } from './route';

export type Hint =
  /** If there is no command, walking to the room is enough. */
  | {
      readonly kind: 'step';
      readonly room: number;
      readonly thing?: string;
      readonly command?: string;
    }
  /** `isToFail` means that the puzzle is being asked now, but must stay unsolved until later. */
  | { readonly kind: 'puzzle'; readonly room: number; readonly isToFail: boolean }
  /** The game can no longer be won, the search passed its limit, or the world has no ending. */
  | { readonly kind: 'lost' | 'undecided' | 'endless' };

/** Few states are spent on removing needless steps: a player is waiting, and they do no harm. */
const trimLimit = 100_000;

/** The next useful step towards winning a game that has not ended. */
export function* findHint(game: Game): Search<Hint> {
  if (game.story.endings.length === 0) return { kind: 'endless' };
  const route = yield* findWinningRoute(game, trimLimit);
  if (route === undecided) return { kind: 'undecided' };
  if (!route) return { kind: 'lost' };

  const puzzle = runningPuzzle(game)?.name;
  if (puzzle !== undefined) {
    const isToFail = isRiskyPuzzle(route, puzzle) && !isAnsweredAtOnce(route, puzzle);
    return { kind: 'puzzle', room: game.here, isToFail };
  }
  const step = nextStep(route, game.here, route.task.start.facts);
  if (!step) return { kind: 'undecided' };
  const { room, exit, operator } = step;
  if (!operator) return { kind: 'step', room, command: exit!.direction };
  const { verb, subject, command } = operator;
  if (verb === 'solve') return { kind: 'puzzle', room, isToFail: false };
  return { kind: 'step', room, thing: command === undefined ? undefined : subject, command };
}
