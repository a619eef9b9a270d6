import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Step } from '../core/game';
import { assembleGame, type Game, type Item, type PlacedPuzzle } from './game';
import { enter } from './walk';
import { routesFrom, type World } from './world';

/** The first steps of a Fisher-Yates shuffle. What a seed produces depends on it, and on the order. */
function placePuzzles(
  { rooms, puzzles }: World,
  random: RandomGenerator,
): Map<number, PlacedPuzzle> {
  const free = [...routesFrom(rooms, 0).keys()].sort((a, b) => a - b);
  const placed = new Map<number, PlacedPuzzle>();
  puzzles.slice(0, free.length).forEach((puzzle, index) => {
    const pick = uniformInt(random, index, free.length - 1);
    placed.set(free[pick]!, { ...puzzle, attemptsLeft: puzzle.attempts, status: 'hidden' });
    free[pick] = free[index]!;
  });
  return placed;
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
