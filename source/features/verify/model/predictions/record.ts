// Correct programs count their grids in different ways, so a prediction is kept as a "record", from
// which any of those grids can be derived. The statistics compare "vectors", which are made from a
// record or from a results file. Both are flat arrays, with tiles grouped into zones (`zones.ts`):
//
//   record: the four counts | for each zone, the steps onto it that the mouse survived
//                           | for each zone, the steps onto it that ended a simulation
//   vector: the four counts | for each zone, its visits | the total of those visits
import type { Odds } from '@/features/island/model/odds/solve';
import { type Counts, endings } from '@/features/island/model/simulation/tally';
import type { Surface, Zones } from './zones';

/** The numbers that are tested, from one results file or from several added together. */
export type Figures = Counts & {
  /** The visits to each tile, row by row. Absent if the file has no grid of the map's size. */
  readonly grid: Float64Array | undefined;
  /** The separate runs, if these figures are a sum. */
  readonly parts?: readonly Figures[];
};

/** Where the second and third parts of a record start. Each has an extra zone for "off the map". */
export const stepsAt = endings.length;
export const lastStepsAt = ({ surfaces }: Zones): number => stepsAt + surfaces.length + 1;
export const recordLength = (zones: Zones): number =>
  lastStepsAt(zones) + zones.surfaces.length + 1;

/** Whether a grid counts the tile where a walk starts, and on which surfaces it counts the last. */
export type WayOfCounting = {
  readonly start: boolean;
  readonly last: Readonly<Record<Surface, boolean>>;
};

export const countsEveryTile: WayOfCounting = {
  start: true,
  last: { land: true, water: true, bridge: true },
};

/** The expected record of one simulation. */
export function recordOfOdds(zones: Zones, odds: Odds, countsRounds = false): Float64Array {
  const record = new Float64Array(recordLength(zones));
  record.set(endings.map((ending) => odds.chances[ending]));
  zones.zoneOfTile.forEach((zone, tile) => {
    record[stepsAt + zone]! += odds.meanDepartures[tile]!;
    // A mouse that is caught before it has moved in a round is counted twice on that tile.
    if (countsRounds) record[stepsAt + zone]! += odds.catches[tile]!;
    record[lastStepsAt(zones) + zone]! += odds.meanVisits[tile]! - odds.meanDepartures[tile]!;
  });
  // The odds count the start as a visit, but a record holds only steps.
  record[stepsAt + zones.start]! -= 1;
  return record;
}

/** `last` selects the last steps that count as visits. A vector never counts the start as one. */
export function vectorOfRecord(
  zones: Zones,
  record: Float64Array | Uint32Array,
  { last }: Pick<WayOfCounting, 'last'>,
): Float64Array {
  const { surfaces } = zones;
  const vector = new Float64Array(stepsAt + surfaces.length + 1);
  const lastSteps = lastStepsAt(zones);
  vector.set(record.subarray(0, stepsAt));
  let total = 0;
  for (let zone = 0; zone < surfaces.length; zone++) {
    const visits =
      record[stepsAt + zone]! + (last[surfaces[zone]!] ? record[lastSteps + zone]! : 0);
    vector[stepsAt + zone] = visits;
    total += visits;
  }
  vector[vector.length - 1] = total;
  return vector;
}

/** The vector of a results file, divided by its number of simulations. */
export function vectorOfFigures(zones: Zones, figures: Figures, way: WayOfCounting): Float64Array {
  const { simulations, outcomes, grid } = figures;
  const record = new Float64Array(recordLength(zones));
  record.set(endings.map((ending) => outcomes[ending]));
  grid?.forEach((visits, tile) => (record[stepsAt + zones.zoneOfTile[tile]!]! += visits));
  if (way.start) record[stepsAt + zones.start]! -= simulations;
  return vectorOfRecord(zones, record, way).map((value) => value / simulations);
}

export function visitsOn(zones: Zones, grid: Float64Array, surface: Surface): number {
  const isOn = (tile: number): boolean => zones.surfaces[zones.zoneOfTile[tile]!] === surface;
  return grid.reduce((total, visits, tile) => (isOn(tile) ? total + visits : total), 0);
}

/**
 * The ways in which this grid may have been counted. Only a last step can be onto water or a
 * bridge, so the grid shows whether those count. If so, those on land are assumed to count too.
 */
export function waysOfCounting(zones: Zones, grid: Float64Array): WayOfCounting[] {
  const water = visitsOn(zones, grid, 'water') > 0;
  const bridge = visitsOn(zones, grid, 'bridge') > 0;
  return (water || bridge ? [true] : [true, false]).flatMap((land) =>
    [true, false].map((start) => ({ start, last: { land, water, bridge } })),
  );
}
