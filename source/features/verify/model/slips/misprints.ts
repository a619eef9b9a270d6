import type { Cells } from '@/features/island/model/rules/cells';
import { byEnding, endings } from '@/features/island/model/simulation/tally';
import type { Figures } from '../predictions/record';

/** A mistake that changes a program's figures after its simulations have run correctly. */
export type Misprint = (figures: Figures, size: Pick<Cells, 'width' | 'height'>) => Figures;

/** One misprint for each pair of labels. */
export const labelSwaps: readonly Misprint[] = endings.flatMap((first, index) =>
  endings.slice(index + 1).map((second): Misprint => (figures) => {
    const { outcomes } = figures;
    return {
      ...figures,
      outcomes: { ...outcomes, [first]: outcomes[second], [second]: outcomes[first] },
    };
  }),
);

const rearrangeGrid =
  (source: (x: number, y: number, width: number, height: number) => number): Misprint =>
  (figures, { width, height }) => ({
    ...figures,
    grid: figures.grid?.map(
      (_, tile, grid) => grid[source(tile % width, Math.floor(tile / width), width, height)]!,
    ),
  });

export const flipped = rearrangeGrid((x, y, width, height) => (height - 1 - y) * width + x);

/** Restores a grid whose rows and columns were swapped. On a square map it is its own inverse. */
export const transposed = rearrangeGrid((x, y, _, height) => x * height + y);

export const emptied: Misprint = (figures) => ({ ...figures, grid: figures.grid?.map(() => 0) });

/** A grid that is cleared for each simulation ends up with the visits of only one. */
export const oneLifeOnly: Misprint = (figures) => ({
  ...figures,
  grid: figures.grid?.map((visits) => visits / figures.simulations),
});

/** If every simulation has the same seed, they all end in the same way. */
export const allAlike: Misprint = (figures) => {
  const { outcomes, simulations } = figures;
  const likeliest = endings.toSorted((a, b) => outcomes[b] - outcomes[a])[0];
  return { ...figures, outcomes: byEnding((ending) => (ending === likeliest ? simulations : 0)) };
};
