import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted } from '@/core/text/numbers';
import { span } from '@/core/text/span';
import { capitalise } from '@/core/text/text';
import { Pane } from '@/ui/components/pane';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { useShape } from '@/ui/terminal/use-terminal';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { endings, endingTones } from '../../model/simulation/tally';
import { seenFigures } from '../live/tally-pane';

/** Stands in for the exact odds of an island that is too large to solve. */
export function SimulatedPane({
  exact: { simulated, refusal },
}: {
  readonly exact: ExactOdds;
}): ReactElement {
  const { isNarrow } = useShape();
  const counts = simulated?.history.at(-1);
  return (
    <Pane
      title="Simulated odds"
      note={counts ? '±95%' : 'running…'}
      footer={simulated && [span(`${simulated.meanRounds.toFixed(1)} rounds on average`, 'dim')]}
      {...(isNarrow ? { height: 6 } : { flexGrow: 1, flexBasis: 0 })}
    >
      {counts &&
        endings.map((ending) => (
          <Box key={ending} flexShrink={0} justifyContent="space-between">
            <Line row={[span(capitalise(ending), endingTones[ending])]} />
            <Figure row={seenFigures(counts, ending)} />
          </Box>
        ))}
      <Prose tone="dim">{`${counts ? `\nFrom ${counted(counts.simulations, 'mouse', 'mice')}. ` : ''}${refusal}`}</Prose>
    </Pane>
  );
}
