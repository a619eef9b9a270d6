import type { Seed } from '@/core/state/random';
import { shortName } from '@/text-game/model/directions';
import { type Game, hasEnded, hasWon, type PlacedPuzzle, runningPuzzle } from '../game';
import { startGame } from '../play/new-game';
import { reduceGame } from '../play/play';
import { isRight } from '../play/puzzles';
import type { World } from '../world';
import { runToEnd, undecided } from './budget';
import {
  afterChoice,
  findWinningRoute,
  isAnsweredAtOnce,
  isRiskyPuzzle,
  nextStep,
  type Route,
} from './route';
import { situationOf } from './situation';

function wrongAnswerTo(game: Game, puzzle: PlacedPuzzle): string {
  let text = 'pass';
  for (let count = 2; isRight(game, puzzle, text); count++) text = `pass ${count}`;
  return text;
}

/**
 * Follows a route in the real game, and returns the lines that it typed. They are returned only if
 * they won, so a mistake in the search can never give a wrong walkthrough.
 */
function play(game: Game, route: Route): string[] | typeof undecided {
  const lines: string[] = [];
  function type(text: string | undefined): void {
    if (text === undefined || hasEnded(game)) return;
    lines.push(text);
    game = reduceGame(game, { type: 'line', text }).state;
  }
  /** Solves the puzzle that is being asked, or fails it on purpose if it is risky and not `chosen`. */
  function dealWithPuzzle(chosen?: string): void {
    for (let puzzle = runningPuzzle(game); puzzle; puzzle = runningPuzzle(game)) {
      const shouldSolve = puzzle.name === chosen || !isRiskyPuzzle(route, puzzle.name);
      type(shouldSolve ? puzzle.answer : wrongAnswerTo(game, puzzle));
    }
  }

  while (!hasEnded(game)) {
    const asked = runningPuzzle(game)?.name;
    const isAtOnce = asked !== undefined && isAnsweredAtOnce(route, asked);
    if (isAtOnce) route = afterChoice(route);
    dealWithPuzzle(isAtOnce ? asked : undefined);
    const step = nextStep(route, game.here, route.task.table.factsIn(situationOf(game)));
    if (!step) break;
    const { way, exit, operator, rest } = step;
    const before = game;
    const chosen = operator?.verb === 'solve' ? operator.subject : undefined;
    for (const direction of way) {
      type(shortName[direction]);
      dealWithPuzzle(chosen);
    }
    // A puzzle solved on the way may have changed what the command would do.
    if (chosen === undefined && game.puzzlesSolved > before.puzzlesSolved) continue;
    route = rest;
    type(exit ? shortName[exit.direction] : operator!.command);
    // A step that changes nothing means that the route does not fit the real game.
    if (game === before) break;
  }
  return hasWon(game) ? lines : undecided;
}

/** Commands that win a new game with this seed, or undefined if none do. */
export function walkthrough(world: World, seed: Seed): string[] | undefined | typeof undecided {
  const game = startGame(world, 'walkthrough', seed).state;
  const route = runToEnd(findWinningRoute(game));
  return route === undefined || route === undecided ? route : play(game, route);
}
