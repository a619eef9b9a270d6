import { limits } from '../../island/limits';
import { houseRules, type RuleName, type Rules } from '../../island/rules';
import { count, type Flag, path } from '../flag';

const mostThreads = 256;

function rule<Name extends RuleName>(name: Name, help: string): Flag<Rules[Name]> {
  const { variants, expected, parse } = houseRules[name];
  const placeholder = typeof variants[0] === 'number' ? 'N' : variants.join('|');
  return { help: `${help} (default: ${variants[0]})`, value: { placeholder, expected, parse } };
}

export const islandFlags = {
  runs: count(limits.simulations, 'Number of simulations, in place of line 2 of the map'),
  out: path('DIR', 'Folder for the results file (default: this one)'),
  threads: count(mostThreads, 'Threads to run on (default: one for each core)'),
  blockedCat: rule('blockedCat', 'A cat that faces water'),
  meeting: rule('meeting', 'Whose move can end in a meal'),
  cheese: rule('cheese', 'Whether cheese is used up'),
  hunger: rule('hunger', 'Rounds survived without food'),
};
