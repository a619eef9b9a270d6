import { type Game, namesOf, runningPuzzle, solvedPuzzles } from '../game';
import { randomPuzzlesOf, type RandomPuzzles } from '../play/new-game';
import { startOf } from '../story/story';
import type { World } from '../world';

/** What a search starts from. It is made from a world before play, or from a game in progress. */
export type Situation = Pick<World, 'rooms' | 'story'> & {
  readonly here: number;
  /** Whether the player can answer the puzzle of this room now, if it has one. */
  readonly hasEntered: boolean;
  /** The room of each item that is neither carried nor removed from the game. */
  readonly lying: ReadonlyMap<string, number>;
  /** The room of each puzzle, or undefined for a random puzzle that has not been placed yet. */
  readonly puzzles: ReadonlyMap<string, number | undefined>;
  /** The puzzles that have not been placed yet, and the rooms that they may go to. */
  readonly random: RandomPuzzles;
  /** For each kind of fact, the items, puzzles or flags for which it is true. */
  readonly known: Readonly<
    Record<'has' | 'used' | 'solved' | 'flag' | 'shown', ReadonlySet<string>>
  >;
};

export function situationAtStart(world: World): Situation {
  const { rooms, story, items } = world;
  const [has, none] = [new Set(story.carried), new Set<string>()];
  const loose = items.filter(({ name }) => !has.has(name));
  const lying = new Map(loose.map(({ name, room }) => [name, room]));
  const places = new Map(story.places.map(({ puzzle, room }) => [puzzle, room]));
  const puzzles = new Map(world.puzzles.map(({ name }) => [name, places.get(name)]));
  const known = { has, used: none, solved: none, flag: none, shown: none };
  const random = randomPuzzlesOf(world);
  return { rooms, story, here: startOf(story), hasEntered: true, lying, puzzles, random, known };
}

export function situationOf(game: Game): Situation {
  const { rooms, story, here, plot } = game;
  const [lying, puzzles] = [new Map<string, number>(), new Map<string, number>()];
  game.places.flat().forEach(({ items, puzzle }, room) => {
    for (const { name } of items) lying.set(name, room);
    if (puzzle) puzzles.set(puzzle.name, room);
  });
  const known = {
    has: new Set(namesOf(game.inventory)),
    used: new Set(plot.used),
    solved: new Set(solvedPuzzles(game)),
    flag: new Set(plot.flags),
    shown: new Set(plot.revealed),
  };
  const random = { puzzles: [], rooms: [] };
  const hasEntered = runningPuzzle(game) !== undefined;
  return { rooms, story, here, hasEntered, lying, puzzles, random, known };
}
