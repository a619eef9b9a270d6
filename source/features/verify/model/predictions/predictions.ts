import { memoize } from '@/core/state/memoize';
import { hasChain } from '@/features/island/model/odds/chain';
import { type Odds, solve } from '@/features/island/model/odds/solve';
import { estimateWork, solverLimits } from '@/features/island/model/odds/workload';
import type { Cells } from '@/features/island/model/rules/cells';
import type { Arena } from '@/features/island/model/rules/round';
import { type Reading, type Rulebook, rulebookOf } from '@/features/island/model/rules/rulebook';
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

/**
 * A guess at how the program that wrote a file works: its reading of the rules, and perhaps a slip.
 * A slip either `changes` the rulebook or is a `miscounting` of the grid.
 */
export type Hypothesis = {
  readonly rules: Reading;
  readonly changes?: Partial<Rulebook>;
  readonly miscounting?: Miscounting;
};

/** The expected results of one hypothesis. Each is computed on first use, and then cached. */
export type Predictions = {
  /** A quick estimate from a few thousand simulations, which rules out most hypotheses. */
  readonly rough: () => RoughPrediction;
  /** The exact result if that is affordable, or else a sample that suits a file of this size. */
  readonly precise: (simulations: number) => Prediction;
  readonly covariance: (simulations: number, way: WayOfCounting) => Covariance;
  /** Like `precise`, but with the tiles grouped into the given zones. It is not cached. */
  readonly inZones: (zones: Zones, simulations: number) => Prediction;
};

/**
 * The work allowed for each kind of hypothesis. A sample is `times` as large as the file, up to
 * `rounds` rounds in all, and the solver may take `steps` steps. Work is not measured in seconds,
 * so that verdicts are the same on every machine.
 */
export const efforts = {
  firstReading: { times: 10, rounds: 60e6, steps: solverLimits.steps },
  reading: { times: 5, rounds: 20e6, steps: 200e6 },
  slip: { times: 3, rounds: 10e6, steps: 100e6 },
  /** Used when the mean is exact, so that the sample is only needed for the covariance. */
  covariance: { times: 1, rounds: 5e6, steps: 0 },
};

type Effort = (typeof efforts)[keyof typeof efforts];

/** This many steps of the solver count as the same work as one simulated round. */
const stepsPerRound = 8;
/** The solver is always allowed this many steps, even if a sample would be less work. */
const cheapSteps = 10e6;

/** Rounds a file's size up to a power of ten, so that files of similar size share their samples. */
const sizeClass = (simulations: number): number => 10 ** Math.ceil(Math.log10(simulations));

/** What all the hypotheses about one island share. */
type Setting = {
  readonly cells: Cells;
  readonly zones: Zones;
  /** False if the island has too many tiles to solve, which saves a slow check per hypothesis. */
  readonly mayBeSolved: boolean;
  readonly addWork: (rounds: number) => void;
};

export function predict(
  { cells, zones, mayBeSolved, addWork }: Setting,
  { rules, changes, miscounting }: Hypothesis,
  effort: Effort,
): Predictions {
  // With spread syntax, V8 would give each of these objects its own shape, and slow the sampler.
  const rulebook = Object.assign(rulebookOf(rules), changes);
  const arena: Arena = Object.assign({}, cells, { rulebook });

  const samplerIn = (within: Zones): Sampler =>
    createSampler(arena, within, miscounting, rules.countsRounds);

  const rough = memoize((): RoughPrediction => {
    const prediction = sampleRoughly(samplerIn(zones), zones);
    addWork(prediction.rounds * prediction.sampleSize);
    return prediction;
  });

  const exactOdds = memoize((fileSize: number): Odds | undefined => {
    if (!mayBeSolved || miscounting || !hasChain(rulebook)) return undefined;
    // The first reading is solved whenever possible, and the others only if sampling is no cheaper.
    const samplingCost = effort.times * fileSize * rough().rounds * stepsPerRound;
    const stepsWorthTaking =
      effort === efforts.firstReading ? Infinity : Math.max(samplingCost, cheapSteps);
    const work = estimateWork(arena, arena.mouseStart, Math.min(effort.steps, stepsWorthTaking));
    if ('refusal' in work) return undefined;
    // The tolerance is a fiftieth of the file's standard error, so it cannot affect the verdict.
    const solution = solve(arena, 0.01 / Math.sqrt(fileSize), effort.steps);
    addWork(work.steps / stepsPerRound);
    return 'odds' in solution ? solution.odds : undefined;
  });

  const sampled = memoize((fileSize: number): Sample => {
    const { rounds } = rough();
    const sampleEffort = exactOdds(fileSize) ? efforts.covariance : effort;
    const { count, size } = planSample(fileSize, rounds, sampleEffort);
    addWork(count * size * rounds);
    const play = samplerIn(zones);
    return { batches: Array.from({ length: count }, () => playBatch(play, zones, size)), size };
  });

  function inZones(within: Zones, simulations: number): Prediction {
    const fileSize = sizeClass(simulations);
    const odds = exactOdds(fileSize);
    if (odds) return predictionOf(recordOfOdds(within, odds, rules.countsRounds), Infinity);
    if (within === zones) return meanOf(sampled(fileSize));
    const { count, size } = planSample(fileSize, rough().rounds, efforts.covariance);
    const batch = playBatch(samplerIn(within), within, count * size);
    return meanOf({ batches: [batch], size: count * size });
  }

  const covarianceAt = memoize(
    (nearSize: number, fileSize: number, last: WayOfCounting['last']) => {
      const { batches, size } = sampled(fileSize);
      const vectors = batches.map((batch) => vectorOfRecord(zones, batch, { last }));
      const found = estimateCovariance(vectors, size, nearSize);
      addWork((found.batches * found.directions.length ** 2) / stepsPerRound);
      return found;
    },
  );
  const preciseAt = memoize((fileSize: number) => inZones(zones, fileSize));

  return {
    rough,
    precise: (simulations) => preciseAt(sizeClass(simulations)),
    // The size is rounded to two digits, so that files of almost the same size share an estimate.
    covariance: (simulations, { last }) =>
      covarianceAt(Number(simulations.toPrecision(2)), sizeClass(simulations), last),
    inZones,
  };
}
