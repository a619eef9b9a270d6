import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Step } from '../core/state/reducer';
import { assembleGame, type Game, type Item, type PlacedPuzzle } from './game';
import { enter } from './walk';
import { routesFrom, type World } from './world';

/** The first steps of a Fisher-Yates shuffle. What a seed produces depends on every draw here. */
function drawFrom<T>(pool: T[], count: number, random: RandomGenerator): T[] {
  return Array.from({ length: count }, (_, index) => {
    const pick = uniformInt(random, index, pool.length - 1);
    const drawn = pool[pick]!;
    pool[pick] = pool[index]!;
    return drawn;
  });
}

function placePuzzles(
  { rooms, puzzles }: World,
  random: RandomGenerator,
): Map<number, PlacedPuzzle> {
  const reachable = [...routesFrom(rooms, 0).keys()].sort((a, b) => a - b);
  const chosen =
    puzzles.length > reachable.length ? drawFrom([...puzzles], reachable.length, random) : puzzles;
  const homes = drawFrom(reachable, chosen.length, random);
  return new Map(
    chosen.map((puzzle, index) => [
      homes[index]!,
      { ...puzzle, attemptsLeft: puzzle.attempts, status: 'hidden' },
    ]),
  );
}

/** Starts in the lowest-numbered room. Rooms that the world flags as visited stay so. */
export function startGame(world: World, id: string, random: RandomGenerator): Step<Game> {
  const { title, rooms, visited } = world;
  const puzzles = placePuzzles(world, random);
  const items = rooms.map((): Item[] => []);
  for (const { name, description, room } of world.items) {
    items[room]!.push({ name, description, seen: false });
  }
  const places = rooms.map((_, room) => ({
    visited: visited[room]!,
    explored: false,
    items: items[room]!,
    puzzle: puzzles.get(room),
  }));
  // In walking order, so that the map can put each room beside one that it has already.
  const found = [...new Set([...routesFrom(rooms, 0).keys(), ...rooms.keys()])].filter(
    (room) => visited[room],
  );
  return enter(
    assembleGame({ id, title, rooms, here: 0, inventory: [], moves: 0 }, places, found),
    0,
  );
}
