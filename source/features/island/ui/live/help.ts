import { capitalise, pluralise } from '@/core/text/text';
import type { HelpSection } from '@/ui/input/bindings';
import { houseRules, meaningOf, ruleNames, type Rules } from '../../model/rules/rules';

type Entries = HelpSection['entries'];

export const rulesHelp = ({ hunger, meeting }: Rules): HelpSection => ({
  title: 'The rules',
  isBeforeKeys: true,
  entries: [
    ['A round', 'The mouse steps north, east, south or west at random, and then so does the cat.'],
    ['Escaped', 'The mouse steps onto a bridge.'],
    ['Drowned', 'It steps into the water.'],
    [
      'Eaten',
      meeting === 'either'
        ? 'It meets the cat, anywhere but in a hole.'
        : 'The cat steps onto it, anywhere but in a hole.',
    ],
    ['Starved', `It goes more than ${pluralise(hunger, 'round')} without cheese.`],
  ],
});

const tiles = ({ cheese }: Rules): Entries => [
  ['M  mouse', 'White. Dots show where it has been.'],
  ['C  cat', 'Ginger or red. It never steps on water or a bridge.'],
  [
    '▲  cheese',
    `Yellow. It sets hunger back to 0${cheese === 'once' ? ', and is then gone' : ''}.`,
  ],
  ['() hole', 'Brown. The cat cannot eat a mouse that is in it.'],
  ['=  bridge', 'Planks: the way off the island.'],
  ['~  water', 'Blue, with a sandy edge. This mouse cannot swim.'],
];

const statistics: Entries = [
  ['Escape', 'The exact chance that this mouse escapes, from where it and the cat now stand'],
  ['share', 'How many of the mice so far ended this way'],
  ['likely range', 'Such a range holds the true share 19 times in 20. More mice make it narrower'],
  ['exact', 'The true share, computed, if the island is small enough'],
  ['Chances', "This mouse's chance of each ending, and a chart of its chance of escape by round"],
  ['Convergence', 'Each share as mice are added'],
  ['Lifetimes', 'The share of mice that end in each round'],
  ['Heat map', 'How often a mouse visits each tile. Lighter is more, on a logarithmic scale'],
  ['Escape map', 'The chance of escape for a mouse that starts on each tile'],
];

export const helpSections = (rules: Rules): HelpSection[] => [
  rulesHelp(rules),
  { title: 'The tiles', entries: tiles(rules), isBeforeKeys: true },
  { title: 'The statistics', entries: statistics },
  {
    title: 'House rules',
    entries: ruleNames.map((name) => [houseRules[name].title, capitalise(meaningOf(rules, name))]),
  },
];
