import { Tile } from '../map/island';
import { byTile } from '../rules/cells';
import type { Arena } from '../rules/round';
import { createChain, pairsWithCatAtStart } from './chain';
import { backwardPass } from './backward-pass';
import { type Refusal, solverLimits, tooSlow } from './workload';

/** The chance of escape for a mouse that starts on each tile, or NaN where it cannot start. */
export type EscapeMap = { readonly escapeFrom: Float64Array } | Refusal;

export function escapeMap(arena: Arena): EscapeMap {
  const { tiles, catStart } = arena;
  const isStart = (cell: number): boolean => tiles[cell] === Tile.land && cell !== catStart;
  const chances = new Float64Array(tiles.length).fill(NaN);
  let stepsLeft = solverLimits.steps;
  // Each connected piece of ground is a separate chain, and one backward pass covers all its tiles.
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isStart(cell) || !Number.isNaN(chances[cell])) continue;
    const chain = createChain(arena, cell, stepsLeft);
    if ('refusal' in chain) return chain;
    const fromAnywhere = backwardPass(chain, 'escaped', pairsWithCatAtStart(chain));
    if (!fromAnywhere) return tooSlow(chain);
    chain.mouseCells.forEach((start, row) => {
      if (isStart(start)) chances[start] = fromAnywhere[row * chain.columns + chain.catStart]!;
    });
    stepsLeft -= chain.steps + tiles.length;
  }
  return { escapeFrom: byTile(arena, (cell) => chances[cell]!) };
}
