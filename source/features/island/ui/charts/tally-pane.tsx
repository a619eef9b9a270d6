import { Box, type BoxProps } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp, largest, sum } from '@/core/text/numbers';
import { type Row, span, type Tone } from '@/core/text/span';
import { capitalise, pluralise, formatNumber } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { LiveText } from '@/ui/components/text/live-text';
import { Line } from '@/ui/components/text/line';
import { useMeasure } from '@/ui/terminal/use-measure';
import { formatChance, wilsonInterval } from '../../model/odds/chance';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { type Counts, type Ending, endings, endingTones } from '../../model/simulation/tally';
import { shortCount } from '../heat/scales';

/** With fewer mice, an interval is too wide to mean anything. */
const minMiceForRange = 30;

/** Formats the 95% interval of a share, with enough decimals to tell its ends apart. */
export function likelyRange(count: number, total: number): string {
  const [low = 0, high = 0] = wilsonInterval(count, total).map((end) => clamp(end, 0, 1) * 100);
  const places = clamp(Math.ceil(-Math.log10((high - low) / 4)), 0, 3);
  const unit = 10 ** places;
  // Round outwards. The 1e-9 stops a floating-point error from widening the range by a whole step.
  const [from, to] = [Math.floor(low * unit + 1e-9) / unit, Math.ceil(high * unit - 1e-9) / unit];
  return `${from.toFixed(places)} to ${to.toFixed(places)}%`;
}

type Column = { readonly heading: string; readonly cells: readonly string[]; readonly tone?: Tone };

const columnWidth = ({ heading, cells }: Column): number =>
  largest([heading, ...cells].map(({ length }) => length)) + 2;

/** The width of the longest name of an ending. */
const labelWidth = 7;

/** Picks the columns that fit. The likely range is dropped first, and the count is always kept. */
function columnsFor(
  { simulations, outcomes }: Counts,
  { odds, refusal }: ExactOdds,
  width: number,
  isPartial: boolean,
): Column[] {
  const column = (
    heading: string,
    cellOf: (count: number, ending: Ending) => string,
    tone?: Tone,
  ): Column[] => [
    { heading, tone, cells: endings.map((ending) => cellOf(outcomes[ending], ending)) },
  ];
  const [counts, rounded] = [column('', formatNumber), column('', shortCount)];
  const share =
    simulations > 0
      ? column('share', (count) => formatChance(count / simulations, simulations < 10_000 ? 1 : 2))
      : [];
  const range =
    simulations >= minMiceForRange && !isPartial
      ? column('likely range', (count) => likelyRange(count, simulations), 'dim')
      : [];
  const exact = refusal
    ? []
    : column('exact', (_, ending) => (odds ? formatChance(odds.chances[ending]) : '…'));
  const choices = [
    [counts, share, range, exact],
    [counts, share, exact],
    [rounded, share, exact],
  ];
  const fitting = (width < 28 ? [[counts]] : choices).map((each) => each.flat());
  return fitting.find((columns) => sum(columns.map(columnWidth)) + labelWidth <= width) ?? rounded;
}

type Props = BoxProps & {
  readonly counts: Counts;
  readonly exact: ExactOdds;
  readonly isComplete: boolean;
  /** How many of the counted mice have not ended yet. Only a crowd has any. */
  readonly walking?: number;
};

/** A table of how many mice ended each way. */
export const TallyPane = memo(function TallyPane({
  counts,
  exact,
  isComplete,
  walking = 0,
  ...box
}: Props): ReactElement {
  const [ref, { width }] = useMeasure();
  const { simulations, outcomes } = counts;
  const columns = columnsFor(counts, exact, width, walking > 0);
  const cellsAt = (textOf: (column: Column) => string, tone?: Tone): Row =>
    columns.map((column) =>
      span(textOf(column).padStart(columnWidth(column)), tone ?? column.tone),
    );
  const hasHeadings = columns.length > 1;
  const showsEveryColumn = columns.length === 4;
  const footer = exact.refusal
    ? 'too large for exact odds'
    : showsEveryColumn
      ? 'the true share is in such a range 19 times in 20'
      : simulations < minMiceForRange &&
        width > 45 &&
        `a likely range appears after ${minMiceForRange} mice`;
  const mice = simulations === 0 ? 'No mice' : pluralise(simulations, 'mouse', 'mice');
  const titles =
    walking > 0
      ? [`${formatNumber(simulations - walking)} ended`]
      : [isComplete ? `All ${mice}` : `${mice} so far`, mice, `${shortCount(simulations)} mice`];
  return (
    <Pane
      title={titles.find(({ length }) => length + 2 <= width) ?? titles.at(-1)!}
      footer={hasHeadings && footer ? [span(footer, 'dim')] : undefined}
      flexShrink={0}
      {...box}
    >
      <Box ref={ref} flexDirection="column">
        {hasHeadings && (
          <Box justifyContent="flex-end">
            <Line row={cellsAt(({ heading }) => heading, 'dim')} />
          </Box>
        )}
        {endings.map((ending, index) => (
          <Box key={ending}>
            <Line row={[span(capitalise(ending).padEnd(labelWidth), endingTones[ending])]} />
            <Box {...fill()} paddingLeft={1}>
              <Bar share={outcomes[ending] / Math.max(1, simulations)} tone={endingTones[ending]} />
            </Box>
            <LiveText row={cellsAt(({ cells }) => cells[index]!)} />
          </Box>
        ))}
      </Box>
    </Pane>
  );
});
