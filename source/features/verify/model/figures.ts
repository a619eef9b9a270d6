import type { Counts } from '@/features/island/model/simulation/tally';

/** The numbers of one results file, or of several added up, as they are tested. */
export type Figures = Counts & {
  /** By tile, row after row. Absent if the file has no grid of the map's size. */
  readonly grid: Float64Array | undefined;
  /** The runs that were added up. */
  readonly parts?: readonly Figures[];
};

export const totalOf = (values: Float64Array): number => values.reduce((a, b) => a + b, 0);
