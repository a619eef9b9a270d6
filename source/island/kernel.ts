import { openStream, type Seed, streamKey } from '../core/state/random';
import { type Board, byTile, catChoices, mouseChoices, mouseMove } from './board';
import * as draws from './draws';
import { Tile } from './island';
import { type ByEnding, byEnding, type Ending, endings, type Tally } from './tally';

/** Runs simulations in bulk and keeps their totals. Ranges include both ends. */
export type Kernel = {
  /** Stops early at a simulation that ends as `sought`, and returns its number. */
  readonly run: (first: number, last: number, sought?: Ending) => number | undefined;
  readonly outcomes: () => ByEnding<number>;
  readonly tally: () => Tally;
};

/**
 * The one mutable place of the three games: `playRound` over typed arrays, with no allocation in a
 * round. A property test holds the two to the same result, simulation by simulation.
 */
export function createKernel(board: Board, seed: Seed): Kernel {
  const { tiles, mouseMoves, catMoves, mouseStart, catStart, rules } = board;
  // V8 folds a closure's constants into its machine code, but reloads a module's at every use.
  const { mouseChoice, nextDigit, catChoice } = draws;
  const { water, cheese, hole } = Tile;
  const { escaped, eaten, drowned, starved } = byEnding((_, index) => index);
  const catStride = catChoices / mouseChoices;
  const key = streamKey(seed);
  const meetsEitherWay = rules.meeting === 'either';
  const usesUpCheese = rules.cheese === 'once';
  const roundsPerMeal = rules.hunger + 1;
  const outcomes = new Float64Array(endings.length);
  /** How often each entry of `mouseMoves` was taken: counting needs no wait for where it leads. */
  const movesTaken = new Float64Array(mouseMoves.length);
  /** The simulation in which each cheese was last eaten, so that nothing is ever cleared. */
  const eatenIn = new Float64Array(tiles.length);

  // The three rounds of a draw are written out. As a loop they run far slower, and helpers use up
  // V8's budget for inlining, after which the generator is allocated. The animals' places are four
  // times their cells, as the move tables hold them.
  function simulate(number: number): number {
    const stream = openStream(key, number);
    let mouse = mouseStart << 2;
    let cat = catStart << 2;
    let roundsLeft = roundsPerMeal;
    for (;;) {
      const draw = stream.next();

      let move = mouse | mouseChoice(draw, 0);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) return tiles[mouse >> 2] === water ? drowned : escaped;
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (usesUpCheese) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && meetsEitherWay && tiles[mouse >> 2] !== hole) return eaten;
      let digits = nextDigit(draw);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && tiles[mouse >> 2] !== hole) return eaten;
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) return starved;

      move = mouse | mouseChoice(draw, 1);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) return tiles[mouse >> 2] === water ? drowned : escaped;
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (usesUpCheese) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && meetsEitherWay && tiles[mouse >> 2] !== hole) return eaten;
      digits = nextDigit(digits);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && tiles[mouse >> 2] !== hole) return eaten;
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) return starved;

      move = mouse | mouseChoice(draw, 2);
      movesTaken[move]!++;
      mouse = mouseMoves[move]!;
      if (mouse < 0) {
        mouse = ~mouse;
        if (tiles[mouse >> 2] !== cheese) return tiles[mouse >> 2] === water ? drowned : escaped;
        if (eatenIn[mouse >> 2] !== number) roundsLeft = roundsPerMeal + 1;
        if (usesUpCheese) eatenIn[mouse >> 2] = number;
      }
      if (mouse === cat && meetsEitherWay && tiles[mouse >> 2] !== hole) return eaten;
      digits = nextDigit(digits);
      cat = catMoves[(Math.imul(cat, catStride) + catChoice(digits)) | 0]!;
      if (mouse === cat && tiles[mouse >> 2] !== hole) return eaten;
      if ((roundsLeft = (roundsLeft - 1) | 0) === 0) return starved;
    }
  }

  const countOutcomes = (): ByEnding<number> => byEnding((_, index) => outcomes[index]!);

  return {
    run(first, last, sought) {
      const wanted = sought ? endings.indexOf(sought) : -1;
      for (let number = first; number <= last; number++) {
        const ending = simulate(number);
        outcomes[ending]!++;
        if (ending === wanted) return number;
      }
      return undefined;
    },
    outcomes: countOutcomes,
    tally() {
      const simulations = outcomes.reduce((total, count) => total + count);
      const visits = new Float64Array(tiles.length).fill(simulations, mouseStart, mouseStart + 1);
      for (let move = 0; move < tiles.length * mouseChoices; move++) {
        const count = movesTaken[move]!;
        if (count > 0) visits[mouseMove(board, move >> 2, move & 3)]! += count;
      }
      return {
        simulations,
        outcomes: countOutcomes(),
        visits: byTile(board, (cell) => visits[cell]!),
      };
    },
  };
}

export function tallyRange(board: Board, seed: Seed, first: number, last: number): Tally {
  const kernel = createKernel(board, seed);
  kernel.run(first, last);
  return kernel.tally();
}
