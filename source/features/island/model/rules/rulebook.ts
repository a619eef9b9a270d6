import { type Point, Tile } from '../map/island';
import type { Rules } from './rules';

/**
 * Every rule of the island, as data. `round.ts` plays by it, and the board's move tables and the
 * solver are made from it. House rules choose some entries; a slip of `verify` changes others.
 */
export type Rulebook = {
  /** Each step is equally likely. */
  readonly mouseSteps: readonly Point[];
  readonly catSteps: readonly Point[];
  /** The tiles that the cat steps on. It never leaves the map. */
  readonly catGround: readonly Tile[];
  /** Whether a cat that draws a closed direction stays put, or else draws again. */
  readonly catWaits: boolean;
  /** The tiles on which the mouse cannot be eaten. */
  readonly shelters: readonly Tile[];
  /** Whether a mouse that walks onto the cat is eaten before the cat moves. */
  readonly catchesWalkIns: boolean;
  readonly cheeseFeeds: boolean;
  readonly cheeseRunsOut: boolean;
  /** Rounds survived without food. */
  readonly hunger: number;
  /** What the next simulation takes over from the last. */
  readonly carriedOver: readonly ('cat' | 'cheese' | 'hunger')[];
};

/** North, east, south, west. The order fixes what a seed produces. */
export const compass: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The tiles on which a simulation goes on. */
export const ground: readonly Tile[] = [Tile.land, Tile.hole, Tile.cheese];

export function rulebookOf({ blockedCat, meeting, cheese, hunger }: Rules): Rulebook {
  return {
    mouseSteps: compass,
    catSteps: compass,
    catGround: ground,
    catWaits: blockedCat === 'wait',
    shelters: [Tile.hole],
    catchesWalkIns: meeting === 'either',
    cheeseFeeds: true,
    cheeseRunsOut: cheese === 'once',
    hunger,
    carriedOver: [],
  };
}
