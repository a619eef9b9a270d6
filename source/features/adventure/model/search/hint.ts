import { type Game, runningPuzzle } from '../game';
import { type Aim, aimToWin } from './aim';
import { type Search, undecided, withinLimit } from './budget';
import { droppableIn, modelOf } from './model';
import { findRoute, isAnsweredAtOnce, isRiskyPuzzle, nextErrand, type WinningRoute } from './route';
import { situationOf } from './situation';

export type Hint =
  /** Without a command, it is enough to go to the room. */
  | {
      readonly kind: 'step';
      readonly room: number;
      readonly thing: string | undefined;
      readonly command: string | undefined;
    }
  /** `isToFail` is for a puzzle that is being asked, and must stay unsolved for now. */
  | {
      readonly kind: 'puzzle';
      readonly room: number;
      readonly puzzle: string;
      readonly isToFail: boolean;
    }
  /** The game can no longer be won, the search passed its limit, or the world has no ending. */
  | { readonly kind: 'lost' | 'undecided' | 'endless' };

/** A player is waiting, and a step that could have been spared does no harm. */
const mostToTrim = 100_000;

function firstStepOf(game: Game, aim: Aim, route: WinningRoute): Hint {
  const puzzle = runningPuzzle(game)?.name;
  if (puzzle !== undefined) {
    const isToFail = isRiskyPuzzle(aim, puzzle) && !isAnsweredAtOnce(route, puzzle);
    return { kind: 'puzzle', room: game.here, puzzle, isToFail };
  }
  const [errand] = nextErrand(aim, route, aim.start) ?? [];
  if (!errand) return { kind: 'undecided' };
  const { room, task } = errand;
  if ('exit' in task) return { kind: 'step', room, thing: undefined, command: task.exit.direction };
  const { verb, subject, command } = task.operator;
  return verb === 'solve'
    ? { kind: 'puzzle', room, puzzle: subject!, isToFail: false }
    : { kind: 'step', room, thing: command === undefined ? undefined : subject, command };
}

/** The items that it may help not to be carrying. */
const burdensIn = ({ table, wanted }: Aim): string[] =>
  table.tracked
    .filter((fact) => fact.kind === 'has' && ((table.bitOf(fact) << 1n) & wanted) !== 0n)
    .map(({ subject }) => subject);

function* hintWith(game: Game, droppable: Set<string>): Search<Hint> {
  const model = yield* modelOf(situationOf(game), droppable);
  if (!model) return { kind: 'undecided' };
  const start = { ...model.start, hasEntered: runningPuzzle(game) !== undefined };
  const aim = yield* withinLimit(aimToWin({ ...model, start }, game.story));
  if (aim === undecided) return { kind: 'undecided' };
  const route = yield* findRoute(aim, mostToTrim);
  if (route === undecided) return { kind: 'undecided' };
  if (route) return firstStepOf(game, aim, route);
  // A player may drop anything, and is not told that all is lost until that has been tried too.
  const more = new Set([...droppable, ...burdensIn(aim)]);
  return more.size > droppable.size ? yield* hintWith(game, more) : { kind: 'lost' };
}

/** The next useful step towards winning a game that has not ended. */
export function* findHint(game: Game): Search<Hint> {
  if (game.story.endings.length === 0) return { kind: 'endless' };
  return yield* hintWith(game, droppableIn(game.story));
}
