import { Box, type BoxProps } from 'ink';
import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { sum } from '@/core/text/numbers';
import { span, type Row } from '@/core/text/span';
import { pluralise, formatNumber } from '@/core/text/text';
import type { Theme } from '@/system/process/theme';
import { List } from '@/ui/components/list';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { LiveText } from '@/ui/components/text/live-text';
import { Line } from '@/ui/components/text/line';
import { useTheme } from '@/ui/terminal/use-terminal';
import type { EndedSimulation, LiveState } from '../../model/live/state';
import { countTiles, Tile, type Island, type Point, type TileName } from '../../model/map/island';
import { formatChance } from '../../model/odds/chance';
import { chancesAt } from '../../model/odds/chances-table';
import { endingTones } from '../../model/simulation/tally';
import { legendOf, lookOfTile } from '../grid/looks';
import { cellsOfTile } from '../grid/tile';
import { spriteTile } from './camera';

type Props = { readonly live: LiveState };

function LabelledRow({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Line row={[span(name.padEnd(7), 'dim')]} />
      {children}
    </Box>
  );
}

/** Shows the current mouse's hunger, and its exact chance of escape from where it stands. */
export function RoundPane({ live: { timeline, run, exact } }: Props): ReactElement {
  const allCheeses = useMemo(() => countTiles(run.island, Tile.cheese), [run.island]);
  const { round, hunger, cheeseGone } = timeline.present;
  const limit = run.rules.hunger;
  // The bar is full when the mouse starves, which is one round after hunger reaches the limit.
  const share = hunger / (limit + 1);
  const table = exact.chances?.table;
  const escape = table && chancesAt(table, timeline.present).escaped;
  const left = allCheeses - cheeseGone.length;
  const cheeses = left === 0 ? 'no cheese' : pluralise(left, 'cheese');
  const figure = (text: string): ReactElement => (
    <LiveText row={[span(text.padStart(2 * String(limit).length + 2))]} />
  );
  // A question mark means that the solver gave up, and an ellipsis that it is still working.
  const unknown = exact.refusal || exact.chances ? '?' : '…';
  return (
    <Pane
      title={`Round ${formatNumber(round)}`}
      footer={[span(`${cheeses} left`, 'dim')]}
      flexShrink={0}
    >
      <LabelledRow name="Hunger">
        <Bar share={share} tone={share > 0.75 ? 'bad' : 'warn'} />
        {figure(`${hunger}/${limit}`)}
      </LabelledRow>
      <LabelledRow name="Escape">
        <Bar share={escape ?? 0} tone="good" />
        {figure(escape === undefined ? unknown : formatChance(escape, 0))}
      </LabelledRow>
    </Pane>
  );
}

export function SummaryPane({ live: { tally, run } }: Props): ReactElement {
  const visits = sum(tally.visits) / tally.simulations;
  return (
    <Pane title="Run complete" flexShrink={0}>
      <LabelledRow name="Seed">
        <LiveText row={[span(run.seed)]} />
      </LabelledRow>
      <LabelledRow name="Visits">
        <LiveText row={[span(`${visits.toFixed(1)} each`)]} />
      </LabelledRow>
    </Pane>
  );
}

function endingRow({ number, ending, round }: EndedSimulation): Row {
  const how = span(ending, endingTones[ending]);
  return [span(`${formatNumber(number)}: `, 'dim'), how, span(`, round ${formatNumber(round)}`)];
}

type EndingsProps = BoxProps & Pick<LiveState, 'ended'>;

export const EndingsPane = memo(function EndingsPane(props: EndingsProps): ReactElement {
  const { ended, ...box } = props;
  return (
    <Pane title="Endings seen" {...fill()} {...box}>
      {ended.length === 0 && <Line row={[span('none yet', 'dim')]} />}
      <List count={ended.length}>{(index) => <LiveText row={endingRow(ended[index]!)} />}</List>
    </Pane>
  );
});

/** Draws one tile by itself, surrounded by water. */
function sampleOf(name: TileName, theme: Theme): readonly Row[] {
  const tileAt = ({ x, y }: Point): Tile => (x === 0 && y === 0 ? Tile[name] : Tile.water);
  return cellsOfTile(lookOfTile(tileAt, { x: 0, y: 0 }, theme), spriteTile);
}

type LegendProps = BoxProps & { readonly island: Island };

/** Shows each sprite with its name under it. */
export const LegendPane = memo(function LegendPane({ island, ...box }: LegendProps): ReactElement {
  const theme = useTheme();
  return (
    <Pane title="Legend" {...box}>
      <Box flexWrap="wrap" columnGap={1} justifyContent="space-between" flexShrink={0}>
        {legendOf(island).map((name) => (
          <Box key={name} flexDirection="column" width={spriteTile.width} alignItems="center">
            {sampleOf(name, theme).map((row, index) => (
              <LiveText key={index} row={row} />
            ))}
            <Line row={[span(name)]} />
          </Box>
        ))}
      </Box>
    </Pane>
  );
});
