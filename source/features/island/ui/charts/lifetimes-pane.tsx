import { memo, type ReactElement } from 'react';
import type { ChartData } from '@/core/text/chart';
import { largest, sum } from '@/core/text/numbers';
import { span } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Chart } from '@/ui/components/pictures/chart';
import { Prose } from '@/ui/components/text/prose';
import { type Counts, noTotals, type Totals } from '../../model/simulation/tally';

const maxBars = 60;

/** With fewer mice than this, the bars would show only noise. */
const minMiceForChart = 10;

/** The round by which 99.5% of mice have ended. The chart leaves out the long tail after it. */
function lastChartedRound(shares: Float64Array): number {
  let ended = 0;
  return shares.findIndex((share) => (ended += share) >= 0.995) + 1 || shares.length;
}

/** `seen` and `exact` hold the share of mice that end in each round, starting at round 1. */
export function lifetimeChart(seen: Float64Array, exact: Float64Array | undefined): ChartData {
  const longest = Math.max(4, lastChartedRound(exact ?? seen));
  // Some endings happen only in odd rounds. An even number of rounds per bar avoids a zigzag.
  const roundsPerBar = longest <= maxBars ? 1 : 2 * Math.ceil(longest / maxBars / 2);
  const count = Math.ceil(longest / roundsPerBar);
  const barsOf = (shares: Float64Array): number[] =>
    Array.from(
      { length: count },
      (_, bar) => sum(shares.subarray(bar * roundsPerBar, (bar + 1) * roundsPerBar)) / roundsPerBar,
    );
  const [bars, curve] = [barsOf(seen), exact ? barsOf(exact) : []];
  const top = Math.max(largest(curve) * 1.2, largest(bars)) || 1;
  const to = count * roundsPerBar;
  return {
    x: {
      from: 0.5,
      to: to + 0.5,
      label: formatNumber,
      ticks: [1, to, to >> 1, to >> 2, (3 * to) >> 2],
    },
    y: {
      from: 0,
      to: top,
      label: (share) => `${(share * 100).toFixed(top < 0.1 ? 1 : 0)}%`.padStart(4),
    },
    series: [
      {
        kind: 'area',
        tone: 'accent',
        points: bars.flatMap((share, bar) =>
          [bar, bar + 1].map((edge) => [edge * roundsPerBar + 0.5, share] as const),
        ),
      },
      {
        kind: 'line',
        tone: 'warn',
        points: curve.map((share, bar) => [(bar + 0.5) * roundsPerBar + 0.5, share]),
      },
    ],
  };
}

type Props = { readonly counts: Counts & Totals; readonly exact: Float64Array | undefined };

export const LifetimesPane = memo(function LifetimesPane({ counts, exact }: Props): ReactElement {
  const isWaiting = counts.simulations < minMiceForChart;
  const seen = isWaiting
    ? noTotals.lifetimes
    : counts.lifetimes.map((count) => count / counts.simulations);
  const key = [span('█ seen', 'accent'), span(exact ? ' ⠒ exact' : '', 'warn')];
  const isEmpty = isWaiting && !exact;
  return (
    <Pane title="Lifetimes" note="in rounds" footer={isEmpty ? undefined : key} {...fill(2)}>
      {isEmpty ? (
        <Prose tone="dim">{`Waiting for ${minMiceForChart} mice, to show how long they live.`}</Prose>
      ) : (
        <Chart data={lifetimeChart(seen, exact)} />
      )}
    </Pane>
  );
});
