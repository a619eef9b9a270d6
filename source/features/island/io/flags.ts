import {
  countFlag,
  outputFlag,
  sharedFlags,
  switchFlag,
  type Flag,
  type Options,
} from '@/system/cli/flags';
import { limits } from '../model/map/island';
import { houseRules, type RuleName, ruleNames, type Rules } from '../model/rules/rules';
import { type Sweep, sweepParser } from '../model/sweep/sweep';

function rule<Name extends RuleName>(name: Name, help: string): Flag<Rules[Name]> {
  const { variants, expected, parse } = houseRules[name];
  const placeholder = typeof variants[0] === 'number' ? 'N' : variants.join('|');
  return { help: `${help} (default: ${variants[0]})`, value: { placeholder, expected, parse } };
}

const sweep: Flag<Sweep> = {
  help: 'Solve for each value of a house rule, or for hunger=FROM:TO:STEP',
  value: { placeholder: 'RULE', ...sweepParser },
};

export const ruleFlags = {
  blockedCat: rule('blockedCat', 'What a cat does when its way is blocked'),
  meeting: rule('meeting', 'Whose move can get the mouse eaten'),
  cheese: rule('cheese', 'Whether cheese is used up'),
  hunger: rule('hunger', 'Rounds survived without food'),
};

/** The house rules that were given as flags. */
export const rulesIn = (options: Partial<Rules>): Partial<Rules> =>
  Object.fromEntries(
    ruleNames.filter((name) => name in options).map((name) => [name, options[name]]),
  );

const { seed, out, threads, watch, json } = sharedFlags;
const runs = countFlag(limits.simulations, 'Number of simulations, in place of line 2 of the map');
const simulation = countFlag(limits.simulations, 'Which simulation of the seed (default: 1)', 'K');
const escapeMap = switchFlag('Add the chance of escape from each tile');
const crowd = switchFlag('Watch all the mice walk at once, up to 10,000');

/** Recognises an earlier CSV, such as "hunger,escaped,…", even if a spreadsheet has saved it. */
const csvHeading = /^"?[a-z-]+"?[,;\t]"?escaped"?[,;\t]/;
const csv = outputFlag('Write the table as CSV, for a spreadsheet', csvHeading);

export const islandFlags = { crowd, seed, runs, out, threads, ...ruleFlags, watch };
export const simulateFlags = { seed, runs, out, threads, ...ruleFlags, json };
export const traceFlags = { seed, simulation, ...ruleFlags, json };
export const oddsFlags = { ...ruleFlags, escapeMap, sweep, csv, json };
export type OddsOptions = Options<typeof oddsFlags>;
export const editFlags = { out, ...ruleFlags };
