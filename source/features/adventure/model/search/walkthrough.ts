import type { Seed } from '@/core/state/random';
import { type Direction, shortName } from '@/text-game/model/directions';
import { type Game, hasEnded, runningPuzzle } from '../game';
import { startGame } from '../play/new-game';
import { reduceGame } from '../play/play';
import { exitsOf, shutAmong } from '../story/settle';
import { routesFrom, wayTo, type World } from '../world';
import { runToEnd, type Search, undecided, withinLimit } from './budget';
import { fromStart, type Outcome, regionOf } from './find-ending';
import { covers, type Model, modelOf, type Operator, withPuzzles } from './model';

/**
 * Drops one operator after another, the later endings first, and reports each plan that still
 * works.
 */
function* trim(model: Model, onBetter: (outcome: Outcome) => void): Search<void> {
  const endings = model.operators.filter(({ verb }) => verb === 'end').reverse();
  let { operators } = model;
  for (const spare of new Set([...endings, ...model.operators])) {
    const fewer = operators.filter((operator) => operator !== spare);
    const outcome = yield* fromStart({ ...model, operators: fewer });
    if (!outcome.isFound) continue;
    operators = fewer;
    onBetter(outcome);
  }
}

/** Operators that lead to an ending in this order, with few that are not needed. */
function planFor(model: Model): Operator[] | undefined | typeof undecided {
  const first = runToEnd(withinLimit(fromStart(model)));
  if (first === undecided) return undecided;
  if (!first.isFound) return undefined;
  let { trail } = first;
  runToEnd(withinLimit(trim(model, (better) => ({ trail } = better))));
  const rounds: (readonly Operator[])[] = [];
  for (; trail; trail = trail.before) rounds.push(trail.operators);
  return rounds.reverse().flat();
}

function nearestOf(game: Game, operators: readonly Operator[]): [Operator, Direction[]] {
  const isShut = exitsOf(shutAmong(game, game.story.locks));
  const isOpen = (from: number, direction: Direction): boolean => !isShut(from, direction);
  const cameFrom = routesFrom(game.rooms, game.here, isOpen);
  const byRoom = new Map(
    operators.toReversed().map((operator) => [operator.room ?? game.here, operator]),
  );
  const room = [...cameFrom.keys()].find((other) => byRoom.has(other))!;
  return [byRoom.get(room)!, wayTo(game.rooms, cameFrom, room, isOpen)];
}

/**
 * Commands that finish a new game with this seed, or undefined if none do. The search says what to
 * do, and the game itself is played to get the way.
 */
export function walkthrough(world: World, seed: Seed): string[] | undefined | typeof undecided {
  let game = startGame(world, 'walkthrough', seed).state;
  const bare = modelOf(world);
  if (!bare) return undecided;
  const places = game.places
    .flat()
    .flatMap(({ puzzle }, room) => (puzzle ? { puzzle: puzzle.name, room } : []));
  const model = withPuzzles(bare, places);
  let operators = planFor(model);
  if (!Array.isArray(operators)) return operators;

  const lines: string[] = [];
  /** Every puzzle met is answered. */
  function type(text: string | undefined): void {
    if (text === undefined || hasEnded(game)) return;
    lines.push(text);
    game = reduceGame(game, { type: 'line', text }).state;
    type(runningPuzzle(game)?.answer);
  }
  type(runningPuzzle(game)?.answer);
  for (let facts = model.carried; !hasEnded(game);) {
    // An operator may be applied early if the player can walk back from its room.
    const region = regionOf(model, model.zoneOf[game.here]!, facts);
    const handy: Operator[] = operators.filter(
      ({ room = game.here, needs }) => region.has(model.zoneOf[room]!) && covers(facts, needs),
    );
    const [operator, way] = nearestOf(game, handy.length > 0 ? handy : operators.slice(0, 1));
    for (const direction of way) type(shortName[direction]);
    if (operator.verb === 'pickup' || operator.verb === 'use')
      type(`${operator.verb} ${operator.subject}`);
    facts |= operator.gives;
    operators = operators.filter(({ gives }) => gives !== operator.gives);
  }
  return lines;
}
