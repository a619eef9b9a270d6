import { Box, Spacer } from 'ink';
import type { ReactElement } from 'react';
import { span, strong } from '@/core/text/span';
import { capitalise } from '@/core/text/text';
import { Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import { useShape } from '@/ui/terminal/use-terminal';
import { formatChance } from '../../model/odds/chance';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { endings, endingTones } from '../../model/simulation/tally';

function change(now: number, before: number | undefined): string {
  if (before === undefined) return '';
  const points = (now - before) * 100;
  return Math.abs(points) < 0.005
    ? '±0.00'
    : `${points > 0 ? '+' : '-'}${Math.abs(points).toFixed(2)}`;
}

export function OddsPane({
  exact: { odds, earlier },
}: {
  readonly exact: ExactOdds;
}): ReactElement {
  const { isNarrow, isLow, isTall } = useShape();
  // The last figures stay, dimmed, until the new ones come, so that the pane does not blink.
  const shown = odds ?? earlier;
  return (
    <Pane
      title="Exact odds"
      note={odds ? undefined : 'solving…'}
      footer={shown && [span(`${shown.meanRounds.toFixed(1)} rounds on average`, 'dim')]}
      {...(isNarrow ? { height: 6 } : isTall ? { height: 10 } : { flexGrow: 1 })}
    >
      {shown &&
        endings.map((ending) => {
          const chance = shown.chances[ending];
          const moved = change(chance, odds && earlier?.chances[ending]);
          return (
            <Box key={ending} flexDirection="column" flexShrink={0}>
              <Box>
                <Line row={[span(capitalise(ending), endingTones[ending])]} />
                <Spacer />
                <Figure
                  row={[
                    strong(formatChance(chance), odds ? undefined : 'dim'),
                    span(moved.padStart(8), 'warn'),
                  ]}
                />
              </Box>
              {!isNarrow && !isLow && (
                <Box>
                  <Bar share={chance} tone={endingTones[ending]} />
                </Box>
              )}
            </Box>
          );
        })}
    </Pane>
  );
}
