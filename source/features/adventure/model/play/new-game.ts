import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { openStream, type Seed, streamKey } from '@/core/state/random';
import type { Step } from '@/core/state/reducer';
import { emptyScript } from '@/text-game/model/script';
import { allItems, allPuzzles, assembleGame, type Contents, type Game, type Item } from '../game';
import { startOf, emptyPlot } from '../story/story';
import { reachableRooms, type Puzzle, type World } from '../world';
import { enter } from './enter';

/** Picks `count` values by a partial Fisher-Yates shuffle. Any edit changes what seeds produce. */
function drawFrom<T>(pool: T[], count: number, random: RandomGenerator): T[] {
  return Array.from({ length: count }, (_, index) => {
    const pick = uniformInt(random, index, pool.length - 1);
    const drawn = pool[pick]!;
    pool[pick] = pool[index]!;
    return drawn;
  });
}

/** The puzzles that have no `place` record, and the rooms in which they may be put. */
export type RandomPuzzles = { readonly puzzles: Puzzle[]; readonly rooms: number[] };

export function randomPuzzlesOf(world: Pick<World, 'rooms' | 'puzzles' | 'story'>): RandomPuzzles {
  const { puzzles, story } = world;
  const placed = new Set(story.places.map(({ puzzle }) => puzzle));
  const taken = new Set(story.places.map(({ room }) => room));
  const reachable = reachableRooms(world).sort((a, b) => a - b);
  return {
    puzzles: puzzles.filter(({ name }) => !placed.has(name)),
    rooms: reachable.filter((room) => !taken.has(room)),
  };
}

/** The puzzle of each room that has one. */
function placePuzzles(world: World, seed: Seed): Map<number, Puzzle> {
  const random = openStream(streamKey(seed), 1);
  const { puzzles, rooms } = randomPuzzlesOf(world);
  const chosen = puzzles.length > rooms.length ? drawFrom(puzzles, rooms.length, random) : puzzles;
  const chosenRooms = drawFrom(rooms, chosen.length, random);
  const placed = new Map(chosen.map((puzzle, index) => [chosenRooms[index]!, puzzle]));
  const roomOf = new Map(world.story.places.map(({ puzzle, room }) => [puzzle, room]));
  for (const puzzle of world.puzzles) {
    const room = roomOf.get(puzzle.name);
    if (room !== undefined) placed.set(room, puzzle);
  }
  return placed;
}

type Setup = { readonly contents: Contents[]; readonly inventory: Item[] };

/** What each room holds before play, and the inventory, which gets the items named in `carried`. */
export function setUpWorld(world: World, seed: Seed, carried: readonly string[]): Setup {
  const puzzles = placePuzzles(world, seed);
  const items = world.rooms.map((): Item[] => []);
  const inventory: Item[] = [];
  const wanted = new Map<string, number>();
  for (const name of carried) wanted.set(name, (wanted.get(name) ?? 0) + 1);
  for (const { name, description, room } of world.items) {
    const left = wanted.get(name) ?? 0;
    if (left > 0) wanted.set(name, left - 1);
    (left > 0 ? inventory : items[room]!).push({ name, description, seen: left > 0, home: room });
  }
  const contents = items.map((lying, room): Contents => {
    const puzzle = puzzles.get(room);
    if (!puzzle) return { items: lying, puzzle };
    return { items: lying, puzzle: { ...puzzle, attemptsLeft: puzzle.attempts, status: 'hidden' } };
  });
  return { contents, inventory };
}

/** Starts a game. Rooms that the map file marks as visited are already on the player's map. */
export function startGame(world: World, id: string, seed: Seed): Step<Game> {
  const { title, rooms, visited, story } = world;
  const here = startOf(story);
  const { contents, inventory } = setUpWorld(world, seed, story.carried);
  // List the visited rooms in walking order, so that the map can put each beside an earlier one.
  const order = new Set([...reachableRooms(world), ...rooms.keys()]);
  const visits = new Map([...order].filter((room) => visited[room]).map((room) => [room, false]));
  // A plan starts with no rooms visited, so it could not replay a game that starts with some.
  const script = visits.size === 0 ? emptyScript : undefined;
  const parts = { id, title, rooms, story, here, inventory, seed, script };
  const noProgress = { cameFrom: undefined, removed: [], moves: 0, plot: emptyPlot };
  return enter(assembleGame({ ...parts, ...noProgress }, contents, visits), here);
}

/** Whether a game is from any version of this world. The title and the first room must match. */
export const isPlayedIn = ({ title, rooms }: Game, world: World | undefined): boolean =>
  world?.title === title && world.rooms[0]!.name === rooms[0]!.name;

/** Rebuilds the world from a game. A version 1 save lacks its items' first rooms, which become -1. */
export function worldOf(game: Game): World {
  const { title, rooms, story } = game;
  return {
    title,
    origin: `${title}, as the save holds it`,
    rooms,
    visited: rooms.map(() => false),
    items: allItems(game).map((item) => ({ ...item, room: item.home ?? -1 })),
    puzzles: allPuzzles(game),
    story,
  };
}
