// The assignment leaves several rules open. A reading is one way to settle them all, and a program
// is right if its results fit any reading that the marker allows.
import { listOf } from '@/core/text/text';
import type { Reading } from '@/features/island/model/rules/rulebook';
import {
  changedRules,
  houseRules,
  nameOfRules,
  ruleNames,
  type Rules,
  withDefaults,
} from '@/features/island/model/rules/rules';

/** Each mix of the choices that are not house rules. `countsRounds` needs `catMovesFirst`. */
const variations: readonly Partial<Reading>[] = [
  {},
  { catMovesFirst: true },
  { catMovesFirst: true, countsRounds: true },
]
  .flatMap((choices) => [choices, { ...choices, catAvoidsHole: true }])
  .flatMap((choices) => [choices, { ...choices, mealRoundIsHungry: true }]);

/**
 * Every reading that agrees with the `fixed` house rules. Readings without a variation come first,
 * and among them, those that change the fewest house rules.
 */
export function readingsOf(fixed: Partial<Rules>): Reading[] {
  let mixes = [withDefaults(fixed)];
  for (const name of ruleNames.filter((rule) => fixed[rule] === undefined)) {
    const before = mixes;
    mixes = houseRules[name].variants.flatMap((value) =>
      before.map((rules) => ({ ...rules, [name]: value })),
    );
  }
  mixes.sort((a, b) => changedRules(a).length - changedRules(b).length);
  return variations.flatMap((variation) => mixes.map((rules) => ({ ...rules, ...variation })));
}

export const countDifferences = (a: Reading, b: Reading): number =>
  (Object.keys({ ...a, ...b }) as (keyof Reading)[]).filter((key) => a[key] !== b[key]).length;

/**
 * Each step changes the distance between the animals by one. So a cat that moves first, never waits
 * and catches only by its own move can catch nothing if it starts an even number of steps away.
 */
export const needsOddDistance = ({ catMovesFirst, blockedCat, meeting }: Reading): boolean =>
  catMovesFirst === true && blockedCat === 'repick' && meeting === 'after-cat';

/** The choices of a reading that no house rule covers, each as a short clause. */
export const variationsOf = (reading: Reading): string[] => [
  ...(reading.catMovesFirst ? ['the cat moves first'] : []),
  ...(reading.catAvoidsHole ? ['the cat avoids the hole'] : []),
  ...(reading.mealRoundIsHungry ? ['the round of a meal adds to hunger'] : []),
];

export function nameOfReading(reading: Reading): string {
  const clauses = variationsOf(reading);
  return `${nameOfRules(reading)}${clauses.length > 0 ? `, if ${listOf(clauses)}` : ''}`;
}
