import { Tile } from '../map/island';
import { byTile } from '../rules/cells';
import type { Board } from '../simulation/board';
import { createChain, pairsWithCatAtStart } from './chain';
import { backwardPass } from './backward-pass';
import { type Refusal, estimateWork, solverLimits, tooSlow } from './workload';

/** The chance of escape for a mouse that starts on each tile, or NaN where it cannot start. */
export type EscapeMap = { readonly escapeFrom: Float64Array } | Refusal;

export function escapeMap(board: Board): EscapeMap {
  const { tiles, catStart } = board;
  const isStart = (cell: number): boolean => tiles[cell] === Tile.land && cell !== catStart;
  const chances = new Float64Array(tiles.length).fill(NaN);
  let stepsLeft = solverLimits.steps;
  // Each connected piece of ground is a separate chain, and one backward pass covers all its tiles.
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isStart(cell) || !Number.isNaN(chances[cell])) continue;
    const work = estimateWork(board, cell, stepsLeft);
    if ('refusal' in work) return work;
    const chain = createChain(board, work.mouseCells);
    const fromAnywhere = backwardPass(board, chain, work, 'escaped', pairsWithCatAtStart(chain));
    if (!fromAnywhere) return tooSlow(work);
    work.mouseCells.forEach((start, row) => {
      if (isStart(start)) chances[start] = fromAnywhere[row * chain.columns + chain.catStart]!;
    });
    stepsLeft -= work.steps + tiles.length;
  }
  return { escapeFrom: byTile(board, (cell) => chances[cell]!) };
}
