import { clamp } from '@/core/text/numbers';
import { byEnding } from '@/features/island/model/simulation/tally';
import type { ExpectedShares } from '../statistics/counts';
import { recordLength } from './record';
import type { Sampler } from './sampler';
import type { Zones } from './zones';

/** `record` is the mean of a simulation. */
export type Prediction = ExpectedShares & { readonly record: Float64Array };

/** With the mean and the variance of a life's rounds. */
export type RoughPrediction = Prediction & { readonly rounds: number; readonly variance: number };

/** The records of batches of `size` simulations, which absorb what one hands on to the next. */
export type Sample = { readonly batches: readonly Uint32Array[]; readonly size: number };

/** How far a sample outnumbers the file, within a number of rounds. */
export type SampleEffort = { readonly times: number; readonly rounds: number };

const rough = { lives: 5000, fewestLives: 20, rounds: 1e6 };
const full = { usualLives: 30_000, fewestLives: 200, batches: 1200 };
/** What starting a simulation costs, in rounds. */
const roundsPerStart = 3;

export function predictionOf(record: Float64Array, lives: number): Prediction {
  return { record, lives, chances: byEnding((_, index) => record[index]!) };
}

export function meanOf({ batches, size }: Sample): Prediction {
  const lives = batches.length * size;
  const totals = new Float64Array(batches[0]!.length);
  for (const batch of batches) batch.forEach((count, at) => (totals[at]! += count));
  return predictionOf(
    totals.map((total) => total / lives),
    lives,
  );
}

export function sampleRoughly(play: Sampler, zones: Zones): RoughPrediction {
  const record = new Uint32Array(recordLength(zones));
  let [lives, rounds, squares] = [0, 0, 0];
  for (; lives < (rounds < rough.rounds ? rough.lives : rough.fewestLives); lives++) {
    const length = play(record);
    rounds += length;
    squares += length * length;
  }
  const variance = squares / lives - (rounds / lives) ** 2;
  return { ...meanOf({ batches: [record], size: lives }), rounds: rounds / lives, variance };
}

/** The batches to play for files of up to this many simulations. None is larger than a file. */
export function planSample(
  simulations: number,
  meanRounds: number,
  effort: SampleEffort,
): { count: number; size: number } {
  const wanted = Math.max(full.usualLives, effort.times * simulations);
  const lives = Math.round(
    clamp(effort.rounds / (meanRounds + roundsPerStart), full.fewestLives, wanted),
  );
  const size = Math.ceil(Math.min(lives / full.batches, simulations / 10));
  return { count: Math.min(Math.ceil(lives / size), 5 * full.batches), size };
}

export function playBatch(play: Sampler, zones: Zones, size: number): Uint32Array {
  const record = new Uint32Array(recordLength(zones));
  for (let life = 0; life < size; life++) play(record);
  return record;
}
