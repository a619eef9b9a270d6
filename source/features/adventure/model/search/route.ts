import type { Direction } from '@/text-game/model/directions';
import type { Aim, RatedOperator } from './aim';
import { mostStates, type Search, undecided, withinLimit } from './budget';
import type { Exit } from './compile/zones';
import { canApply, covers, type Facts } from './facts';
import {
  type RiskyChoice,
  findEnding,
  isWorthApplying,
  type Outcome,
  regionOf,
} from './find-ending';
import type { SearchPosition } from './model';

/** A way to win: gather with these safe operators, make the next choice, and so on in turn. */
export type WinningRoute = {
  readonly operators: readonly RatedOperator[];
  readonly choices: readonly RiskyChoice[];
  /** The operators that have been applied since the last choice. Once is always enough. */
  readonly done: readonly RatedOperator[];
};

function routeOf({ applied, trail }: Outcome): WinningRoute {
  const choices: RiskyChoice[] = [];
  for (; trail; trail = trail.before) choices.push(trail.choice);
  return { operators: [...applied], choices: choices.reverse(), done: [] };
}

/**
 * Leaves out one operator after another, the later endings first, and reports each route that still
 * wins with no more choices.
 */
function* trim(
  aim: Aim,
  route: WinningRoute,
  isShortest: boolean,
  onBetter: (route: WinningRoute) => void,
): Search<void> {
  const useful = aim.operators.filter(({ isUseful }) => isUseful);
  const endings = useful.filter(({ verb }) => verb === 'end').reverse();
  for (const spare of new Set([...endings, ...useful.filter(({ isSafe }) => isSafe)])) {
    const isEnding = spare.verb === 'end';
    const fewer = {
      ...aim,
      operators: aim.operators.filter((operator) => operator !== spare),
      endings: aim.endings.filter(({ subject }) => !isEnding || subject !== spare.subject),
    };
    const outcome = yield* findEnding(fewer, aim.start, { isShortest });
    const better = outcome.isFound && routeOf(outcome);
    if (!better || (!isEnding && better.choices.length > route.choices.length)) continue;
    [aim, route] = [fewer, better];
    onBetter(route);
  }
}

/**
 * A route with few steps that are not needed. It has the fewest choices too, unless those take too
 * long to find: then a player who asks anew after each choice comes nearer to winning every time.
 */
export function* findRoute(
  aim: Aim,
  mostToTrim = mostStates,
): Search<WinningRoute | undefined | typeof undecided> {
  const shortest = findEnding(aim, aim.start, { isShortest: true });
  let outcome = yield* withinLimit(shortest, mostStates / 4);
  const isShortest = outcome !== undecided;
  if (!isShortest) outcome = yield* withinLimit(findEnding(aim));
  if (outcome === undecided) return undecided;
  if (!outcome.isFound) return undefined;
  let route = routeOf(outcome);
  yield* withinLimit(
    trim(aim, route, isShortest, (better) => (route = better)),
    mostToTrim,
  );
  return route;
}

export const afterChoice = (route: WinningRoute, index = 0): WinningRoute => ({
  ...route,
  choices: route.choices.slice(index + 1),
  done: [],
});

/** A walk to a room, and the exit to take or the operator to apply there. */
export type Errand = {
  readonly way: readonly Direction[];
  readonly room: number;
  readonly task: RiskyChoice;
};

/** The rooms of the player's region, nearest first, each with the exit by which it is reached. */
function walksFrom(aim: Aim, room: number, facts: Facts): Map<number, Exit> {
  const region = regionOf(aim, aim.zoneOf[room]!, facts);
  const cameBy = new Map<number, Exit>();
  const rooms = new Set([room]);
  for (const from of rooms) {
    for (const exit of aim.exits[from]!) {
      const { to, needs } = exit;
      if (cameBy.has(to) || !region.has(aim.zoneOf[to]!) || !covers(facts, needs)) continue;
      cameBy.set(to, exit);
      rooms.add(to);
    }
  }
  return cameBy;
}

/**
 * What to do next on a route, when no puzzle is being asked, and what is left of the route after
 * it. The nearest safe operator comes first.
 */
export function nextErrand(
  aim: Aim,
  route: WinningRoute,
  { room: here, facts }: Pick<SearchPosition, 'room' | 'facts'>,
): [Errand, WinningRoute] | undefined {
  const { operators, choices, done } = route;
  const cameBy = walksFrom(aim, here, facts);
  function errandFor(task: RiskyChoice): Errand | undefined {
    const room = 'exit' in task ? task.exit.from : task.room;
    // A puzzle is asked on entering, so a player who is in its room has to go round.
    const mustWalk = room !== here || ('operator' in task && task.operator.verb === 'solve');
    if (!mustWalk) return { way: [], room, task };
    if (!cameBy.has(room)) return undefined;
    const way = [cameBy.get(room)!];
    while (way.at(-1)!.from !== here) way.push(cameBy.get(way.at(-1)!.from)!);
    return { way: way.reverse().map(({ direction }) => direction), room, task };
  }

  const isDone = new Set(done);
  const handy = operators.filter(
    (one) => !isDone.has(one) && covers(facts, one.needs) && isWorthApplying(aim, one, facts),
  );
  for (const room of [here, ...cameBy.keys()]) {
    for (const operator of handy) {
      const errand = canApply(operator, room, facts) && errandFor({ operator, room });
      if (errand) return [errand, { ...route, done: [...done, operator] }];
    }
  }
  // What was gathered may have made a choice pointless, and with that impossible.
  for (const [index, choice] of choices.entries()) {
    const isOpen = 'exit' in choice || canApply(choice.operator, choice.room, facts);
    const errand = isOpen && errandFor(choice);
    if (errand) return [errand, afterChoice(route, index)];
  }
  return undefined;
}

/** Whether a route has the puzzle that is being asked answered before all else. */
export function isAnsweredAtOnce({ choices: [first] }: WinningRoute, puzzle: string): boolean {
  if (!first || 'exit' in first) return false;
  return first.isAtOnce === true && first.operator.subject === puzzle;
}

/** Whether answering a puzzle might spoil a win. */
export const isRiskyPuzzle = ({ operators }: Aim, puzzle: string): boolean =>
  operators.some(({ verb, subject, isSafe }) => verb === 'solve' && subject === puzzle && !isSafe);
