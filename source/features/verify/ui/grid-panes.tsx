import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Island } from '@/features/island/model/map/island';
import type { HeatMap } from '@/features/island/ui/heat/draw-heat';
import { HeatPane } from '@/features/island/ui/heat/heat-pane';
import { countScale, differenceScale } from '@/features/island/ui/heat/scales';
import { fill } from '@/ui/components/pane';
import type { GridComparison } from '../model/diagnosis';

export const gridTitles = ["The file's grid", 'Expected', 'Difference'] as const;

/** The first two maps share a scale, so that a colour means the same count in both. */
function heatsOf(island: Island, { seen, expected, outliers }: GridComparison): HeatMap[] {
  const scale = countScale(seen.map((count, tile) => Math.max(count, expected[tile]!)));
  const differences = seen.map((count, tile) => Math.round(count - expected[tile]!));
  return [
    { island, values: seen, scale },
    { island, values: expected, scale },
    { island, values: differences, scale: differenceScale(differences, expected), outliers },
  ];
}

type Props = {
  readonly island: Island;
  readonly grid: GridComparison;
  /** The index of the one grid to show. Without it, all three are shown side by side. */
  readonly only?: number | undefined;
  readonly note?: string | undefined;
};

/** Heat maps of the visits in a results file, the expected visits, and the difference. */
export function GridPanes({ island, grid, only, note }: Props): ReactElement {
  const heats = useMemo(() => heatsOf(island, grid), [island, grid]);
  return (
    <Box {...fill(1.25)}>
      {gridTitles.map(
        (title, index) =>
          (only ?? index) === index && (
            <HeatPane key={title} title={title} note={note} heat={heats[index]!} {...fill()} />
          ),
      )}
    </Box>
  );
}
