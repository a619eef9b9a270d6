import type { Seed } from '../core/state/random';
import { entryAt, type Table, tableOf, withEntry } from '../core/state/table';
import type { Puzzle, Room } from './world';

/** An item is `seen` once it has been carried. Until then only exploring its room shows it. */
export type Item = { readonly name: string; readonly description: string; readonly seen: boolean };

export const puzzleStatuses = ['hidden', 'met', 'solved'] as const;

export type PlacedPuzzle = Puzzle & {
  readonly attemptsLeft: number;
  readonly status: (typeof puzzleStatuses)[number];
};

/** The part of a room that changes. */
export type Place = {
  readonly visited: boolean;
  readonly explored: boolean;
  readonly items: readonly Item[];
  readonly puzzle: PlacedPuzzle | undefined;
};

/** All that a save holds. */
export type Game = {
  /** Names the game's autosave. */
  readonly id: string;
  readonly title: string;
  readonly rooms: readonly Room[];
  readonly places: Table<Place>;
  /** The visited rooms in the order found, which the map is laid out in; then -1s. */
  readonly found: Table<number>;
  readonly here: number;
  readonly inventory: readonly Item[];
  readonly moves: number;
  readonly roomsSeen: number;
  readonly puzzlesSolved: number;
  readonly puzzleCount: number;
};

/** An id becomes a file name, so it can hold nothing that makes a path. */
export const isGameId = (text: string): boolean => /^[a-z\d-]{1,40}$/i.test(text);

export const gameId = (entropy: Seed, count: number): string =>
  `${BigInt.asUintN(64, BigInt(entropy)).toString(36)}-${count}`;

export function assembleGame(
  parts: Pick<Game, 'id' | 'title' | 'rooms' | 'here' | 'inventory' | 'moves'>,
  places: readonly Place[],
  found: readonly number[],
): Game {
  return {
    ...parts,
    places: tableOf(places),
    found: tableOf(places.map((_, index) => found[index] ?? -1)),
    roomsSeen: found.length,
    puzzlesSolved: places.filter(({ puzzle }) => puzzle?.status === 'solved').length,
    puzzleCount: places.filter(({ puzzle }) => puzzle).length,
  };
}

export const placeOf = (game: Game, room = game.here): Place => entryAt(game.places, room);

export function changePlace(game: Game, change: Partial<Place>): Game {
  return { ...game, places: withEntry(game.places, game.here, { ...placeOf(game), ...change }) };
}

export const roomsFound = ({ found }: Pick<Game, 'found'>): number[] =>
  found.flat().filter((room) => room >= 0);

export function itemsSeenHere(game: Game): readonly Item[] {
  const { items, explored } = placeOf(game);
  return explored ? items : items.filter(({ seen }) => seen);
}

/** The puzzle that is taking every typed line as its answer, if one is. */
export function runningPuzzle(game: Game): PlacedPuzzle | undefined {
  const { puzzle } = placeOf(game);
  return puzzle?.status === 'met' && puzzle.attemptsLeft > 0 ? puzzle : undefined;
}

export const hasOpenPuzzle = (game: Game, room: number): boolean =>
  placeOf(game, room).puzzle?.status === 'met';
