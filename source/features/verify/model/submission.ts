import type { ProblemList } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import { sum } from '@/core/text/numbers';
import { counted, fold, grouped, quote } from '@/core/text/text';
import { type Island, sizeOfIsland, widthOfIsland } from '@/features/island/model/map/island';
import type { Reading } from '@/features/island/model/rules/rulebook';
import { changedRules, nameOfRules, withDefaults } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import { arithmeticFaults, dividesWholeNumbers, showsDecimals } from './arithmetic';
import type { Marking } from './diagnosis';
import type { Figures } from './predictions/record';
import { readingsOf } from './readings';
import type { Results } from './results/read-results';
import { transposed } from './slips/misprints';

/** A results file beside its map, with all that can be said before any odds are known. */
export type Submission = {
  readonly file: string;
  readonly problems: ProblemList;
  readonly figures: Figures;
  readonly seed: Seed | undefined;
  /** The readings of the rules that it may follow, the likeliest first. */
  readonly readings: readonly Reading[];
  /** A `transposed` grid has been turned back in the figures. */
  readonly gridShape: 'right' | 'transposed' | 'other' | 'missing';
  readonly division: 'whole' | 'sound' | 'unknown';
  /** Each of these makes it inconsistent. */
  readonly faults: readonly string[];
  /** Worth knowing, but no part of the verdict. */
  readonly remarks: readonly string[];
  /** Those of the remarks that suggest the wrong map. */
  readonly doubts: readonly string[];
  /** Present if the results are plainly those of another map, and says so. */
  readonly otherMap: string | undefined;
};

type Grid = Results['grid'];

function shapeOf(grid: Grid, island: Island): Submission['gridShape'] {
  const [width, height] = [widthOfIsland(island), island.rows.length];
  const is = (rows: number, columns: number): boolean =>
    grid.length === rows && grid.every((row) => row.length === columns);
  // A program may echo the map that it read.
  if (grid.length === 0 || grid.every((row, y) => row.join('') === island.rows[y]))
    return 'missing';
  return is(height, width) ? 'right' : is(width, height) ? 'transposed' : 'other';
}

export function describeGridSize(grid: Grid, island: Island): string {
  const lengths = [...new Set(grid.map((row) => row.length))].sort((a, b) => a - b);
  const found = lengths.length > 1 ? `${lengths[0]} to ${lengths.at(-1)}` : lengths[0];
  return `The tile frequency grid is not the size of the map: it has ${counted(grid.length, 'row')} of ${found}, and the map has ${counted(island.rows.length, 'row')} of ${widthOfIsland(island)}.`;
}

export function submit(
  file: string,
  results: Results,
  problems: ProblemList,
  island: Island,
  { strict, rules: flags = {} }: Marking,
): Submission {
  const { mapName = island.name, simulations, claims } = results;
  const gridShape = shapeOf(results.grid, island);
  const outcomes = byEnding((ending) => claims[ending].count);
  const hasGrid = gridShape === 'right' || gridShape === 'transposed';
  const figures = {
    simulations: Math.max(simulations, sum(Object.values(outcomes))),
    outcomes,
    grid: hasGrid ? Float64Array.from(results.grid.flat()) : undefined,
  };
  const size = sizeOfIsland(island);

  const [faults, doubts] = [arithmeticFaults(results), [] as string[]];
  if (fold(mapName) !== fold(island.name)) {
    doubts.push(
      `The results name the map ${quote(mapName)}, but this map is ${quote(island.name)}. Is it the right one?`,
    );
  }
  if (gridShape === 'other') doubts.push(describeGridSize(results.grid, island));
  const remarks = [...doubts];
  if (gridShape === 'missing') remarks.push('The file has no tile frequency grid.');
  if (gridShape === 'transposed') faults.push(describeGridSize(results.grid, island));
  if (simulations !== island.runs) {
    (strict ? faults : remarks).push(
      `The file ran ${counted(simulations, 'simulation')}, but the map asks for ${grouped(island.runs)}.`,
    );
  }
  const chosen = withDefaults(results.rules);
  if (changedRules(chosen).length > 0) {
    const heeded = strict ? ' With --strict, that line is ignored.' : '';
    remarks.push(`The file chose its own rules: ${nameOfRules(chosen)}.${heeded}`);
  }

  const isOtherMap = gridShape === 'other' && !fold(mapName).includes(fold(island.name));
  const otherMap = isOtherMap
    ? `These are the results of another map, ${quote(mapName)}. Run the program on ${quote(island.name)}, or give the map that it ran on.`
    : undefined;

  const own = strict ? {} : results.rules;
  return {
    file,
    problems,
    figures: gridShape === 'transposed' ? transposed(figures, size) : figures,
    seed: results.seed,
    readings: own ? [withDefaults({ ...own, ...flags })] : readingsOf(flags),
    gridShape,
    division: dividesWholeNumbers(results) ? 'whole' : showsDecimals(results) ? 'sound' : 'unknown',
    faults,
    remarks,
    doubts,
    otherMap,
  };
}
