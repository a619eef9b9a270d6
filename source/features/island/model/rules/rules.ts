import { type Parser, wholeNumber } from '@/core/text/numbers';
import { listOf } from '@/core/text/text';
import { limits } from '../map/island';

/** The house rules: four points on which public solutions of the assignment disagree. */
export type Rules = {
  readonly blockedCat: 'repick' | 'wait';
  readonly meeting: 'either' | 'after-cat';
  readonly cheese: 'once' | 'lasting';
  readonly hunger: number;
};

export type RuleName = keyof Rules;

export const defaultRules: Rules = {
  blockedCat: 'repick',
  meeting: 'either',
  cheese: 'once',
  hunger: 100,
};

export const withDefaults = (rules?: Partial<Rules>): Rules => ({ ...defaultRules, ...rules });

type HouseRule<Value> = Parser<Value> & {
  readonly flag: string;
  readonly title: string;
  /** The values that are common in students' programs. The first is the default. */
  readonly variants: readonly Value[];
  readonly meaning: (value: Value) => string;
};

function choice<Value extends string>(
  flag: string,
  title: string,
  meanings: Record<Value, string>,
): HouseRule<Value> {
  const variants = Object.keys(meanings) as Value[];
  return {
    flag,
    title,
    variants,
    expected: listOf(variants, 'or'),
    parse: (text) => variants.find((variant) => variant === text.toLowerCase()),
    meaning: (value) => meanings[value],
  };
}

/** The flags, the settings dialog, the results file and `verify` are all driven by this table. */
export const houseRules: { readonly [Name in RuleName]: HouseRule<Rules[Name]> } = {
  blockedCat: choice('blocked-cat', 'Blocked cat', {
    repick: 'the cat picks among its open directions',
    wait: 'the cat stays put when it draws a closed direction',
  }),
  meeting: choice('meeting', 'Meeting', {
    either: 'a mouse that walks onto the cat is eaten too',
    'after-cat': 'only a move of the cat can catch the mouse',
  }),
  cheese: choice('cheese', 'Cheese', {
    once: 'each cheese is eaten once a simulation',
    lasting: 'cheese is never used up',
  }),
  hunger: {
    flag: 'hunger',
    title: 'Hunger',
    variants: [100, 99],
    ...wholeNumber(0, limits.hunger),
    meaning: (rounds) => `the mouse survives ${rounds} rounds without food`,
  },
};

export const ruleNames = Object.keys(houseRules) as RuleName[];

export function changedRules(rules: Rules): RuleName[] {
  return ruleNames.filter((name) => rules[name] !== defaultRules[name]);
}

export function meaningOf<Name extends RuleName>(rules: Rules, name: Name): string {
  return houseRules[name].meaning(rules[name]);
}

/** The flags that select these rules. The default rules give an empty string. */
export function rulesAsFlags(rules: Rules): string {
  return changedRules(rules)
    .map((name) => `--${houseRules[name].flag} ${rules[name]}`)
    .join(' ');
}

export function nameOfRules(rules: Rules): string {
  const meanings = changedRules(rules).map((name) => meaningOf(rules, name));
  return meanings.length === 0
    ? 'the default rules'
    : `${rulesAsFlags(rules)} (${listOf(meanings)})`;
}
