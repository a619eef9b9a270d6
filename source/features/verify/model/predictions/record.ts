import type { Odds } from '@/features/island/model/odds/solve';
import { type Counts, endings } from '@/features/island/model/simulation/tally';
import type { Surface, Zones } from './zones';

/** The numbers of one results file, or of several added up, as they are tested. */
export type Figures = Counts & {
  /** By tile, row after row. Absent if the file has no grid of the map's size. */
  readonly grid: Float64Array | undefined;
  /** The runs that were added up. */
  readonly parts?: readonly Figures[];
};

/**
 * What some simulations did, in a form that gives their grid under any way of counting: the four
 * counts, then by zone the steps that the mouse outlived, then by zone its last steps.
 */
export type LifeRecord = Float64Array | Uint32Array;

export const stepsAt = endings.length;
export const lastStepsAt = ({ surfaces }: Zones): number => stepsAt + surfaces.length + 1;
export const recordLength = (zones: Zones): number =>
  lastStepsAt(zones) + zones.surfaces.length + 1;

/** Right programs differ on whether the first tile counts, and on where the last one does. */
export type WayOfCounting = {
  readonly start: boolean;
  readonly last: Readonly<Record<Surface, boolean>>;
};

/** The mean record of a simulation. */
export function recordOfOdds(zones: Zones, odds: Odds): Float64Array {
  const record = new Float64Array(recordLength(zones));
  record.set(endings.map((ending) => odds.chances[ending]));
  zones.zoneOfTile.forEach((zone, tile) => {
    record[stepsAt + zone]! += odds.meanDepartures[tile]!;
    record[lastStepsAt(zones) + zone]! += odds.meanVisits[tile]! - odds.meanDepartures[tile]!;
  });
  record[stepsAt + zones.start]! -= 1;
  return record;
}

/** What is tested: the four counts, the visits to each zone but for the start, and all visits. */
export function vectorOfRecord(
  zones: Zones,
  record: LifeRecord,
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
  return vector.fill(total, -1);
}

/** The same vector from a file, as the mean of a simulation. */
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

/** The ways in which a grid can have been counted. Its water and bridges rule most of them out. */
export function waysOfCounting(zones: Zones, grid: Float64Array): WayOfCounting[] {
  const water = visitsOn(zones, grid, 'water') > 0;
  const bridge = visitsOn(zones, grid, 'bridge') > 0;
  return (water || bridge ? [true] : [true, false]).flatMap((land) =>
    [true, false].map((start) => ({ start, last: { land, water, bridge } })),
  );
}
