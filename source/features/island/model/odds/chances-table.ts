import { sum } from '@/core/text/numbers';
import { formatNumber } from '@/core/text/text';
import type { Arena, Outcome } from '../rules/round';
import { byEnding, type ByEnding } from '../simulation/tally';
import { allPairs, columnsIn, createChain, pairsInRun } from './chain';
import { backwardPass } from './backward-pass';
import { type Refusal, tooSlow } from './workload';

/** The exact odds from every position of a run, which the live view looks up in each round. */
export type ChancesTable = {
  /**
   * A flat array of five dimensions: set of eaten cheeses, rounds left, mouse's row, cat's slot and
   * ending. It is in shared memory, so that the solver's thread can return it without a copy.
   */
  readonly chances: Float32Array;
  readonly rowOfCell: ReadonlyMap<number, number>;
  /**
   * A slot is the cat's column in the chain. If the mouse's colour determines the cat's, half of
   * each row cannot occur. The columns of each colour are then numbered from 0, to save that space.
   */
  readonly slotOfCell: ReadonlyMap<number, number>;
  readonly slots: number;
  readonly cheeseCells: readonly number[];
  readonly hunger: number;
  /** A mouse with more rounds left than this has the same odds as one with this many. */
  readonly rounds: number;
};

/** The chance of drowning is not stored, since the four chances add up to 1. */
const stored = ['escaped', 'eaten', 'starved'] as const;
const maxMegabytes = 256;
/** A smaller chance than this is only the rounding error of single precision. */
const roundingError = 2e-7;

export function chancesTable(arena: Arena): { readonly table: ChancesTable } | Refusal {
  const chain = createChain(arena);
  if ('refusal' in chain) return chain;
  const { mouseCells, catCells, cheeseRows, cheeseLasts, rounds, colours, columns, split } = chain;
  const pairs = pairsInRun(chain);
  const spans = colours.map((colour) => columnsIn(chain, pairs, colour));
  const isHalved = pairs !== allPairs;
  const slots = isHalved ? Math.max(split, columns - split) : columns;

  const sets = cheeseLasts ? 1 : 2 ** cheeseRows.length;
  const layerSize = mouseCells.length * slots * stored.length;
  const bytes = sets * rounds * layerSize * Float32Array.BYTES_PER_ELEMENT;
  if (bytes > maxMegabytes * 2 ** 20) {
    return {
      refusal: `The chances from every position of this island take ${formatNumber(bytes / 2 ** 20)} MB, and the limit is ${maxMegabytes}.`,
    };
  }
  const chances = new Float32Array(new SharedArrayBuffer(bytes));
  const isSolved = stored.every((ending, index) =>
    backwardPass(chain, ending, pairs, (eaten, roundsLeft, all) =>
      spans.forEach(([from, to], row) => {
        const layer = eaten * rounds + roundsLeft - 1;
        let at = layer * layerSize + row * slots * stored.length + index;
        for (let column = from; column < to; column++, at += stored.length) {
          chances[at] = all[row * columns + column]!;
        }
      }),
    ),
  );
  if (!isSolved) return tooSlow(chain);
  const slotOf = (column: number): number =>
    isHalved && column >= split ? column - split : column;
  return {
    table: {
      chances,
      rowOfCell: chain.rowOfCell,
      slotOfCell: new Map(catCells.map((cell, column) => [cell, slotOf(column)])),
      slots,
      cheeseCells: cheeseRows.map((row) => mouseCells[row]!),
      hunger: arena.rulebook.hunger,
      rounds,
    },
  };
}

/** Looks up the odds of a mouse, at the start or after a round. */
export function chancesAt(table: ChancesTable, position: Outcome): ByEnding<number> {
  if (position.ending) return byEnding((ending) => Number(ending === position.ending));
  const { chances, rowOfCell, slotOfCell, slots, cheeseCells, rounds } = table;
  const set = sum(position.cheeseGone.map((cell) => 1 << cheeseCells.indexOf(cell)));
  const roundsLeft = Math.min(table.hunger + 1 - position.hunger, rounds);
  const layer = set * rounds + roundsLeft - 1;
  const row = layer * rowOfCell.size + rowOfCell.get(position.mouse)!;
  const at = (row * slots + (slotOfCell.get(position.cat) ?? 0)) * stored.length;
  const [escaped = 0, eaten = 0, starved = 0] = chances.subarray(at, at + stored.length);
  const drowned = 1 - escaped - eaten - starved;
  return { escaped, eaten, drowned: drowned < roundingError ? 0 : drowned, starved };
}
