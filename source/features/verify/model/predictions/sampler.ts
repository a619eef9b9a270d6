// The sampler estimates what a program would produce by simulating it. It is slower than the
// kernel, but it can play by any rulebook, including the mistakes that the solver cannot handle. It
// also provides the covariance of the grid, for which there is no exact solution. It always uses
// the same random numbers, so a file gets the same verdict every time.
import { openStream, streamKey } from '@/core/state/random';
import { clamp } from '@/core/text/numbers';
import { offsetOf } from '@/features/island/model/rules/cells';
import {
  applyRound,
  type Arena,
  catOptions,
  type MutablePosition,
  type Position,
  startingPosition,
} from '@/features/island/model/rules/round';
import { byEnding, endings } from '@/features/island/model/simulation/tally';
import type { ExpectedShares } from '../statistics/counts';
import { lastStepsAt, recordLength, stepsAt } from './record';
import type { Zones } from './zones';

/** A mistake in how a program fills its grid. */
export type Miscounting = {
  /** The program also counts the cat's tile, at this point in the round. */
  readonly cat?: 'before its move' | 'after its move' | 'after a full round';
  /**
   * The program counts each tile at most once in a simulation. 'with the start' means that the
   * starting tile is already marked as seen before the first step.
   */
  readonly once?: 'with the start' | 'without the start';
};

/**
 * Plays one simulation, adds it to `record` (see `record.ts`), and returns its number of rounds.
 * Tests pass `from` to check the exact odds of a position other than the start.
 */
export type Sampler = (record: Uint32Array, from?: Position) => number;

/** In `catMoves`, each cell has one slot for the number of moves from it, and eight for them. */
const slotsPerCell = 9;

/** Turns 16 random bits into a whole number below `count`. */
const pick = (bits: number, count: number): number => Math.imul(bits, count) >>> 16;

export function createSampler(
  arena: Arena,
  zones: Zones,
  miscounting: Miscounting = {},
  countsRounds = false,
): Sampler {
  const { mouseSteps, carriedOver } = arena.rulebook;
  const { zoneOfCell } = zones;
  // Real simulations are numbered from 1, so stream 0 is independent of every results file.
  const stream = openStream(streamKey('0'), 0);
  const mouseOffsets = Int32Array.from(mouseSteps, (step) => offsetOf(arena, step));
  const lastSteps = lastStepsAt(zones);
  // This is filled on demand, since the cat never visits most of a large island.
  const catMoves = new Int32Array(arena.tiles.length * slotsPerCell);
  // For each cell, the number of the last simulation that counted it.
  const countedIn = miscounting.once && new Float64Array(arena.tiles.length);
  const countsCorrectly = !miscounting.cat && !miscounting.once;
  const position: MutablePosition = startingPosition(arena);
  let simulation = 0;

  function cacheCatMoves(cell: number): void {
    const options = catOptions(arena, cell);
    catMoves.set([options.length, ...options], cell * slotsPerCell);
  }

  function start({ mouse, cat, hunger, cheeseGone }: Position): void {
    position.mouse = mouse;
    if (!carriedOver.includes('cat')) position.cat = cat;
    if (!carriedOver.includes('hunger')) position.hunger = hunger;
    if (!carriedOver.includes('cheese')) position.cheeseGone = cheeseGone;
    simulation++;
    if (countedIn && miscounting.once === 'with the start') countedIn[mouse] = simulation;
  }

  function miscount(
    record: Uint32Array,
    visit: number,
    catFrom: number,
    catTo: number,
    survived: boolean,
  ): void {
    if (countedIn?.[position.mouse] !== simulation) record[visit]!++;
    if (countedIn) countedIn[position.mouse] = simulation;
    const countsCatTo =
      survived || (miscounting.cat === 'after its move' && position.cat === catTo);
    if (miscounting.cat === 'before its move') record[stepsAt + zoneOfCell[catFrom]!]!++;
    else if (miscounting.cat && countsCatTo) record[stepsAt + zoneOfCell[catTo]!]!++;
  }

  const usualStart = startingPosition(arena);
  return (record, from = usualStart) => {
    start(from);
    for (let rounds = 1; ; rounds++) {
      // The upper 16 bits choose the mouse's move, and the lower 16 the cat's.
      const draw = stream.next();
      const catBefore = position.cat;
      const slot = catBefore * slotsPerCell;
      if (catMoves[slot] === 0) cacheCatMoves(catBefore);
      const mouse = position.mouse + mouseOffsets[pick(draw >>> 16, mouseOffsets.length)]!;
      const cat = catMoves[slot + 1 + pick(draw & 0xffff, catMoves[slot]!)]!;
      const ending = applyRound(arena, position, mouse, cat);

      const zone = zoneOfCell[position.mouse]!;
      const visit = (ending === undefined ? stepsAt : lastSteps) + zone;
      if (!countsCorrectly) miscount(record, visit, catBefore, cat, ending === undefined);
      else if (position.mouse === mouse || countsRounds) record[visit]!++;
      else if (rounds > 1) {
        // The cat ate the mouse before it could move, so its previous step becomes its last step.
        record[stepsAt + zone]!--;
        record[visit]!++;
      }
      if (ending === undefined) continue;
      record[endings.indexOf(ending)]!++;
      return rounds;
    }
  };
}

/** `record` is the mean record of one simulation. */
export type Prediction = ExpectedShares & { readonly record: Float64Array };

/** `rounds` and `variance` are the mean and the variance of a simulation's length. */
export type RoughPrediction = Prediction & { readonly rounds: number; readonly variance: number };

/**
 * One record for each batch of `size` simulations. Batches are nearly independent even if a slip
 * carries state from one simulation to the next, so the covariance is estimated from them.
 */
export type Sample = { readonly batches: readonly Uint32Array[]; readonly size: number };

/** Sizes are in simulations. A rough sample stops early if it has played `maxRounds` rounds. */
const roughSample = { usualSize: 5000, minSize: 20, maxRounds: 1e6 };
const fullSample = { usualSize: 30_000, minSize: 200, usualBatches: 1200, maxBatches: 6000 };
/** The cost of starting a simulation, in rounds. */
const roundsPerStart = 3;

export function predictionOf(record: Float64Array, sampleSize: number): Prediction {
  return { record, sampleSize, chances: byEnding((_, index) => record[index]!) };
}

export function meanOf({ batches, size }: Sample): Prediction {
  const sampleSize = batches.length * size;
  const totals = new Float64Array(batches[0]!.length);
  for (const batch of batches) batch.forEach((count, at) => (totals[at]! += count));
  return predictionOf(
    totals.map((total) => total / sampleSize),
    sampleSize,
  );
}

export function sampleRoughly(play: Sampler, zones: Zones): RoughPrediction {
  const record = new Uint32Array(recordLength(zones));
  let [sampleSize, rounds, squares] = [0, 0, 0];
  const { usualSize, minSize, maxRounds } = roughSample;
  while (sampleSize < minSize || (sampleSize < usualSize && rounds < maxRounds)) {
    const length = play(record);
    sampleSize++;
    rounds += length;
    squares += length * length;
  }
  const variance = squares / sampleSize - (rounds / sampleSize) ** 2;
  return {
    ...meanOf({ batches: [record], size: sampleSize }),
    rounds: rounds / sampleSize,
    variance,
  };
}

/**
 * Chooses the number and the size of a sample's batches. It aims for `effort.times * fileSize`
 * simulations, within about `effort.rounds` rounds. `fileSize` has been rounded up to a power of
 * ten, so a batch of a tenth of that is never larger than the file.
 */
export function planSample(
  fileSize: number,
  meanRounds: number,
  effort: { readonly times: number; readonly rounds: number },
): { count: number; size: number } {
  const { usualSize, minSize, usualBatches, maxBatches } = fullSample;
  const wanted = Math.max(usualSize, effort.times * fileSize);
  const affordable = effort.rounds / (meanRounds + roundsPerStart);
  const sampleSize = Math.round(clamp(affordable, minSize, wanted));
  const size = Math.ceil(Math.min(sampleSize / usualBatches, fileSize / 10));
  return { count: Math.min(Math.ceil(sampleSize / size), maxBatches), size };
}

export function playBatch(play: Sampler, zones: Zones, size: number): Uint32Array {
  const record = new Uint32Array(recordLength(zones));
  for (let played = 0; played < size; played++) play(record);
  return record;
}
