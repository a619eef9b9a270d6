import { limits } from '../../model/map/limits';
import { houseRules, type RuleName, type Rules } from '../../model/rules/rules';
import { type Sweep, sweepParser } from '../../model/sweep/sweep';
import { countFlag, type Flag, pathFlag, switchFlag } from '@/system/cli/flags';

const mostThreads = 256;

function rule<Name extends RuleName>(name: Name, help: string): Flag<Rules[Name]> {
  const { variants, expected, parse } = houseRules[name];
  const placeholder = typeof variants[0] === 'number' ? 'N' : variants.join('|');
  return { help: `${help} (default: ${variants[0]})`, value: { placeholder, expected, parse } };
}

const alpha: Flag<number> = {
  help: 'Share of right files that may be called inconsistent (default: 0.01)',
  value: {
    placeholder: 'P',
    expected: 'a number from 0.000001 to 0.5, such as 0.001',
    parse(text) {
      const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
      return value >= 1e-6 && value <= 0.5 ? value : undefined;
    },
  },
};

const sweep: Flag<Sweep> = {
  help: 'Solve for each value of a house rule, or for hunger=FROM:TO:STEP',
  value: { placeholder: 'RULE', ...sweepParser },
};

export const islandFlags = {
  runs: countFlag(limits.simulations, 'Number of simulations, in place of line 2 of the map'),
  out: pathFlag('DIR', 'Folder for the results file (default: this one)'),
  threads: countFlag(mostThreads, 'Threads to run on (default: one for each core)'),
  blockedCat: rule('blockedCat', 'A cat that faces water'),
  meeting: rule('meeting', 'Whose move can end in a meal'),
  cheese: rule('cheese', 'Whether cheese is used up'),
  hunger: rule('hunger', 'Rounds survived without food'),
  strict: switchFlag("For marking: one reading of the rules, and the map's number of simulations"),
  pool: switchFlag('The files are runs of one program: judge their sum'),
  alpha,
  sweep,
  escapeMap: switchFlag('Add the chance of escape from each tile'),
  csv: pathFlag('FILE', 'Write the table as CSV, for a spreadsheet'),
};
