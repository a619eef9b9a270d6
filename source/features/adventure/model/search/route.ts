// `findEnding` shows that a win exists, but it applies every safe operator and does not say how to
// walk. This file turns its result into a route with few needless steps, and then into moves.
import type { Direction } from '@/text-game/model/directions';
import type { Game } from '../game';
import { routesFrom, wayTo } from '../world';
import { maxStates, type Search, undecided, withinLimit } from './budget';
import { type Exit, isOpen } from './compile/map';
import { canApply, hasAll } from './facts';
import { type Choice, findEnding, isWorthApplying, type Outcome, regionOf } from './find-ending';
import { compileModel, type SearchPosition } from './model';
import { situationOf } from './situation';
import { type RatedOperator, retryWithDrops, type Task, taskToWin } from './task';

/** A way to win: apply each of the safe `operators` that is available, make a choice, and repeat. */
export type Route = {
  readonly operators: readonly RatedOperator[];
  readonly choices: readonly Choice[];
  /** The operators applied since the last choice. Applying one of them again would not help. */
  readonly done: readonly RatedOperator[];
};

function routeOf({ applied, history }: Outcome): Route {
  const choices: Choice[] = [];
  for (; history; history = history.before) choices.push(history.choice);
  return { operators: [...applied], choices: choices.reverse(), done: [] };
}

/**
 * Prefers the route with the fewest choices, so that a player who asks for a hint after every move
 * always gets nearer to winning. If that takes too long to find, it accepts any route. Then it
 * tries to do without each operator in turn, for up to `trimLimit` states.
 */
function* findRoute(task: Task, trimLimit: number): Search<Route | undefined | typeof undecided> {
  const shortest = findEnding(task, task.start, { isShortest: true });
  let outcome = yield* withinLimit(shortest, maxStates / 4);
  const isShortest = outcome !== undecided;
  if (!isShortest) outcome = yield* withinLimit(findEnding(task));
  if (outcome === undecided) return undecided;
  if (!outcome.isFound) return undefined;

  let route = routeOf(outcome);
  function* trim(): Search<void> {
    const useful = task.operators.filter(({ isUseful }) => isUseful);
    // The later endings are removed first, so that the route leads to the author's first ending.
    const endings = useful.filter(({ verb }) => verb === 'end').reverse();
    for (const removed of new Set([...endings, ...useful.filter(({ isSafe }) => isSafe)])) {
      const isEnding = removed.verb === 'end';
      const smaller = {
        ...task,
        operators: task.operators.filter((operator) => operator !== removed),
        endings: task.endings.filter(({ subject }) => !isEnding || subject !== removed.subject),
      };
      const found = yield* findEnding(smaller, task.start, { isShortest });
      const other = found.isFound && routeOf(found);
      if (other && (isEnding || other.choices.length <= route.choices.length))
        [task, route] = [smaller, other];
    }
  }
  yield* withinLimit(trim(), trimLimit);
  return route;
}

/** A route that wins a game from its current state, or undefined if there is none. */
export function* findWinningRoute(
  game: Game,
  trimLimit = maxStates,
): Search<{ task: Task; route: Route } | undefined | typeof undecided> {
  const model = yield* compileModel(situationOf(game));
  const first = model ? yield* withinLimit(taskToWin(model)) : undecided;
  if (first === undecided) return undecided;
  const found = yield* retryWithDrops(
    first,
    (task) => findRoute(task, trimLimit),
    (route) => !route,
    Infinity,
  );
  if (found.isUnsure || found.result === undecided) return undecided;
  return found.result && { task: found.task, route: found.result };
}

export const afterChoice = (route: Route, index = 0): Route => ({
  ...route,
  choices: route.choices.slice(index + 1),
  done: [],
});

/** The `way` to walk to a room, and what to do there. */
type RouteStep = {
  readonly way: readonly Direction[];
  readonly room: number;
  readonly choice: Choice;
};

/**
 * The next step of a route, and the rest of the route after it. The nearest safe operator comes
 * first. The caller must first deal with any puzzle that is being asked.
 */
export function nextStep(
  task: Task,
  route: Route,
  { room: here, facts }: Pick<SearchPosition, 'room' | 'facts'>,
): [RouteStep, Route] | undefined {
  const { operators, choices, done } = route;
  const region = regionOf(task, task.zoneOf[here]!, facts);
  const canUse = (exit: Exit): boolean => region.has(task.zoneOf[exit.to]!) && isOpen(exit, facts);
  const cameBy = routesFrom(here, (room) => task.exits[room]!, canUse);
  function stepFor(choice: Choice): RouteStep | undefined {
    const room = 'exit' in choice ? choice.exit.from : choice.room;
    // A puzzle is asked on entering, so a player who is in its room has to leave and return.
    const mustWalk = room !== here || ('operator' in choice && choice.operator.verb === 'solve');
    if (!mustWalk) return { way: [], room, choice };
    return cameBy.has(room) ? { way: wayTo(room, here, cameBy), room, choice } : undefined;
  }

  const isDone = new Set(done);
  const available = operators.filter(
    (one) => !isDone.has(one) && hasAll(facts, one.needs) && isWorthApplying(task, one, facts),
  );
  for (const room of [here, ...cameBy.keys()]) {
    for (const operator of available) {
      const step = canApply(operator, room, facts) && stepFor({ operator, room });
      if (step) return [step, { ...route, done: [...done, operator] }];
    }
  }
  // A safe operator may have done the work of a choice and made it impossible. It is then skipped.
  for (const [index, choice] of choices.entries()) {
    const isPossible = 'exit' in choice || canApply(choice.operator, choice.room, facts);
    const step = isPossible && stepFor(choice);
    if (step) return [step, afterChoice(route, index)];
  }
  return undefined;
}

/** Whether the next choice of a route is to answer the puzzle that is being asked. */
export function isAnsweredAtOnce({ choices: [first] }: Route, puzzle: string): boolean {
  if (!first || 'exit' in first) return false;
  return first.isAtOnce === true && first.operator.subject === puzzle;
}

/** Whether answering a puzzle might make the game impossible to win. */
export const isRiskyPuzzle = ({ operators }: Task, puzzle: string): boolean =>
  operators.some(({ verb, subject, isSafe }) => verb === 'solve' && subject === puzzle && !isSafe);
