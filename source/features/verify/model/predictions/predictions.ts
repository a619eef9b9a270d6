import { memoize } from '@/core/state/memoize';
import { hasChain } from '@/features/island/model/odds/chain';
import { type Odds, solve } from '@/features/island/model/odds/solve';
import { sizeUp, solverLimits } from '@/features/island/model/odds/workload';
import type { Cells } from '@/features/island/model/rules/cells';
import type { Arena } from '@/features/island/model/rules/round';
import { type Reading, type Rulebook, rulebookOf } from '@/features/island/model/rules/rulebook';
import { withMoveTables } from '@/features/island/model/simulation/board';
import { type Covariance, estimateCovariance } from '../statistics/covariance';
import { recordOfOdds, vectorOfRecord, type WayOfCounting } from './record';
import {
  createSampler,
  meanOf,
  type Miscounting,
  planSample,
  playBatch,
  type Prediction,
  predictionOf,
  type RoughPrediction,
  type Sample,
  type Sampler,
  sampleRoughly,
} from './sampler';
import type { Zones } from './zones';

/** A program that may have written a file: a reading of the rules, and perhaps a slip. */
export type Hypothesis = {
  readonly rules: Reading;
  readonly changes?: Partial<Rulebook>;
  readonly miscounting?: Miscounting;
};

/** What one hypothesis predicts. Each answer is worked out when first asked for, and then kept. */
export type Predictions = {
  /** From a few thousand simulations: enough to rule most hypotheses out. */
  readonly rough: () => RoughPrediction;
  /** Exact where that is cheap enough, and otherwise from a sample that suits the file's size. */
  readonly sharp: (simulations: number) => Prediction;
  readonly covariance: (simulations: number, way: WayOfCounting) => Covariance;
  /** As `sharp`, in other zones. It is not kept. */
  readonly inZones: (zones: Zones, simulations: number) => Prediction;
};

/** How far a sample outnumbers the file, and the most rounds and solver steps that are spent. */
export const efforts = {
  firstReading: { times: 10, rounds: 60e6, steps: solverLimits.steps },
  reading: { times: 5, rounds: 20e6, steps: 200e6 },
  slip: { times: 3, rounds: 10e6, steps: 100e6 },
  /** The mean is exact, and the sample gives only the covariance. */
  covariance: { times: 1, rounds: 5e6, steps: 0 },
};

export type Effort = (typeof efforts)['slip'];

/**
 * Work is counted in rounds played, which unlike time is the same on every machine. This converts
 * solver steps.
 */
const stepsPerRound = 8;
const cheapSteps = 10e6;

/** Files of about one size share their samples. */
const sizeClass = (simulations: number): number => 10 ** Math.ceil(Math.log10(simulations));

/** What the hypotheses about one island have in common. */
type Setting = {
  readonly cells: Cells;
  readonly zones: Zones;
  /** False where the island is plainly past the solver's limits, which take long to look up. */
  readonly mayBeSolved: boolean;
  readonly spend: (rounds: number) => void;
};

export function predict(
  { cells, zones, mayBeSolved, spend }: Setting,
  { rules, changes, miscounting }: Hypothesis,
  effort: Effort,
): Predictions {
  // Spread syntax would give each hypothesis a shape of its own in V8, which slows the sampler.
  const rulebook = Object.assign(rulebookOf(rules), changes);
  const arena: Arena = Object.assign({}, cells, { rulebook });

  const samplerIn = (within: Zones): Sampler =>
    createSampler(arena, within, miscounting, rules.countsRounds);

  const rough = memoize((): RoughPrediction => {
    const prediction = sampleRoughly(samplerIn(zones), zones);
    spend(prediction.rounds * prediction.lives);
    return prediction;
  });

  const exactly = memoize((upTo: number): Odds | undefined => {
    if (!mayBeSolved || miscounting || !hasChain(rulebook)) return undefined;
    const bySampling = effort.times * upTo * rough().rounds * stepsPerRound;
    const worthwhile =
      effort === efforts.firstReading ? Infinity : Math.max(bySampling, cheapSteps);
    const work = sizeUp(arena, arena.mouseStart, Math.min(effort.steps, worthwhile));
    if ('refusal' in work) return undefined;
    // A fiftieth of the counts' own noise is as exact as the odds need to be.
    const solution = solve(withMoveTables(arena), 0.01 / Math.sqrt(upTo), effort.steps);
    spend(work.steps / stepsPerRound);
    return 'odds' in solution ? solution.odds : undefined;
  });

  const sampled = memoize((upTo: number): Sample => {
    const { rounds } = rough();
    const { count, size } = planSample(upTo, rounds, exactly(upTo) ? efforts.covariance : effort);
    spend(count * size * rounds);
    const play = samplerIn(zones);
    return { batches: Array.from({ length: count }, () => playBatch(play, zones, size)), size };
  });

  function inZones(within: Zones, simulations: number): Prediction {
    const upTo = sizeClass(simulations);
    const odds = exactly(upTo);
    if (odds) return predictionOf(recordOfOdds(within, odds), Infinity);
    if (within === zones) return meanOf(sampled(upTo));
    const { count, size } = planSample(upTo, rough().rounds, efforts.covariance);
    const batch = playBatch(samplerIn(within), within, count * size);
    return meanOf({ batches: [batch], size: count * size });
  }

  const covarianceAt = memoize((about: number, upTo: number, last: WayOfCounting['last']) => {
    const { batches, size } = sampled(upTo);
    const vectors = batches.map((batch) => vectorOfRecord(zones, batch, { last }));
    const found = estimateCovariance(vectors, size, about);
    spend((found.batches * found.directions.length ** 2) / stepsPerRound);
    return found;
  });
  const sharpAt = memoize((upTo: number) => inZones(zones, upTo));

  return {
    rough,
    sharp: (simulations) => sharpAt(sizeClass(simulations)),
    covariance: (simulations, { last }) =>
      covarianceAt(Number(simulations.toPrecision(2)), sizeClass(simulations), last),
    inZones,
  };
}
