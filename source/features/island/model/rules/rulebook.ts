import { type Point, Tile } from '../map/island';
import type { Rules } from './rules';

/**
 * Every rule of the island, as data. `round.ts`, the move tables and the solver all read it. A
 * reading sets some entries, and `verify` changes others to imitate a student's mistake.
 */
export type Rulebook = {
  /** Each step is equally likely. */
  readonly mouseSteps: readonly Point[];
  readonly catSteps: readonly Point[];
  /** The kinds of tile that the cat may step on. It never leaves the map. */
  readonly catGround: readonly Tile[];
  readonly catAvoidsHole: boolean;
  /** Only `applyRound` and `solve` obey this and `hungerAfterMeal`. They are for marking only. */
  readonly catMovesFirst: boolean;
  /** Whether a cat that picks a blocked direction stays put. Otherwise it picks again. */
  readonly catWaits: boolean;
  /** The tiles on which the mouse cannot be eaten. */
  readonly shelters: readonly Tile[];
  /** Whether a mouse that walks onto the cat is eaten before the cat moves. */
  readonly catchesWalkIns: boolean;
  readonly cheeseFeeds: boolean;
  readonly cheeseRunsOut: boolean;
  /** How many rounds the mouse survives without food. */
  readonly hunger: number;
  /** The mouse's hunger at the end of a round in which it eats. */
  readonly hungerAfterMeal: 0 | 1;
  /** What a faulty program fails to reset between simulations. */
  readonly carriedOver: readonly ('cat' | 'cheese' | 'hunger')[];
};

/** North, east, south, west. Changing this order would change what a seed produces. */
export const compass: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The tiles that the mouse can step on without ending the simulation. */
export const ground: readonly Tile[] = [Tile.land, Tile.hole, Tile.cheese];

/**
 * One interpretation of the assignment: the house rules, and some more choices that a student's
 * program may make. mice-tui accepts those choices when it marks, but never plays by them itself.
 */
export type Reading = Rules & {
  readonly catAvoidsHole?: boolean;
  readonly catMovesFirst?: boolean;
  /** Whether the round in which the mouse eats already counts as a round without food. */
  readonly mealRoundIsHungry?: boolean;
  /**
   * Whether the grid of visits counts the mouse's tile in every round, rather than at every step.
   * The two differ only if the cat moves first, and eats the mouse before it has stepped.
   */
  readonly countsRounds?: boolean;
};

export function rulebookOf(reading: Reading): Rulebook {
  const { blockedCat, meeting, cheese, hunger } = reading;
  return {
    mouseSteps: compass,
    catSteps: compass,
    catGround: ground,
    catAvoidsHole: reading.catAvoidsHole ?? false,
    catMovesFirst: reading.catMovesFirst ?? false,
    catWaits: blockedCat === 'wait',
    shelters: [Tile.hole],
    catchesWalkIns: meeting === 'either',
    cheeseFeeds: true,
    cheeseRunsOut: cheese === 'once',
    hunger,
    hungerAfterMeal: reading.mealRoundIsHungry ? 1 : 0,
    carriedOver: [],
  };
}
