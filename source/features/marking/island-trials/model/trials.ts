// Every trial of `test island`. Each island is designed so that its results depend on as few rules
// as possible. A trial tests one of those rules, and is skipped if a trial of the others has failed.
// So a failure points to one rule, even in a program with several mistakes.
import type { Island } from '@/features/island/model/map/island';
import { slipCodes } from '@/features/verify/model/slips/slips';
import {
  countsFit,
  drownsAtOnce,
  everythingFits,
  gridFits,
  gridFitsIfCountsDo,
  noneIsEaten,
  fitsExamIsland,
} from './fit-checks';
import {
  hasPrescribedForm,
  labelsAreInPlace,
  mapNameAdvice,
  otherSharesAreRight,
  readsTheMap,
  repeatsItsSeed,
} from './form-checks';
import { livesAreAsLong, livesAreExact, startsAfresh } from './hunger-checks';
import { trialIslands as islands } from './islands';
import type { Symptom, Trial } from './trial';
import { wholeIsland } from './trial-island';

const map = {
  requirement: 'ISLAND-MAP',
  rule: 'A map can have any size. Its lines are the name, the number of simulations, the width, the height, and then the rows.',
  adviseOnNoResults: mapNameAdvice,
  check: readsTheMap,
} as const;

const firstMap: Trial = { ...map, title: 'it reads a map', island: islands.northEast, needs: [] };

/** It comes last, so that a program with fixed arrays is still tested on the maps that fit. */
const largeMap: Trial = {
  ...map,
  title: 'a large map fits',
  island: islands.large,
  needs: [firstMap],
};

const form: Trial = {
  requirement: 'ISLAND-RESULTS',
  title: "the file's name, lines and percentages",
  island: islands.thirds,
  needs: ['ISLAND-MAP'],
  rule: 'The file must have the name and the lines that the assignment prescribes.',
  adviseOnNoResults: () =>
    "This map asks for 3,001 simulations, so the percentages must be rounded. BigDecimal's divide throws unless it is given a scale and a rounding mode.",
  check: hasPrescribedForm,
};

export const labelsTrial: Trial = {
  requirement: 'ISLAND-RESULTS',
  title: 'each count is under its own label',
  island: islands.northEast,
  needs: ['ISLAND-MAP'],
  rule: 'Here mice can only escape or drown, and in an empty field only drown or starve.',
  check: labelsAreInPlace,
};

const fresh: Trial = {
  requirement: 'ISLAND-FRESH',
  title: 'every simulation starts afresh',
  island: islands.pair,
  needs: ['ISLAND-MAP'],
  rule: 'Each simulation needs a mouse that is not hungry, and random numbers of its own.',
  check: startsAfresh,
};

const walk = {
  requirement: 'ISLAND-WALK',
  needs: ['ISLAND-MAP'],
  slips: ['diagonal-moves', 'missing-direction', 'mouse-rests'],
  check: countsFit,
} as const;

const drowning: Trial = {
  ...walk,
  title: 'the mouse moves, and water drowns it',
  island: islands.alone,
  rule: 'The mouse steps north, east, south or west in every round, so here it drowns at once.',
  check: drownsAtOnce,
};

const twoBridges = 'Two of the four directions lead onto a bridge, so half of the mice escape.';

const grid: Trial = {
  requirement: 'ISLAND-GRID',
  title: "the grid counts the mouse's visits",
  island: islands.lopsided,
  needs: ['ISLAND-WALK'],
  rule: "The grid has the map's rows and columns, and adds up every step of every mouse.",
  slips: slipCodes.filter((code) => code.startsWith('grid-')),
  check: gridFits,
};

export const gridTrials: readonly Trial[] = [
  grid,
  {
    requirement: 'ISLAND-GRID',
    title: 'visits to the hole and the cheese count too',
    island: islands.holeAndCheese,
    needs: [grid],
    isOptional: true,
    rule: 'The grid counts a step onto the hole or the cheese like any other.',
    check: gridFitsIfCountsDo,
  },
];

const starving: Trial = {
  requirement: 'ISLAND-HUNGER',
  title: 'the mouse starves after 100 rounds',
  island: islands.field,
  needs: ['ISLAND-WALK', 'ISLAND-FRESH'],
  rule: 'There is no cheese here, so a mouse that does not drown within 100 rounds starves.',
  slips: ['never-starves', 'mouse-rests'],
  check: countsFit,
};

const lengthOfLife: Trial = {
  requirement: 'ISLAND-HUNGER',
  title: 'the limit is exact',
  island: islands.wide,
  needs: [starving],
  isOptional: true,
  rule: 'This field is too wide to leave, so every mouse starves in the same round. Check the limit that hunger is compared with.',
  check: livesAreExact,
};

const hungerInHole: Trial = {
  requirement: 'ISLAND-HUNGER',
  title: 'the hole does not feed',
  island: islands.fieldWithHole,
  needs: [lengthOfLife],
  rule: 'Only cheese resets hunger, so a hole changes nothing here.',
  check: countsFit,
};

const catOnWater: Trial = {
  requirement: 'ISLAND-CAT-STAYS',
  title: 'the cat keeps out of the water',
  island: islands.strait,
  oddIsland: islands.oddStrait,
  needs: [drowning],
  rule: 'The cat never enters water, so here it cannot reach the mouse.',
  slips: ['cat-enters-water'],
  check: noneIsEaten,
};

const cat = {
  requirement: 'ISLAND-CAT',
  rule: 'The cat starts on its own tile in every simulation, takes one step in every round, and eats a mouse on the tile that it comes to.',
  slips: ['cat-never-moves', 'cat-not-reset', 'cat-never-eats', 'mouse-rests'],
  check: everythingFits,
} as const;

const singleRuleTrials: readonly Trial[] = [
  firstMap,
  { ...map, title: 'it reads another map', island: islands.northWest, needs: [firstMap] },
  form,
  {
    ...form,
    title: 'the shares of mice that starve or are eaten',
    needs: [form],
    rule: 'Each percentage is its own count, divided by the number of simulations.',
    check: otherSharesAreRight,
  },
  labelsTrial,
  fresh,
  drowning,
  { ...walk, title: 'bridges to the north and east', island: islands.northEast, rule: twoBridges },
  { ...walk, title: 'bridges to the north and west', island: islands.northWest, rule: twoBridges },
  {
    ...walk,
    title: 'a walk of several steps',
    island: islands.lopsided,
    needs: ['ISLAND-WALK'],
    isOptional: true,
    rule: 'The mouse draws a new direction in every round, and all four are equally likely.',
  },
  ...gridTrials,
  starving,
  lengthOfLife,
  hungerInHole,
  {
    requirement: 'ISLAND-HUNGER',
    title: 'a round in the hole adds to hunger',
    island: islands.wideWithHole,
    needs: [hungerInHole],
    isOptional: true,
    rule: 'Hunger goes up in every round, so a mouse lives just as long in a field with a hole.',
    check: livesAreAsLong,
  },
  {
    requirement: 'ISLAND-CHEESE',
    title: 'cheese feeds, in every simulation',
    island: islands.fieldWithCheese,
    // This island has no hole, so the trial can run even if the hole's trials have failed.
    needs: [lengthOfLife],
    rule: 'Cheese resets hunger to 0, and is put back for the next simulation.',
    slips: ['cheese-does-not-feed', 'cheese-not-restored'],
    check: countsFit,
  },
  catOnWater,
  {
    requirement: 'ISLAND-CAT-STAYS',
    title: 'the cat keeps off the bridges',
    island: islands.causeway,
    oddIsland: islands.oddCauseway,
    needs: [catOnWater],
    rule: 'The cat never steps on a bridge, so here it cannot reach the mouse.',
    slips: ['cat-enters-bridge'],
    check: noneIsEaten,
  },
  {
    ...cat,
    title: 'the cat starts, moves and eats correctly',
    island: islands.corridor,
    oddIsland: islands.oddCorridor,
    needs: ['ISLAND-WALK', 'ISLAND-FRESH', 'ISLAND-CAT-STAYS'],
  },
  // This is the next trial's island without its hole, so that the hole is not blamed for a wrong cat.
  {
    ...cat,
    title: 'the cat on a narrow path',
    island: islands.path,
    oddIsland: islands.oddPath,
    needs: ['ISLAND-CAT'],
  },
  {
    requirement: 'ISLAND-HOLE',
    title: 'the hole protects',
    island: islands.hole,
    oddIsland: islands.oddHole,
    needs: ['ISLAND-CAT'],
    rule: 'The cat may step onto the hole or avoid it, but it cannot eat a mouse that is in it.',
    slips: ['hole-does-not-protect'],
    check: countsFit,
  },
  {
    requirement: 'ISLAND-SEED',
    title: 'a seed repeats its results',
    island: islands.corridor,
    needs: ['ISLAND-MAP'],
    rule: 'Both animals must draw from a generator that is made from the seed.',
    check: repeatsItsSeed,
  },
];

export function trialsWith(exam: Island): Trial[] {
  const requirements = new Set(singleRuleTrials.map(({ requirement }) => requirement));
  // The figures can be read and judged even if the file does not have the prescribed form.
  requirements.delete('ISLAND-RESULTS');
  const whole: Trial = {
    requirement: 'ISLAND-WHOLE',
    title: 'everything together',
    island: wholeIsland('exam', exam),
    needs: [...requirements],
    rule: 'Each rule works alone, so look at how they combine: the cat on the cheese or the hole, or two endings in one round.',
    slips: slipCodes,
    check: fitsExamIsland,
  };
  return [...singleRuleTrials, whole, largeMap];
}

/** For each symptom, the trials whose failure would explain it, the likeliest first. */
export const suspectsFor: Readonly<Record<Symptom, readonly Trial[]>> = {
  'no results': [largeMap],
  'early starving': [fresh, starving],
  'eaten from afar': [catOnWater],
  'all alike': [fresh],
  // The walk's trial can only detect a resting mouse if the grid is correct.
  resting: [grid],
  'too few': [form],
};
