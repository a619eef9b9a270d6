import { openStream, streamKey } from '@/core/state/random';
import { clamp } from '@/core/text/numbers';
import { offsetOf } from '@/features/island/model/rules/cells';
import {
  applyRound,
  type Arena,
  catOptions,
  type MovingPosition,
  type Position,
  startingPosition,
} from '@/features/island/model/rules/round';
import { byEnding, endings } from '@/features/island/model/simulation/tally';
import type { ExpectedShares } from '../statistics/counts';
import { lastStepsAt, recordLength, stepsAt } from './record';
import type { Zones } from './zones';

/** How a program departs from adding the mouse's tile to the grid at every step. */
export type Miscounting = {
  readonly cat?: 'before its move' | 'after its move' | 'after a full round';
  /** A tile counts once a simulation. The start may have had its turn before the first step. */
  readonly once?: 'with the start' | 'without the start';
};

/** Plays one more simulation, adds it to a record, and returns its number of rounds. */
export type Sampler = (record: Uint32Array, from?: Position) => number;

/** The number of the cat's moves from a cell, then the moves. */
const slotsPerCell = 9;

/** One of `count`, by 16 random bits. */
const pick = (bits: number, count: number): number => Math.imul(bits, count) >>> 16;

/** Simulations under any rulebook. Stream 0 is one that no results file has come from. */
export function createSampler(
  arena: Arena,
  zones: Zones,
  miscounting: Miscounting = {},
  countsRounds = false,
): Sampler {
  const { mouseSteps, carriedOver } = arena.rulebook;
  const { zoneOfCell } = zones;
  const stream = openStream(streamKey('0'), 0);
  const mouseOffsets = Int32Array.from(mouseSteps, (step) => offsetOf(arena, step));
  const lastSteps = lastStepsAt(zones);
  // Filled as the cat comes to each cell, since most of a large island is never seen.
  const catMoves = new Int32Array(arena.tiles.length * slotsPerCell);
  const countedIn = miscounting.once && new Float64Array(arena.tiles.length);
  const countsRightly = !miscounting.cat && !miscounting.once;
  const position: MovingPosition = startingPosition(arena);
  let life = 0;

  function learnMoves(cell: number): void {
    const options = catOptions(arena, cell);
    catMoves.set([options.length, ...options], cell * slotsPerCell);
  }

  function start({ mouse, cat, hunger, cheeseGone }: Position): void {
    position.mouse = mouse;
    if (!carriedOver.includes('cat')) position.cat = cat;
    if (!carriedOver.includes('hunger')) position.hunger = hunger;
    if (!carriedOver.includes('cheese')) position.cheeseGone = cheeseGone;
    life++;
    if (countedIn && miscounting.once === 'with the start') countedIn[mouse] = life;
  }

  function miscount(
    record: Uint32Array,
    visit: number,
    catFrom: number,
    catTo: number,
    lives: boolean,
  ): void {
    if (countedIn?.[position.mouse] !== life) record[visit]!++;
    if (countedIn) countedIn[position.mouse] = life;
    const hasMoved = lives || (miscounting.cat === 'after its move' && position.cat === catTo);
    if (miscounting.cat === 'before its move') record[stepsAt + zoneOfCell[catFrom]!]!++;
    else if (miscounting.cat && hasMoved) record[stepsAt + zoneOfCell[catTo]!]!++;
  }

  const usualStart = startingPosition(arena);
  return (record, from = usualStart) => {
    start(from);
    for (let rounds = 1; ; rounds++) {
      const draw = stream.next();
      const catBefore = position.cat;
      const slot = catBefore * slotsPerCell;
      if (catMoves[slot] === 0) learnMoves(catBefore);
      const mouse = position.mouse + mouseOffsets[pick(draw >>> 16, mouseOffsets.length)]!;
      const cat = catMoves[slot + 1 + pick(draw & 0xffff, catMoves[slot]!)]!;
      const ending = applyRound(arena, position, mouse, cat);

      const zone = zoneOfCell[position.mouse]!;
      const visit = (ending === undefined ? stepsAt : lastSteps) + zone;
      if (!countsRightly) miscount(record, visit, catBefore, cat, ending === undefined);
      else if (position.mouse === mouse || countsRounds) record[visit]!++;
      else if (rounds > 1) {
        // The cat moved first and ate the mouse, so the step of the round before was its last.
        record[stepsAt + zone]!--;
        record[visit]!++;
      }
      if (ending === undefined) continue;
      record[endings.indexOf(ending)]!++;
      return rounds;
    }
  };
}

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
