import { Decimal } from 'decimal.js';
import { largest } from '@/core/text/numbers';
import { widthOfIsland } from '../map/island';
import { asGrid } from '../rules/cells';
import { rulesAsFlags } from '../rules/rules';
import type { Run } from './batch';
import { type ByEnding, endings, type Tally } from './tally';

const labels: ByEnding<string> = {
  escaped: 'Mouse Escapes:',
  eaten: 'Mouse Eaten:  ',
  drowned: 'Mouse Drowns: ',
  starved: 'Mouse Starves:',
};

/** The assignment asks for decimal arithmetic. Binary floats would round some halves wrongly. */
export function exactPercentage(count: number, total: number): Decimal {
  return new Decimal(count).times(100).dividedBy(total);
}

export function percentage(count: number, total: number): string {
  return `${exactPercentage(count, total).toFixed(2, Decimal.ROUND_HALF_UP)}%`;
}

/** Formats each row as a line of right-aligned columns of equal width. */
export function alignGrid(grid: readonly (readonly number[])[], places = 0): string[] {
  const width = largest(grid.map(largest)).toFixed(places).length;
  return grid.map((row) => row.map((value) => value.toFixed(places).padStart(width)).join(' '));
}

/** The text of the results file, in the format that the assignment prescribes. */
export function writeResults({ island, rules, seed }: Run, tally: Tally): string {
  const { simulations, outcomes, visits } = tally;
  const flags = rulesAsFlags(rules);
  return [
    `Map Name: ${island.name}`,
    `Number of Simulations: ${simulations}`,
    `Random Seed: ${seed}`,
    ...endings.map(
      (ending) =>
        `${labels[ending]} ${outcomes[ending]} | ${percentage(outcomes[ending], simulations)}`,
    ),
    'Tile Frequency Map:',
    'Each number represents the number of times the mouse visited the tile',
    ...alignGrid(asGrid(visits, widthOfIsland(island))),
    ...(flags ? [`House Rules: ${flags}`] : []),
    '',
  ].join('\n');
}
