import { clamp } from '../../core/text/numbers';
import { withMoveTables } from '../board';
import type { Cells } from '../cells';
import { hasChain } from '../odds/chain';
import { type Odds, solve } from '../odds/solve';
import { sizeUp, solverLimits } from '../odds/workload';
import type { Field } from '../round';
import { type Rulebook, rulebookOf } from '../rulebook';
import type { Rules } from '../rules';
import { byEnding } from '../tally';
import type { ExpectedShares } from './counts';
import { recordLength, recordOfOdds, vectorOfRecord, type WayOfCounting } from './record';
import { remembering } from './remembering';
import { createSampler, type Miscounting } from './sampler';
import { type Spread, spreadOf } from './spread';
import type { Zones } from './zones';

/** A program that may have written a file: a reading of the rules, and perhaps a slip. */
export type Hypothesis = {
  readonly rules: Rules;
  readonly changes?: Partial<Rulebook>;
  readonly miscounting?: Miscounting;
};

/** `record` is the mean of a simulation. */
export type Prediction = ExpectedShares & { readonly record: Float64Array };

export type RoughPrediction = Prediction & { readonly rounds: number; readonly variance: number };

/** What one hypothesis predicts. Each answer is worked out when first asked for, and then kept. */
export type Predictions = {
  /** From a few thousand simulations: enough to rule most hypotheses out. */
  readonly rough: () => RoughPrediction;
  /** Exact where that is cheap enough, and otherwise from a sample that suits the file's size. */
  readonly sharp: (simulations: number) => Prediction;
  readonly spread: (simulations: number, way: WayOfCounting) => Spread;
  /** As `sharp`, in other zones. It is not kept. */
  readonly inZones: (zones: Zones, simulations: number) => Prediction;
};

/** How far a sample outnumbers the file, and the most rounds and solver steps that are spent. */
export const efforts = {
  firstReading: { times: 10, rounds: 60e6, steps: solverLimits.steps },
  reading: { times: 5, rounds: 20e6, steps: 200e6 },
  slip: { times: 3, rounds: 10e6, steps: 100e6 },
  /** The mean is exact, and the sample gives only the spread. */
  spread: { times: 1, rounds: 5e6, steps: 0 },
};

export type Effort = (typeof efforts)['slip'];

const rough = { lives: 5000, leastLives: 20, rounds: 1e6 };
const sample = { leastLives: 30_000, fewestLives: 200, batches: 1200 };
/** Work is counted in rounds played, which unlike time is the same on every machine. */
const stepsPerRound = 8;
const roundsPerStart = 3;

/** Files of about one size share their samples. */
const sizeClass = (simulations: number): number => 10 ** Math.ceil(Math.log10(simulations));

function predictionOf(record: Float64Array, lives: number): Prediction {
  const mean = lives === Infinity ? record : record.map((total) => total / lives);
  return { record: mean, lives, chances: byEnding((_, index) => mean[index]!) };
}

export function predict(
  { cells, zones, spend }: { cells: Cells; zones: Zones; spend: (rounds: number) => void },
  { rules, changes, miscounting }: Hypothesis,
  effort: Effort,
): Predictions {
  const field: Field = { ...cells, rulebook: { ...rulebookOf(rules), ...changes } };
  const [roughs, solutions] = [remembering<RoughPrediction>(), remembering<Odds | undefined>()];
  const samples = remembering<{ batches: Uint32Array[]; size: number }>();
  const [sharps, spreads] = [remembering<Prediction>(), remembering<Spread>()];

  const roughly = (): RoughPrediction =>
    roughs(0, () => {
      const play = createSampler(field, zones, miscounting);
      const record = new Uint32Array(recordLength(zones));
      let [lives, rounds, squares] = [0, 0, 0];
      for (; lives < (rounds < rough.rounds ? rough.lives : rough.leastLives); lives++) {
        const length = play(record);
        rounds += length;
        squares += length * length;
      }
      spend(rounds);
      const variance = squares / lives - (rounds / lives) ** 2;
      return {
        ...predictionOf(Float64Array.from(record), lives),
        rounds: rounds / lives,
        variance,
      };
    });

  const exactly = (simulations: number): Odds | undefined =>
    solutions(sizeClass(simulations), () => {
      if (miscounting || !hasChain(field.rulebook)) return undefined;
      const bySampling = effort.times * sizeClass(simulations) * roughly().rounds * stepsPerRound;
      const isWorthIt = effort === efforts.firstReading ? Infinity : Math.max(bySampling, 10e6);
      const work = sizeUp(field, field.mouseStart, Math.min(effort.steps, isWorthIt));
      if ('refusal' in work) return undefined;
      // A fiftieth of the counts' own noise is as exact as the odds need to be.
      const tolerance = 0.01 / Math.sqrt(sizeClass(simulations));
      const solution = solve(withMoveTables(field), tolerance, effort.steps);
      spend(work.steps / stepsPerRound);
      return 'odds' in solution ? solution.odds : undefined;
    });

  function livesFor(simulations: number, { times, rounds }: Effort): number {
    const wanted = Math.max(sample.leastLives, times * sizeClass(simulations));
    return Math.round(
      clamp(rounds / (roughly().rounds + roundsPerStart), sample.fewestLives, wanted),
    );
  }

  function playBatches(within: Zones, count: number, size: number): Uint32Array[] {
    const play = createSampler(field, within, miscounting);
    return Array.from({ length: count }, () => {
      const record = new Uint32Array(recordLength(within));
      let rounds = 0;
      for (let life = 0; life < size; life++) rounds += play(record);
      spend(rounds);
      return record;
    });
  }

  /** Batches also absorb what one simulation hands on to the next. None is larger than a file. */
  const sampled = (simulations: number): { batches: Uint32Array[]; size: number } =>
    samples(sizeClass(simulations), () => {
      const lives = livesFor(simulations, exactly(simulations) ? efforts.spread : effort);
      const size = Math.ceil(Math.min(lives / sample.batches, sizeClass(simulations) / 10));
      const count = Math.min(Math.ceil(lives / size), 5 * sample.batches);
      return { batches: playBatches(zones, count, size), size };
    });

  function inZones(within: Zones, simulations: number): Prediction {
    const odds = exactly(simulations);
    if (odds) return predictionOf(recordOfOdds(within, odds), Infinity);
    const lives = livesFor(simulations, efforts.spread);
    const { batches, size } =
      within === zones
        ? sampled(simulations)
        : { batches: playBatches(within, 1, lives), size: lives };
    const record = new Float64Array(recordLength(within));
    for (const batch of batches) batch.forEach((count, at) => (record[at]! += count));
    return predictionOf(record, batches.length * size);
  }

  return {
    rough: roughly,
    inZones,
    sharp: (simulations) => sharps(sizeClass(simulations), () => inZones(zones, simulations)),
    spread(simulations, way) {
      const about = Number(simulations.toPrecision(2));
      return spreads([about, sizeClass(simulations), way.last], () => {
        const { batches, size } = sampled(simulations);
        const vectors = batches.map((batch) => vectorOfRecord(zones, batch, way));
        const spread = spreadOf(vectors, size, about);
        spend((spread.batches * spread.directions.length ** 2) / 8);
        return spread;
      });
    },
  };
}
