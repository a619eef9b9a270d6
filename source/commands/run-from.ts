import { randomSeed } from '../host/entropy';
import type { Island } from '../island/island';
import { defaultRules, type Rules } from '../island/rules';
import type { Run } from '../island/write-results';
import type { Options } from './flags';

export const rulesFrom = ({ rules }: Options): Rules => ({ ...defaultRules, ...rules });

export function runFrom(island: Island, options: Options): Run {
  const { seed = randomSeed(), runs = island.runs } = options;
  return { island, rules: rulesFrom(options), seed, runs };
}
