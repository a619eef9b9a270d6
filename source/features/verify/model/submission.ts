import type { ProblemList } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import { sum } from '@/core/text/numbers';
import { pluralise, fold, formatNumber, quote } from '@/core/text/text';
import { type Island, sizeOfIsland, widthOfIsland } from '@/features/island/model/map/island';
import type { Reading } from '@/features/island/model/rules/rulebook';
import { changedRules, nameOfRules, withDefaults } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import { arithmeticErrors, divisionOf } from './arithmetic';
import type { VerifySettings } from './diagnosis';
import type { Figures } from './predictions/record';
import { readingsOf } from './readings';
import type { Results } from './results/read-results';
import { transposed } from './slips/misprints';

/** A results file checked against its map, with every finding that needs no statistics. */
export type Submission = {
  readonly file: string;
  readonly problems: ProblemList;
  readonly figures: Figures;
  readonly seed: Seed | undefined;
  /** The readings of the rules that the file may follow, the likeliest first. */
  readonly readings: readonly Reading[];
  /** If the grid is `transposed`, `figures` holds it the right way round. */
  readonly gridShape: 'right' | 'transposed' | 'other' | 'missing';
  /** 'whole' if the percentages show integer division, and 'decimal' if they rule it out. */
  readonly division: 'whole' | 'decimal' | 'unknown';
  /** Any one of these makes the file inconsistent. */
  readonly errors: readonly string[];
  /** These are reported, but do not affect the verdict. */
  readonly remarks: readonly string[];
  /** The remarks which suggest that the program ran on a different map. */
  readonly wrongMapHints: readonly string[];
  /** The message to show if the results clearly come from a different map. */
  readonly otherMap: string | undefined;
};

type Grid = Results['grid'];

function shapeOf(grid: Grid, island: Island): Submission['gridShape'] {
  const { width, height } = sizeOfIsland(island);
  const hasSize = (rows: number, columns: number): boolean =>
    grid.length === rows && grid.every((row) => row.length === columns);
  // Some programs print the map that they read, which must not be mistaken for the grid.
  if (grid.length === 0 || grid.every((row, y) => row.join('') === island.rows[y]))
    return 'missing';
  return hasSize(height, width) ? 'right' : hasSize(width, height) ? 'transposed' : 'other';
}

export function describeGridSize(grid: Grid, island: Island): string {
  const lengths = [...new Set(grid.map((row) => row.length))].sort((a, b) => a - b);
  const found = lengths.length > 1 ? `${lengths[0]} to ${lengths.at(-1)}` : lengths[0];
  return `The tile frequency grid is not the size of the map: it has ${pluralise(grid.length, 'row')} of ${found}, and the map has ${pluralise(island.rows.length, 'row')} of ${widthOfIsland(island)}.`;
}

export function createSubmission(
  file: string,
  results: Results,
  problems: ProblemList,
  island: Island,
  { strict, rules: flags = {} }: VerifySettings,
): Submission {
  const { mapName = island.name, simulations, reported } = results;
  const gridShape = shapeOf(results.grid, island);
  const outcomes = byEnding((ending) => reported[ending].count);
  const hasGrid = gridShape === 'right' || gridShape === 'transposed';
  const figures = {
    // The statistics need a total that no count exceeds, even if the file's arithmetic is wrong.
    simulations: Math.max(simulations, sum(Object.values(outcomes))),
    outcomes,
    grid: hasGrid ? Float64Array.from(results.grid.flat()) : undefined,
  };
  const size = sizeOfIsland(island);

  const errors = arithmeticErrors(results);
  const wrongMapHints: string[] = [];
  if (fold(mapName) !== fold(island.name)) {
    wrongMapHints.push(
      `The results name the map ${quote(mapName)}, but this map is ${quote(island.name)}. Is it the right one?`,
    );
  }
  if (gridShape === 'other') wrongMapHints.push(describeGridSize(results.grid, island));
  const remarks = [...wrongMapHints];
  if (gridShape === 'missing') remarks.push('The file has no tile frequency grid.');
  if (gridShape === 'transposed') errors.push(describeGridSize(results.grid, island));
  if (simulations !== island.runs) {
    (strict ? errors : remarks).push(
      `The file ran ${pluralise(simulations, 'simulation')}, but the map asks for ${formatNumber(island.runs)}.`,
    );
  }
  const chosen = withDefaults(results.rules);
  if (changedRules(chosen).length > 0) {
    const ignored = strict ? ' With --strict, that line is ignored.' : '';
    remarks.push(`The file chose its own rules: ${nameOfRules(chosen)}.${ignored}`);
  }

  const isOtherMap = gridShape === 'other' && !fold(mapName).includes(fold(island.name));
  const otherMap = isOtherMap
    ? `These are the results of another map, ${quote(mapName)}. Run the program on ${quote(island.name)}, or give the map that it ran on.`
    : undefined;

  // --strict and a "House Rules:" line each allow exactly one reading.
  const onlyRules = strict ? {} : results.rules;
  return {
    file,
    problems,
    figures: gridShape === 'transposed' ? transposed(figures, size) : figures,
    seed: results.seed,
    readings: onlyRules ? [withDefaults({ ...onlyRules, ...flags })] : readingsOf(flags),
    gridShape,
    division: divisionOf(results),
    errors,
    remarks,
    wrongMapHints,
    otherMap,
  };
}
