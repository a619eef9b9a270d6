import { capitalise } from '@/core/text/text';
import type { HelpSection } from '@/ui/input/bindings';
import { houseRules, meaningOf, ruleNames, type Rules } from '../../model/rules/rules';

const terms: HelpSection['entries'] = [
  ['seen', 'The share of the mice so far that ended this way'],
  ['±95%', 'The true share is within this many points of that, 19 times in 20'],
  ['exact', 'The true share, computed, if the island is small enough'],
  ['•• ··', "The mouse's trail, newer and older"],
  [
    'Chances',
    'The exact odds of this mouse from where it is, over its chance of escape in each round',
  ],
  ['Heat map', 'Mean visits of one mouse to each tile, on a logarithmic scale'],
  ['Escape map', 'The chance of escape for a mouse that starts on each tile'],
  ['Convergence', 'Each share as mice are added. It lies in the grey band 19 times in 20'],
  ['Lifetimes', 'The share of mice that end in each round'],
];

export const helpFor = (rules: Rules): HelpSection => ({
  title: 'Reading the screen',
  entries: [
    ...terms,
    ...ruleNames.map(
      (name) => [houseRules[name].title, capitalise(meaningOf(rules, name))] as const,
    ),
  ],
});
