import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { openStream, type Seed, streamKey } from '@/core/state/random';
import { startOf } from '../story/story';
import { type Puzzle, routesFrom, type World } from '../world';

/** The first steps of a Fisher-Yates shuffle. What a seed produces depends on every draw here. */
function drawFrom<T>(pool: T[], count: number, random: RandomGenerator): T[] {
  return Array.from({ length: count }, (_, index) => {
    const pick = uniformInt(random, index, pool.length - 1);
    const drawn = pool[pick]!;
    pool[pick] = pool[index]!;
    return drawn;
  });
}

/** The puzzles that the story gives no place, and the rooms that they may fall in. */
export function leftToChance({
  rooms,
  puzzles,
  story,
}: Pick<World, 'rooms' | 'puzzles' | 'story'>): { puzzles: Puzzle[]; rooms: number[] } {
  const placed = new Set(story.places.map(({ puzzle }) => puzzle));
  const taken = new Set(story.places.map(({ room }) => room));
  const reachable = [...routesFrom(rooms, startOf(story)).keys()].sort((a, b) => a - b);
  return {
    puzzles: puzzles.filter(({ name }) => !placed.has(name)),
    rooms: reachable.filter((room) => !taken.has(room)),
  };
}

/** The puzzle of each room that has one. */
export function placePuzzles(world: World, seed: Seed): Map<number, Puzzle> {
  const random = openStream(streamKey(seed), 1);
  const { puzzles, rooms } = leftToChance(world);
  const chosen = puzzles.length > rooms.length ? drawFrom(puzzles, rooms.length, random) : puzzles;
  const homes = drawFrom(rooms, chosen.length, random);
  const placed = new Map(chosen.map((puzzle, index) => [homes[index]!, puzzle]));
  const roomOf = new Map(world.story.places.map(({ puzzle, room }) => [puzzle, room]));
  for (const puzzle of world.puzzles) {
    const room = roomOf.get(puzzle.name);
    if (room !== undefined) placed.set(room, puzzle);
  }
  return placed;
}
