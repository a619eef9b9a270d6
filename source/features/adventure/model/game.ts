// The state of one play of a world, and the small functions that read and change it.
import type { Seed } from '@/core/state/random';
import type { Message } from '@/core/state/reducer';
import { type Direction, directions } from '@/text-game/model/directions';
import type { Script } from '@/text-game/model/script';
import { entryAt, type PagedArray, pagesOf, withEntry } from './paged-array';
import type { Condition, Darkness, Fact, Plot, Scenery, Story } from './story/story';
import { type Puzzle, type Room, roomLabel } from './world';

export type Item = {
  readonly name: string;
  readonly description: string;
  /** Whether it has ever been carried. Until then, it is shown only after its room is explored. */
  readonly seen: boolean;
  /** The room where it began, which `restart` needs. A version 1 save does not record it. */
  readonly home?: number;
};

export const puzzleStatuses = ['hidden', 'met', 'solved'] as const;

export type PlacedPuzzle = Puzzle & {
  readonly attemptsLeft: number;
  readonly status: (typeof puzzleStatuses)[number];
};

/** The part of a room that changes during play. */
export type Place = {
  readonly visited: boolean;
  readonly explored: boolean;
  readonly items: readonly Item[];
  readonly puzzle: PlacedPuzzle | undefined;
};

/** One play of a world. A save holds all of it, including the map and the story. */
export type Game = {
  /** The name of the game's autosave file. */
  readonly id: string;
  readonly title: string;
  readonly rooms: readonly Room[];
  readonly places: PagedArray<Place>;
  /** The visited rooms in the order found, which the map's layout follows. The rest is -1. */
  readonly found: PagedArray<number>;
  readonly here: number;
  /** The room before this one, to which `/leave` steps back. */
  readonly cameFrom: number | undefined;
  readonly inventory: readonly Item[];
  /** The items that the story has taken out of the game. */
  readonly removed: readonly Item[];
  readonly moves: number;
  readonly roomsSeen: number;
  readonly puzzlesSolved: number;
  readonly puzzleCount: number;
  readonly story: Story;
  readonly plot: Plot;
  /** The seed that placed the puzzles. With the script, it is enough to replay the game. */
  readonly seed: Seed | undefined;
  readonly script: Script | undefined;
  /** The last messages. They are set only while the game is being saved or loaded. */
  readonly recap?: readonly Message[] | undefined;
  /** An author is testing it, so it is not autosaved and `go` reaches any room. */
  readonly isDraft?: boolean;
};

/** An id becomes a file name, so it must not contain anything that could form a path. */
export const isGameId = (text: string): boolean => /^[a-z\d-]{1,40}$/i.test(text);

export const gameId = (entropy: Seed, count: number): string =>
  `${BigInt.asUintN(64, BigInt(entropy)).toString(36)}-${count}`;

/** Builds a game from plain arrays, and works out its counts. */
export function assembleGame(
  parts: Omit<Game, 'places' | 'found' | 'roomsSeen' | 'puzzlesSolved' | 'puzzleCount'>,
  places: readonly Place[],
  found: readonly number[],
): Game {
  return {
    ...parts,
    places: pagesOf(places),
    found: pagesOf(places.map((_, index) => found[index] ?? -1)),
    roomsSeen: found.length,
    puzzlesSolved: places.filter(({ puzzle }) => puzzle?.status === 'solved').length,
    puzzleCount: places.filter(({ puzzle }) => puzzle).length,
  };
}

export const placeOf = (game: Game, room = game.here): Place => entryAt(game.places, room);

export function changePlace(game: Game, change: Partial<Place>, room = game.here): Game {
  return { ...game, places: withEntry(game.places, room, { ...placeOf(game, room), ...change }) };
}

export const changePlot = (game: Game, change: Partial<Plot>): Game => ({
  ...game,
  plot: { ...game.plot, ...change },
});

export const hasEnded = (game: Game): boolean => game.plot.ending !== undefined;

export const hasLost = ({ story, plot }: Game): boolean =>
  story.endings[plot.ending ?? -1]?.isLoss === true;

export const hasWon = (game: Game): boolean => hasEnded(game) && !hasLost(game);

export const hereLabel = ({ rooms, here }: Game): string => roomLabel(rooms, here);

export const exitsHere = ({ rooms, here }: Game): Direction[] =>
  directions.filter((way) => rooms[here]!.exits[way] !== undefined);

export const allItems = ({ inventory, places, removed }: Game): Item[] =>
  [inventory, ...places.flat().map(({ items }) => items), removed].flat();

export const namesOf = (things: readonly { readonly name: string }[]): string[] =>
  things.map(({ name }) => name);

export const roomsFound = ({ found }: Pick<Game, 'found'>): number[] =>
  found
    .filter((page) => page[0]! >= 0)
    .flat()
    .filter((room) => room >= 0);

export const solvedPuzzles = ({ places }: Game): string[] =>
  places.flat().flatMap(({ puzzle }) => (puzzle?.status === 'solved' ? puzzle.name : []));

/** Returns a test of whether a condition holds in a game, or would hold in another room. */
export function conditionTester(game: Game): (condition: Condition, room?: number) => boolean {
  // Finding the solved puzzles reads every room, so each set is built only when it is needed.
  const lists = {
    has: () => namesOf(game.inventory),
    used: () => game.plot.used,
    solved: () => solvedPuzzles(game),
    flag: () => game.plot.flags,
  };
  const sets: Partial<Record<keyof typeof lists, Set<string>>> = {};
  const isTrue = ({ kind, subject }: Fact, room: number): boolean =>
    kind === 'in' ? subject === room : (sets[kind] ??= new Set(lists[kind]())).has(subject);
  return (condition, room = game.here) =>
    condition.every((fact) => isTrue(fact, room) !== fact.isNegated);
}

/**
 * The `dark` record that now holds in a room, if any. `itemsIn` and `sceneryHere` are empty in the
 * dark, so whatever is shown to a player must come from them, and never from `placeOf`.
 */
export function darknessIn(game: Game, room = game.here): Darkness | undefined {
  const holds = conditionTester(game);
  return game.story.darkness.find((dark) => dark.room === room && holds(dark.condition, room));
}

/** The items that can be taken in a room. Hidden ones are left out, and all of them in the dark. */
export function itemsIn(game: Game, room = game.here): readonly Item[] {
  const { items } = placeOf(game, room);
  if (items.length === 0 || darknessIn(game, room)) return [];
  if (game.story.hidden.length === game.plot.revealed.length) return items;
  const hidden = new Set(game.story.hidden.map(({ item }) => item));
  for (const item of game.plot.revealed) hidden.delete(item);
  return items.filter(({ name }) => !hidden.has(name));
}

/** Whether the world has a story file with at least one record. */
export const hasStory = ({ story }: Game): boolean =>
  Object.values(story).some((part) => (Array.isArray(part) ? part.length > 0 : part !== undefined));

/** With a story, items are in sight on entry. Without one, the player must explore to find them. */
export function itemsSeenHere(game: Game, room = game.here): readonly Item[] {
  const items = itemsIn(game, room);
  const { explored, visited } = placeOf(game, room);
  return explored || (visited && hasStory(game)) ? items : items.filter(({ seen }) => seen);
}

export const sceneryHere = (game: Game): Scenery[] =>
  darknessIn(game) ? [] : game.story.scenery.filter(({ room }) => room === game.here);

export const scenerySeenHere = (game: Game): Scenery[] =>
  placeOf(game).explored ? sceneryHere(game) : [];

/** The puzzle that is being asked, if any. While one is, a typed line is an answer. */
export function runningPuzzle(game: Game): PlacedPuzzle | undefined {
  const { puzzle } = placeOf(game);
  return puzzle?.status === 'met' && puzzle.attemptsLeft > 0 && !hasEnded(game)
    ? puzzle
    : undefined;
}

export const hasOpenPuzzle = (game: Game, room: number): boolean =>
  placeOf(game, room).puzzle?.status === 'met';

/** Lets an author play on after an ending. A player could not, so `script` stops recording. */
export const withoutEnding = (game: Game): Game =>
  changePlot({ ...game, script: undefined }, { ending: undefined });
