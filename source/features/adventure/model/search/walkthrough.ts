import type { Seed } from '@/core/state/random';
import { shortName } from '@/text-game/model/directions';
import { type Game, hasEnded, hasWon, type PlacedPuzzle, runningPuzzle } from '../game';
import { startGame } from '../play/new-game';
import { reduceGame } from '../play/play';
import { isRight } from '../play/puzzles';
import type { World } from '../world';
import { type Aim, aimToWin } from './aim';
import { runToEnd, undecided } from './budget';
import { modelOf } from './model';
import {
  afterChoice,
  findRoute,
  isAnsweredAtOnce,
  isRiskyPuzzle,
  nextErrand,
  type WinningRoute,
} from './route';
import { situationOf } from './situation';

function wrongAnswerTo(game: Game, puzzle: PlacedPuzzle): string {
  let text = 'pass';
  for (let count = 2; isRight(game, puzzle, text); count++) text = `pass ${count}`;
  return text;
}

/** Plays the game itself along a route, and returns the lines if they won it. */
function play(game: Game, aim: Aim, route: WinningRoute): string[] | typeof undecided {
  const lines: string[] = [];
  function type(text: string | undefined): void {
    if (text === undefined || hasEnded(game)) return;
    lines.push(text);
    game = reduceGame(game, { type: 'line', text }).state;
  }
  /** Every puzzle met is answered, unless that is risky and not `chosen`. Then it is failed. */
  function facePuzzle(chosen?: string): void {
    for (let puzzle = runningPuzzle(game); puzzle; puzzle = runningPuzzle(game)) {
      const isToAnswer = puzzle.name === chosen || !isRiskyPuzzle(aim, puzzle.name);
      type(isToAnswer ? puzzle.answer : wrongAnswerTo(game, puzzle));
    }
  }

  while (!hasEnded(game)) {
    const asked = runningPuzzle(game)?.name;
    const isAtOnce = asked !== undefined && isAnsweredAtOnce(route, asked);
    if (isAtOnce) route = afterChoice(route);
    facePuzzle(isAtOnce ? asked : undefined);
    const facts = aim.table.factsIn(situationOf(game));
    const next = nextErrand(aim, route, { room: game.here, facts });
    if (!next) break;
    const [{ way, task }, rest] = next;
    const before = game;
    const chosen =
      'operator' in task && task.operator.verb === 'solve' ? task.operator.subject : undefined;
    for (const direction of way) {
      type(shortName[direction]);
      facePuzzle(chosen);
    }
    // A puzzle solved on the way may have changed what the command would do.
    if (chosen === undefined && game.puzzlesSolved > before.puzzlesSolved) continue;
    route = rest;
    type('exit' in task ? shortName[task.exit.direction] : task.operator.command);
    if (game === before) break;
  }
  return hasWon(game) ? lines : undecided;
}

/** Commands that win a new game with this seed, or undefined if none do. */
export function walkthrough(world: World, seed: Seed): string[] | undefined | typeof undecided {
  const game = startGame(world, 'walkthrough', seed).state;
  const model = runToEnd(modelOf(situationOf(game)));
  if (!model) return undecided;
  const aim = runToEnd(aimToWin(model, world.story));
  const route = runToEnd(findRoute(aim));
  return route === undefined || route === undecided ? route : play(game, aim, route);
}
