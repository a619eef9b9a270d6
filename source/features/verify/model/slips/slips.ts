import { Tile } from '@/features/island/model/map/island';
import { compass, ground, type Rulebook } from '@/features/island/model/rules/rulebook';
import type { Miscounting } from '../predictions/sampler';
import {
  allAlike,
  emptied,
  flipped,
  labelSwaps,
  type Misprint,
  oneLifeOnly,
  transposed,
} from './misprints';
import { isEmpty, starveAtOnce, isOneLifeRepeated, isOneWalk, type Signature } from './signatures';

/** One way in which a program can make a slip. Each form has exactly one of these fields. */
export type Form = {
  readonly changes?: Partial<Rulebook>;
  readonly miscounting?: Miscounting;
  /** A misprint that is its own inverse. It is applied to the file, which is then tested again. */
  readonly swap?: Misprint;
  /** A misprint that loses information. Its slip is recognised by its signature instead. */
  readonly loss?: Misprint;
};

/** A common mistake in a student's Mouse Island. */
export type Slip = {
  /** Completes the sentence "The program …". */
  readonly does: string;
  readonly advice: string;
  readonly forms: readonly Form[];
  readonly signature?: Signature;
};

const changing = (changes: Partial<Rulebook>): Form[] => [{ changes }];

const eightWays = [...compass, ...[-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })))];
const threeWays = compass.map((missing) => compass.filter((step) => step !== missing));

/** Every slip that `verify` can name, by its code. */
export const slips = {
  'diagonal-moves': {
    does: 'moves both animals in eight directions',
    advice: 'Pick one of four directions at random, rather than changing x and y separately.',
    forms: changing({ mouseSteps: eightWays, catSteps: eightWays }),
  },
  'missing-direction': {
    does: 'uses only three of the four directions',
    advice: 'Check that the random number can take four values, one for each direction.',
    forms: threeWays.map((steps) => ({ changes: { mouseSteps: steps, catSteps: steps } })),
  },
  'mouse-rests': {
    does: 'lets the mouse stay put, as a fifth choice',
    advice: 'Look for a random number with five values, one of which matches no direction.',
    forms: changing({ mouseSteps: [...compass, { x: 0, y: 0 }] }),
  },
  'cat-never-moves': {
    does: 'leaves the cat where it starts',
    advice: "Check that the cat's move is called each round, and that its new place is stored.",
    forms: changing({ catSteps: [] }),
  },
  'cat-enters-water': {
    does: 'lets the cat onto water within the map',
    advice: "The test of the cat's next tile must refuse water (0) as well as the edge of the map.",
    forms: changing({ catGround: [...ground, Tile.water] }),
  },
  'cat-enters-bridge': {
    does: 'lets the cat onto bridges',
    advice: "The test of the cat's next tile must refuse a bridge (2) as well as water (0).",
    forms: changing({ catGround: [...ground, Tile.bridge] }),
  },
  'cat-not-reset': {
    does: 'starts the cat where the last simulation left it',
    advice: "Copy the cat's starting place at the top of each simulation, and move only the copy.",
    forms: changing({ carriedOver: ['cat'] }),
  },
  'cat-never-eats': {
    does: 'never notices the two animals on one tile',
    advice: 'Compare their coordinates after each move, not the objects that hold them.',
    forms: changing({ shelters: Object.values(Tile) }),
  },
  'hole-does-not-protect': {
    does: 'lets the mouse be eaten in its hole',
    advice:
      'Test for the hole (3) before the cat eats, and check that no animal overwrites it in the map.',
    forms: changing({ shelters: [] }),
  },
  'cheese-does-not-feed': {
    does: 'does not reset hunger when the mouse eats',
    advice: 'Hunger must go back to 0 when the mouse steps on the cheese.',
    forms: changing({ cheeseFeeds: false }),
  },
  'cheese-not-restored': {
    does: 'does not put the cheese back between simulations',
    advice: 'Start each simulation from a fresh copy of the map, and copy each row too.',
    forms: changing({ carriedOver: ['cheese'] }),
  },
  'hunger-not-reset': {
    does: 'carries hunger into the next simulation',
    advice: 'Set hunger to 0 inside the loop over simulations.',
    forms: changing({ carriedOver: ['hunger'] }),
    signature: starveAtOnce,
  },
  'never-starves': {
    does: 'has no hunger limit',
    advice: 'Check that hunger goes up every round, and is compared with the limit.',
    forms: changing({ hunger: Infinity }),
  },
  'same-simulation': {
    does: 'seeds the generator again for each simulation, so they are all the same',
    advice: 'Make the generator once, before the loop over simulations.',
    forms: [{ loss: allAlike }],
    signature: isOneLifeRepeated,
  },
  'labels-swapped': {
    does: "prints two of the counts under each other's labels",
    advice: 'Follow each counter from the line that increases it to the line that prints it.',
    forms: labelSwaps.map((swap) => ({ swap })),
  },
  // `arithmetic.ts` finds this one, because the percentages are not part of the figures.
  'integer-division': {
    does: 'works out percentages in whole numbers',
    advice: 'Turn the count into a decimal before dividing.',
    forms: [],
  },
  'grid-empty': {
    does: 'never adds to the grid',
    advice: 'Add 1 at every step of the mouse, to the same grid that is printed.',
    forms: [{ loss: emptied }],
    signature: isEmpty,
  },
  'grid-last-only': {
    does: 'clears the grid for each simulation',
    advice: 'Make the grid once, before the loop over simulations.',
    forms: [{ loss: oneLifeOnly }],
    signature: isOneWalk,
  },
  'grid-counts-cat': {
    does: "adds the cat's tile to the grid each round too",
    advice:
      'If both animals share one function for moving, it must add to the grid only for the mouse.',
    forms: (['after its move', 'before its move', 'after a full round'] as const).map((cat) => ({
      miscounting: { cat },
    })),
  },
  'grid-once-a-simulation': {
    does: 'counts a tile only once in each simulation, however often it is visited',
    advice: 'Add 1 at every step, rather than marking tiles as seen.',
    forms: (['with the start', 'without the start'] as const).map((once) => ({
      miscounting: { once },
    })),
  },
  'grid-transposed': {
    does: 'prints the grid with its rows and columns swapped',
    advice: 'Look for [x][y] in one place and [y][x] in another.',
    forms: [{ swap: transposed }],
  },
  'grid-flipped': {
    does: 'prints the grid upside down',
    advice: 'Print the rows in the order in which the map gives them.',
    forms: [{ swap: flipped }],
  },
} satisfies Record<string, Slip>;

export type SlipCode = keyof typeof slips;

export const slipCodes = Object.keys(slips) as SlipCode[];

export const slipOf = (code: SlipCode): Slip => slips[code];
