// The state of one play of a world, and the small functions that read and change it.
import type { Seed } from '@/core/state/random';
import type { Message } from '@/core/state/reducer';
import type { Direction } from '@/text-game/model/directions';
import type { Script } from '@/text-game/model/script';
import { entryAt, type PagedArray, pagesOf, withEntry } from './paged-array';
import type { Plot, Story } from './story/story';
import { exitsOf, roomLabel, type Puzzle, type Room } from './world';

export type Item = {
  readonly name: string;
  readonly description: string;
  /** Whether it has ever been carried. If so, it is in sight even in a room that is not explored. */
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
  /** The visited rooms in the order found, which the map's layout follows. Unused entries are -1. */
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

/** What is in a room. */
export type Contents = Pick<Place, 'items' | 'puzzle'>;

/** `visits` maps each visited room, in the order found, to whether it has been explored. */
export function assembleGame(
  parts: Omit<Game, 'places' | 'found' | 'roomsSeen' | 'puzzlesSolved' | 'puzzleCount'>,
  contents: readonly Contents[],
  visits: ReadonlyMap<number, boolean>,
): Game {
  const found = [...visits.keys()];
  const places = contents.map(({ items, puzzle }, room): Place => {
    const explored = visits.get(room) ?? false;
    return { visited: visits.has(room), explored, items, puzzle };
  });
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

type PlotList = Exclude<keyof Plot, 'ending'>;

/** Records an event. If it has happened before, this returns the same game. */
export function addToPlot<Key extends PlotList>(game: Game, key: Key, event: Plot[Key][0]): Game {
  const events: readonly unknown[] = game.plot[key];
  return events.includes(event) ? game : changePlot(game, { [key]: [...events, event] });
}

export const hasEnded = (game: Game): boolean => game.plot.ending !== undefined;

export const hasLost = ({ story, plot }: Game): boolean =>
  story.endings[plot.ending ?? -1]?.isLoss === true;

export const hasWon = (game: Game): boolean => hasEnded(game) && !hasLost(game);

export const hereLabel = ({ rooms, here }: Game): string => roomLabel(rooms, here);

export const exitsHere = ({ rooms, here }: Game): Direction[] =>
  exitsOf(rooms, here).map(({ direction }) => direction);

export const allItems = ({ inventory, places, removed }: Game): Item[] =>
  [inventory, ...places.flat().map(({ items }) => items), removed].flat();

export const namesOf = (things: readonly { readonly name: string }[]): string[] =>
  things.map(({ name }) => name);

/** The visited rooms in the order found. For speed, wholly unused pages are dropped first. */
export const roomsFound = ({ found }: Pick<Game, 'found'>): number[] =>
  found
    .filter((page) => page[0]! >= 0)
    .flat()
    .filter((room) => room >= 0);

export const allPuzzles = ({ places }: Game): PlacedPuzzle[] =>
  places.flat().flatMap(({ puzzle }) => puzzle ?? []);

export const solvedPuzzles = (game: Game): string[] =>
  namesOf(allPuzzles(game).filter(({ status }) => status === 'solved'));

/** Whether the world has a story file with at least one record. */
export const hasStory = ({ story }: Game): boolean =>
  Object.values(story).some((part) => (Array.isArray(part) ? part.length > 0 : part !== undefined));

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
