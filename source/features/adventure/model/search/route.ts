// `findEnding` shows that a win exists, but it applies every safe operator and does not say how to
// walk. This file turns its result into a route with few needless steps, and then into moves.
import type { Direction } from '@/text-game/model/directions';
import type { Game } from '../game';
import { routesFrom, wayTo } from '../world';
import { maxStates, type Search, undecided, withinLimit } from './budget';
import { type Exit, isOpen } from './compile/map';
import { canApply, hasAll, type Facts } from './facts';
import { type Choice, findEnding, isWorthApplying, type Outcome, regionOf } from './find-ending';
import { compileModel } from './model';
import { situationOf } from './situation';
import { type RatedOperator, retryWithDrops, type Task, taskToWin } from './task';

/** A way to win: apply each of the safe `operators` that is available, make a choice, and repeat. */
export type Route = {
  readonly task: Task;
  readonly operators: readonly RatedOperator[];
  readonly choices: readonly Choice[];
  /** The operators applied since the last choice. Applying one of them again would not help. */
  readonly done: readonly RatedOperator[];
};

/** The result is undefined if the game cannot be won. */
type RouteSearch = Search<Route | undefined | typeof undecided>;

function routeOf(task: Task, { applied, history }: Outcome): Route {
  const choices: Choice[] = [];
  for (; history; history = history.before) choices.push(history.choice);
  return { task, operators: [...applied], choices: choices.reverse(), done: [] };
}

/**
 * Prefers the route with the fewest choices, so that a player who asks for a hint after every move
 * always gets nearer to winning. If that takes too long to find, it accepts any route. Then it
 * tries to do without each operator in turn, for up to `trimLimit` states.
 */
function* findRoute(task: Task, trimLimit: number): RouteSearch {
  const shortest = findEnding(task, task.start, { isShortest: true });
  let outcome = yield* withinLimit(shortest, maxStates / 4);
  const isShortest = outcome !== undecided;
  if (!isShortest) outcome = yield* withinLimit(findEnding(task));
  if (outcome === undecided) return undecided;
  if (!outcome.isFound) return undefined;

  let [trimmed, route] = [task, routeOf(task, outcome)];
  function* trim(): Search<void> {
    const useful = task.operators.filter(({ isUseful }) => isUseful);
    // The later endings are removed first, so that the route leads to the author's first ending.
    const endings = useful.filter(({ verb }) => verb === 'end').reverse();
    for (const removed of new Set([...endings, ...useful.filter(({ isSafe }) => isSafe)])) {
      const isEnding = removed.verb === 'end';
      const smaller = {
        ...task,
        operators: trimmed.operators.filter((operator) => operator !== removed),
        endings: trimmed.endings.filter(({ subject }) => !isEnding || subject !== removed.subject),
      };
      const found = yield* findEnding(smaller, task.start, { isShortest });
      const other = found.isFound && routeOf(task, found);
      // Reaching an earlier ending is worth extra choices, but saving a safe step is not.
      if (other && (isEnding || other.choices.length <= route.choices.length))
        [trimmed, route] = [smaller, other];
    }
  }
  yield* withinLimit(trim(), trimLimit);
  return route;
}

/** A route that wins a game from its current state. */
export function* findWinningRoute(game: Game, trimLimit = maxStates): RouteSearch {
  const model = yield* compileModel(situationOf(game));
  const first = model ? yield* withinLimit(taskToWin(model)) : undecided;
  if (first === undecided) return undecided;
  const search = (task: Task): RouteSearch => findRoute(task, trimLimit);
  const { result, isUnsure } = yield* retryWithDrops(first, search, (route) => !route, Infinity);
  return isUnsure ? undecided : result;
}

export const afterChoice = (route: Route, index = 0): Route => ({
  ...route,
  choices: route.choices.slice(index + 1),
  done: [],
});

/** A choice, the `way` to walk to its room, and the `rest` of the route after it. */
type RouteStep = Choice & { readonly way: readonly Direction[]; readonly rest: Route };

/**
 * The next step of a route for a player who is `here`. The nearest safe operator comes first. The
 * caller must first deal with any puzzle that is being asked.
 */
export function nextStep(route: Route, here: number, facts: Facts): RouteStep | undefined {
  const { task, operators, choices, done } = route;
  const region = regionOf(task, task.zoneOf[here]!, facts);
  const canUse = (exit: Exit): boolean => region.has(task.zoneOf[exit.to]!) && isOpen(exit, facts);
  const cameBy = routesFrom(here, (room) => task.exits[room]!, canUse);
  function stepFor(choice: Choice, rest: Route): RouteStep | undefined {
    const { room, operator } = choice;
    // A puzzle is asked on entering, so a player who is in its room has to leave and return.
    if (room === here && operator?.verb !== 'solve') return { ...choice, way: [], rest };
    return cameBy.has(room) ? { ...choice, way: wayTo(room, here, cameBy), rest } : undefined;
  }

  const isDone = new Set(done);
  const available = operators.filter(
    (one) => !isDone.has(one) && hasAll(facts, one.needs) && isWorthApplying(task, one, facts),
  );
  for (const room of [here, ...cameBy.keys()]) {
    for (const operator of available) {
      if (!canApply(operator, room, facts)) continue;
      const step = stepFor({ operator, room }, { ...route, done: [...done, operator] });
      if (step) return step;
    }
  }
  // Skip a choice that is no longer possible, because a safe operator has already done its work.
  for (const [index, choice] of choices.entries()) {
    if (choice.operator && !canApply(choice.operator, choice.room, facts)) continue;
    const step = stepFor(choice, afterChoice(route, index));
    if (step) return step;
  }
  return undefined;
}

/** Whether the next choice of a route is to answer the puzzle that is being asked. */
export const isAnsweredAtOnce = ({ choices: [first] }: Route, puzzle: string): boolean =>
  first?.isAtOnce === true && first.operator?.subject === puzzle;

/** Whether answering a puzzle might make the game impossible to win. */
export const isRiskyPuzzle = ({ task }: Route, puzzle: string): boolean =>
  task.operators.some((one) => one.verb === 'solve' && one.subject === puzzle && !one.isSafe);
