import { Box, Spacer } from 'ink';
import { Fragment, memo, type ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { capitalise, counted, grouped } from '@/core/text/text';
import { Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import { formatChance, interval } from '../../model/odds/chance';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { type Counts, type Ending, endings, endingTones } from '../../model/simulation/tally';

/** The share seen, and how far its 95% interval reaches: "7.6% ±1.7". */
export function seenFigures({ simulations, outcomes }: Counts, ending: Ending): Row {
  if (simulations === 0) return [span(`${'-'.padStart(6)}      `, 'dim')];
  const share = outcomes[ending] / simulations;
  const [low, high] = interval(outcomes[ending], simulations);
  const reach = Math.max(share - low, high - share) * 100;
  const places = simulations >= 40_000 && share < 0.9999 ? 2 : 1;
  const sign = share === 0 ? '+' : share === 1 ? '-' : '±';
  const margin = Math.max(reach, 0.01).toFixed(simulations >= 40_000 ? 2 : reach < 9.95 ? 1 : 0);
  return [
    strong(`${(share * 100).toFixed(places)}%`.padStart(6)),
    span(` ${sign}${margin}`.padEnd(6), 'dim'),
  ];
}

type Props = {
  readonly counts: Counts;
  readonly exact: ExactOdds;
  readonly isComplete: boolean;
  /** Each ending has one line, not two. */
  readonly isCompact: boolean;
};

export const TallyPane = memo(function TallyPane(props: Props): ReactElement {
  const { counts, isComplete, isCompact } = props;
  const { odds, refusal } = props.exact;
  const footer = refusal ? 'too large for exact odds' : isCompact && 'seen, ±95%, exact';
  return (
    <Pane
      title={isComplete ? 'Results' : 'So far'}
      note={counted(counts.simulations, 'mouse', 'mice')}
      footer={footer ? [span(footer, 'dim')] : undefined}
      flexShrink={0}
    >
      {!isCompact && (
        <Box justifyContent="flex-end">
          <Line row={[span(`seen ±95% ${refusal ? '' : '  exact'}`, 'dim')]} />
        </Box>
      )}
      {endings.map((ending) => {
        const count = counts.outcomes[ending];
        const exact = refusal ? '' : (odds ? formatChance(odds.chances[ending]) : '…').padStart(7);
        const bar = (
          <Bar share={count / Math.max(1, counts.simulations)} tone={endingTones[ending]} />
        );
        return (
          <Fragment key={ending}>
            <Box>
              <Line row={[span(capitalise(ending).padEnd(8), endingTones[ending])]} />
              {isCompact ? (
                <Box flexGrow={1} marginRight={1}>
                  {bar}
                </Box>
              ) : (
                <Spacer />
              )}
              <Figure row={[...seenFigures(counts, ending), span(exact)]} />
            </Box>
            {!isCompact && (
              <Box gap={1}>
                {bar}
                <Figure
                  row={[span(grouped(count).padStart(grouped(counts.simulations).length), 'dim')]}
                />
              </Box>
            )}
          </Fragment>
        );
      })}
    </Pane>
  );
});
