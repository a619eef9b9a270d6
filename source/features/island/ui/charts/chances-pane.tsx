import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { ChartData } from '@/core/text/chart';
import { largest } from '@/core/text/numbers';
import { type Row, span, strong } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { rowWidth } from '@/core/text/width';
import { Pane, type PaneProps } from '@/ui/components/pane';
import { Chart } from '@/ui/components/pictures/chart';
import { StackedBar } from '@/ui/components/pictures/stacked-bar';
import { Prose } from '@/ui/components/text/prose';
import { useMeasure } from '@/ui/terminal/use-measure';
import { type ChanceHistory, chanceHistoryOf, biggestDrop } from '../../model/live/chance-history';
import type { LiveState } from '../../model/live/state';
import { formatChance } from '../../model/odds/chance';
import { type ByEnding, endings, endingTones } from '../../model/simulation/tally';

const shortNames = { escaped: 'escape', eaten: 'cat', drowned: 'drown', starved: 'starve' };

/** Lists the four chances in full if they fit, or else as many short forms as fit. */
function figuresOf(chances: ByEnding<number>, width: number): Row {
  const long = endings.flatMap((ending) => [
    span('   '),
    span(`${ending} `, endingTones[ending]),
    strong(formatChance(chances[ending], 1).padStart(5)),
  ]);
  const short = endings.map((ending) => [
    span(' '),
    span(`${shortNames[ending]} `, endingTones[ending]),
    strong(formatChance(chances[ending], 0)),
  ]);
  const choices = [long, ...[4, 3, 2].map((count) => short.slice(0, count).flat())];
  // `slice` removes the gap before the first entry.
  return choices.map((row) => row.slice(1)).find((row) => rowWidth(row) <= width) ?? [];
}

/** Charts the chance of escape in each round. Rounds after the current one are grey. */
function escapeChart({ rounds, now }: ChanceHistory): ChartData {
  const points = rounds.map(({ round, chances }) => [round, chances.escaped] as const);
  const from = rounds[0]!.round;
  // Both axes grow in steps, so that the line does not shift in every round.
  const to = from + 20 * Math.max(1, Math.ceil((rounds.length - 1) / 20));
  const highest = largest(points.map(([, chance]) => chance));
  const top = [0.01, 0.05, 0.1, 0.2, 0.5].find((each) => each >= highest) ?? 1;
  return {
    x: {
      from,
      to,
      label: (round) => (round === from ? `round ${formatNumber(round)}` : formatNumber(round)),
    },
    y: {
      from: 0,
      to: top,
      label: (chance) => formatChance(chance, 0).padStart(4),
      ticks: [top, 0],
    },
    series: [
      { kind: 'line', tone: 'dim', points: now < points.length - 1 ? points.slice(now) : [] },
      { kind: 'area', tone: 'good', points: points.slice(0, now + 1) },
    ],
  };
}

/** Names the round with the biggest drop, and adds the chances before and after if they fit. */
export function describeBiggestDrop(history: ChanceHistory, room = Infinity): string | undefined {
  const drop = biggestDrop(history);
  // Use the fewest decimal places at which the two chances look different.
  const places = [0, 1, 2].find(
    (each) => drop && formatChance(drop.from, each) !== formatChance(drop.to, each),
  );
  if (!drop || places === undefined) return undefined;
  const brief = `biggest drop: round ${formatNumber(drop.round)}`;
  const full = `${brief}, ${formatChance(drop.from, places)} → ${formatChance(drop.to, places)}`;
  return full.length <= room ? full : brief;
}

type Props = Omit<PaneProps, 'title'> & { readonly live: LiveState };

export function ChancesPane({ live: { exact, timeline }, ...pane }: Props): ReactElement {
  const [ref, { width }] = useMeasure();
  const table = exact.chances?.table;
  const history = table && chanceHistoryOf(table, timeline);
  const chances = history ? history.rounds[history.now]!.chances : undefined;
  return (
    <Pane
      title="Chances"
      note={
        (history && describeBiggestDrop(history, width - '─ Chances ─ '.length)) ?? 'of this mouse'
      }
      footer={chances && figuresOf(chances, width - 2)}
      {...pane}
    >
      <Box ref={ref} flexDirection="column" flexGrow={1}>
        {chances && (
          <StackedBar
            parts={endings.map((ending) => ({ share: chances[ending], tone: endingTones[ending] }))}
          />
        )}
        {history ? (
          <Chart data={escapeChart(history)} />
        ) : (
          <Prose tone="dim">{exact.refusal ?? exact.chances?.refusal ?? 'Solving…'}</Prose>
        )}
      </Box>
    </Pane>
  );
}
