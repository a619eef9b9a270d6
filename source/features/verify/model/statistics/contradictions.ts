import { sum } from '@/core/text/numbers';
import { pluralise, formatNumber } from '@/core/text/text';
import { isGround, neighboursOf } from '@/features/island/model/rules/cells';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Hypothesis } from '../predictions/predictions';
import { type Figures, visitsOn } from '../predictions/record';
import type { Study } from '../predictions/study';

/**
 * A simulation ends on its first visit to a bridge or to water. If a grid counts those visits at
 * all, they must therefore add up to the number of escapes and of drownings.
 */
function checkExitTotals(
  { zones, island }: Study,
  { outcomes }: Figures,
  grid: Float64Array,
): string[] {
  const [bridges, water] = [visitsOn(zones, grid, 'bridge'), visitsOn(zones, grid, 'water')];
  const { rows } = island;
  const edge = [rows[0], rows.at(-1), ...rows.map((row) => `${row[0]}${row.at(-1)}`)].join('');
  // If the edge has a tile other than water (0) or a bridge (2), a mouse can step off the map. It
  // then drowns without a visit to any tile.
  const canDrownOffMap = /[^02]/.test(edge);
  const errors: string[] = [];
  if (bridges > 0 && bridges !== outcomes.escaped) {
    errors.push(
      `In the grid the bridges add up to ${formatNumber(bridges)}, not to the ${pluralise(outcomes.escaped, 'escape')}.`,
    );
  }
  if (water > outcomes.drowned || (water > 0 && water < outcomes.drowned && !canDrownOffMap)) {
    errors.push(
      `In the grid the water adds up to ${formatNumber(water)}, not to the ${pluralise(outcomes.drowned, 'drowning')}.`,
    );
  }
  return errors;
}

/**
 * The fewest visits that a correct grid can contain. If all the tiles around the start are land,
 * every mouse that was not eaten made at least one step on land, and every program counts that
 * step.
 */
export function minVisits({ cells }: Study, { outcomes }: Figures, { hunger }: Rules): number {
  const firstSteps = neighboursOf(cells, cells.mouseStart).map((cell) => cells.tiles[cell]!);
  const isInland = hunger > 0 && firstSteps.every(isGround);
  return isInland ? outcomes.escaped + outcomes.drowned + outcomes.starved : 0;
}

/** The index of the first tile that has visits although no mouse can reach it, or -1. */
export const strayTile = ({ isInReach }: Study, grid: Float64Array): number =>
  grid.findIndex((visits, tile) => visits > 0 && isInReach[tile] === 0);

/**
 * Describes everything in the grid that is impossible, and not merely unlikely. These checks need
 * no statistics, so they work for any number of simulations.
 */
export function contradictions(study: Study, figures: Figures, hypothesis: Hypothesis): string[] {
  const { grid } = figures;
  if (!grid) return [];
  const errors = checkExitTotals(study, figures, grid);
  // The remaining checks assume correct moves and correct counting, which a slip may change.
  if (hypothesis.changes || hypothesis.miscounting) return errors;

  const stray = strayTile(study, grid);
  const { width } = study.cells;
  if (stray >= 0) {
    errors.push(
      `The grid has visits in row ${Math.floor(stray / width) + 1}, column ${(stray % width) + 1}, where no mouse can step.`,
    );
  }
  if (sum(grid) < minVisits(study, figures, hypothesis.rules)) {
    errors.push(
      `The grid has only ${pluralise(sum(grid), 'visit')} for ${pluralise(figures.simulations, 'simulation')}.`,
    );
  }
  return errors;
}
