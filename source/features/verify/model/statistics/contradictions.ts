import { sum } from '@/core/text/numbers';
import { counted, grouped } from '@/core/text/text';
import { isGround, neighboursOf } from '@/features/island/model/rules/cells';
import type { Rules } from '@/features/island/model/rules/rules';
import type { Hypothesis } from '../predictions/predictions';
import { type Figures, visitsOn } from '../predictions/record';
import type { Study } from '../predictions/study';

function exitFaults({ zones, island }: Study, { outcomes }: Figures, grid: Float64Array): string[] {
  const [bridges, water] = [visitsOn(zones, grid, 'bridge'), visitsOn(zones, grid, 'water')];
  const { rows } = island;
  const edge = [rows[0], rows.at(-1), ...rows.map((row) => `${row[0]}${row.at(-1)}`)].join('');
  const canDrownOffMap = /[^02]/.test(edge);
  const faults: string[] = [];
  if (bridges > 0 && bridges !== outcomes.escaped) {
    faults.push(
      `In the grid the bridges add up to ${grouped(bridges)}, not to the ${counted(outcomes.escaped, 'escape')}.`,
    );
  }
  if (water > outcomes.drowned || (water > 0 && water < outcomes.drowned && !canDrownOffMap)) {
    faults.push(
      `In the grid the water adds up to ${grouped(water)}, not to the ${counted(outcomes.drowned, 'drowning')}.`,
    );
  }
  return faults;
}

/** A mouse that outlives its first step has a visit to show for it, under any way of counting. */
export function leastVisits({ cells }: Study, { outcomes }: Figures, { hunger }: Rules): number {
  const firstSteps = neighboursOf(cells, cells.mouseStart).map((cell) => cells.tiles[cell]!);
  const isInland = hunger > 0 && firstSteps.every(isGround);
  return isInland ? outcomes.escaped + outcomes.drowned + outcomes.starved : 0;
}

/** The first tile with visits that no mouse can step on, or -1. */
export const strayTile = ({ isInReach }: Study, grid: Float64Array): number =>
  grid.findIndex((visits, tile) => visits > 0 && isInReach[tile] === 0);

/** What is not just unlikely in a grid but impossible, however few the simulations. */
export function contradictions(study: Study, figures: Figures, hypothesis: Hypothesis): string[] {
  const { grid } = figures;
  if (!grid) return [];
  const faults = exitFaults(study, figures, grid);
  if (hypothesis.changes || hypothesis.miscounting) return faults;

  const stray = strayTile(study, grid);
  const { width } = study.cells;
  if (stray >= 0) {
    faults.push(
      `The grid has visits in row ${Math.floor(stray / width) + 1}, column ${(stray % width) + 1}, where no mouse can step.`,
    );
  }
  if (sum(grid) < leastVisits(study, figures, hypothesis.rules)) {
    faults.push(
      `The grid has only ${counted(sum(grid), 'visit')} for ${counted(figures.simulations, 'simulation')}.`,
    );
  }
  return faults;
}
