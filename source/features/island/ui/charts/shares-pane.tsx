import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import type { ChartData } from '@/core/text/chart';
import { span } from '@/core/text/span';
import { capitalise } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Chart } from '@/ui/components/pictures/chart';
import { LiveText } from '@/ui/components/text/live-text';
import type { History } from '../../model/live/history';
import { formatChance, wilsonInterval } from '../../model/odds/chance';
import {
  type ByEnding,
  type Counts,
  type Ending,
  endings,
  endingTones,
} from '../../model/simulation/tally';
import { shortCount } from '../heat/scales';

/** After this many mice, the observed share lies within this range in 95% of runs. */
function bandAround(chance: number, mice: number): [low: number, high: number] {
  const margin = 1.96 * Math.sqrt((chance * (1 - chance)) / mice);
  return [Math.max(0, chance - margin), Math.min(1, chance + margin)];
}

/**
 * Charts one ending's share as mice are added. The band surrounds the exact share if that is known,
 * and otherwise shows the confidence interval of the observed share.
 */
export function shareChart(history: History, ending: Ending, exact: number | undefined): ChartData {
  const last = history.at(-1);
  const lastPower = Math.max(2, Math.ceil(Math.log10(last?.simulations ?? 1)));
  // Leave out the first mice, whose large swings would flatten the rest of the line.
  const decades = lastPower > 4 ? 3 : 2;
  const ticks = Array.from({ length: decades + 1 }, (_, step) => 10 ** (lastPower - step));
  const x = { from: ticks.at(-1)!, to: ticks[0]!, isLog: true, label: shortCount };
  const shareOf = ({ outcomes, simulations }: Counts): number => outcomes[ending] / simulations;
  const centre = exact ?? (last ? shareOf(last) : 0.5);
  // The y axis covers the band near its wide left end, rounded outwards to a round percentage.
  const [low, high] = bandAround(centre, x.from * 2);
  const step = 10 ** Math.floor(Math.log10(Math.max((high - low) / 3, 0.001)));
  const from = Math.min(Math.floor(low / step) * step, 1 - step);
  const to = Math.max(Math.ceil(high / step) * step, from + step);
  const label = (share: number): string => `${(share * 100).toFixed(step < 0.01 ? 1 : 0)}%`;
  const band =
    exact === undefined
      ? history.map(
          ({ simulations: mice, outcomes }) =>
            [mice, wilsonInterval(outcomes[ending], mice)] as const,
        )
      : Array.from({ length: 41 }, (_, at) => x.from * (x.to / x.from) ** (at / 40)).map(
          (mice) => [mice, bandAround(exact, mice)] as const,
        );
  return {
    x: { ...x, ticks: [x.from, ...ticks] },
    y: { from, to, label: (share) => label(share).padStart(4), ticks: [to, from, centre] },
    series: [
      {
        kind: 'band',
        tone: 'border',
        points: band.map(([mice, [low, high]]) => [mice, high, low]),
      },
      {
        kind: 'line',
        tone: endingTones[ending],
        points: history.map((counts) => [counts.simulations, shareOf(counts)]),
      },
    ],
  };
}

type Props = {
  readonly history: History;
  readonly counts: Counts;
  readonly chances: ByEnding<number> | undefined;
};

export const SharesPane = memo(function SharesPane(props: Props): ReactElement {
  const { counts, chances } = props;
  const earlier = props.history.filter(({ simulations }) => simulations < counts.simulations);
  const history = counts.simulations > 0 ? [...earlier, counts] : [];
  const band = chances ? '95% of runs are between the dots' : 'the dots mark the likely range';
  return (
    <Pane
      title="Convergence"
      note={history.length > 1 ? 'each share as mice are added' : 'f runs all the mice now'}
      footer={[span(band, 'dim')]}
      {...fill(2)}
    >
      {[endings.slice(0, 2), endings.slice(2)].map((row) => (
        <Box key={row[0]} {...fill()} gap={2}>
          {row.map((ending) => (
            <Box key={ending} {...fill()} flexDirection="column">
              <LiveText
                row={[
                  span(capitalise(ending), endingTones[ending]),
                  span(chances ? ` → ${formatChance(chances[ending])}` : '', 'dim'),
                ]}
              />
              <Chart data={shareChart(history, ending, chances?.[ending])} />
            </Box>
          ))}
        </Box>
      ))}
    </Pane>
  );
});
