import { openStream, type Seed, streamKey } from '@/core/state/random';
import { sum } from '@/core/text/numbers';
import { Tile } from '../map/island';
import { byTile } from '../rules/cells';
import { isSheltered } from '../rules/round';
import { type Board, catChoices, mouseChoices, mouseMove } from './board';
import * as draws from './draws';
import { byEnding, type Ending, endings, type Tally, type Totals } from './tally';

/** Lives of up to 1,024 rounds are counted in an array of fixed size. */
const shortResults = 1024 * endings.length;

/** Counts simulations by result. A result is 4 × (the last round, from 0) + the ending's index. */
function createEndingsTable(): { add: (result: number) => void; totals: () => Totals } {
  // A growing array slows the kernel by a tenth, so it is only used for unusually long lives.
  const short = new Float64Array(shortResults);
  const long: number[] = [];
  return {
    add(result) {
      if (result < short.length) short[result]!++;
      else long[result] = (long[result] ?? 0) + 1;
    },
    totals() {
      const outcomes = new Float64Array(endings.length);
      const last = Math.max(short.findLastIndex(Boolean), long.length - 1);
      const lifetimes = new Float64Array((last >> 2) + 1);
      for (let result = 0; result <= last; result++) {
        const count = short[result] ?? long[result] ?? 0;
        outcomes[result & 3]! += count;
        lifetimes[result >> 2]! += count;
      }
      return { outcomes: byEnding((_, index) => outcomes[index]!), lifetimes };
    },
  };
}

/** Runs simulations in bulk and keeps their totals. A range includes both of its ends. */
export type Kernel = {
  /** If a simulation has the ending `sought`, this stops there and returns its number. */
  readonly run: (first: number, last: number, sought?: Ending) => number | undefined;
  readonly totals: () => Totals;
  readonly tally: () => Tally;
};

/**
 * A fast version of `playRound` that works on typed arrays and allocates nothing during a round. A
 * property test checks that both give the same result for every simulation.
 */
export function createKernel(board: Board, seed: Seed): Kernel {
  const { tiles, mouseMoves, catMoves, mouseStart, catStart, rulebook } = board;
  // These are local because V8 compiles a closure's constants in, but reloads imports at each use.
  const { mouseChoice, nextDigit, catChoice } = draws;
  const { water, cheese } = Tile;
  const { escaped, eaten, drowned, starved } = byEnding((_, index) => index);
  const catStride = catChoices / mouseChoices;
  const key = streamKey(seed);
  const { catchesWalkIns, cheeseRunsOut } = rulebook;
  const roundsPerMeal = rulebook.hunger + 1;
  const exposed = tiles.map((_, cell) => (isSheltered(board, cell) ? 0 : 1));
  const { add, totals } = createEndingsTable();
  /** Counting moves is faster than counting visits, as a move is known before the table lookup. */
  const movesTaken = new Float64Array(mouseMoves.length);
  /** The number of the last simulation that ate each cheese. This avoids a reset between them. */
  const eatenIn = new Float64Array(tiles.length);

  // The same round is written out three times, once for each round of a draw, because a loop is
  // about a tenth slower. Helper functions would use up V8's inlining budget, and the generator
  // would then be allocated on the heap. `mouse` and `cat` are cells times four, as in the board's
  // tables. `round` and `turn` are also times four, as in the result that this returns.
  function simulate(number: number): number {
    const stream = openStream(key, number);
    let mouse = mouseStart << 2;
    let cat = catStart << 2;
    let roundsLeft = roundsPerMeal;
    let round = 0;
    let turn: number;
    let ending: number;
    for (; ; round = (round + 12) | 0) {
      const draw = stream.next();

      turn = 0;
      let move = mouse | mouseChoice(draw, 0);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      // A negative move leads onto water, a bridge or cheese.
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) {
          ending = tiles[mouse >> 2] === water ? drowned : escaped;
          break;
        }
        // The extra 1 is subtracted again at the end of this round.
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (cheeseRunsOut) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && catchesWalkIns && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      let digits = nextDigit(draw);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) {
        ending = starved;
        break;
      }

      turn = 4;
      move = mouse | mouseChoice(draw, 1);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) {
          ending = tiles[mouse >> 2] === water ? drowned : escaped;
          break;
        }
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (cheeseRunsOut) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && catchesWalkIns && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      digits = nextDigit(digits);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) {
        ending = starved;
        break;
      }

      turn = 8;
      move = mouse | mouseChoice(draw, 2);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) {
          ending = tiles[mouse >> 2] === water ? drowned : escaped;
          break;
        }
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (cheeseRunsOut) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && catchesWalkIns && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      digits = nextDigit(digits);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && exposed[mouse >> 2] === 1) {
        ending = eaten;
        break;
      }
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) {
        ending = starved;
        break;
      }
    }
    // There is a single `return`, because V8 deoptimises the function on first reaching a rare one.
    return (round + turn) | ending;
  }

  return {
    run(first, last, sought) {
      const wanted = sought ? endings.indexOf(sought) : -1;
      for (let number = first; number <= last; number++) {
        const result = simulate(number);
        add(result);
        if ((result & 3) === wanted) return number;
      }
      return undefined;
    },
    totals,
    tally() {
      const simulations = sum(Object.values(totals().outcomes));
      const visits = new Float64Array(tiles.length).fill(simulations, mouseStart, mouseStart + 1);
      for (let move = 0; move < tiles.length * mouseChoices; move++) {
        const count = movesTaken[move]!;
        if (count > 0) visits[mouseMove(board, move >> 2, move & 3)]! += count;
      }
      return { simulations, ...totals(), visits: byTile(board, (cell) => visits[cell]!) };
    },
  };
}

export function tallyRange(board: Board, seed: Seed, first: number, last: number): Tally {
  const kernel = createKernel(board, seed);
  kernel.run(first, last);
  return kernel.tally();
}
