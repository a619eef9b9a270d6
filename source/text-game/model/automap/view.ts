import type { Direction } from './chart';
import type { Layout } from './layout';

/** How far the window has been moved from the player, in columns and rows of rooms. */
export type Pan = { readonly x: number; readonly y: number };

export type MapView = {
  readonly layout: Layout;
  readonly here: number;
  /** Whether a room holds an unsolved puzzle that the player has met. */
  readonly hasPuzzle: (id: number) => boolean;
  readonly hasItems?: (id: number) => boolean;
  readonly isLocked?: (id: number, direction: Direction) => boolean;
  readonly pan?: Pan | undefined;
  /** `compact` gives up boxes and whole names, if that is what it takes to show every room. */
  readonly zoom?: 'near' | 'compact' | undefined;
};

/** A whole map to print, with lines that explain its marks. */
export type MapSheet = {
  readonly title: string;
  readonly view: MapView;
  readonly notes: readonly string[];
};
