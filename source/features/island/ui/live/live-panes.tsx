import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { fill } from '@/ui/components/pane';
import { useShape } from '@/ui/terminal/use-terminal';
import { countsSoFar } from '../../model/live/jobs';
import { isComplete, type LiveState } from '../../model/live/state';
import { ChancesPane } from '../charts/chances-pane';
import { LifetimesPane } from '../charts/lifetimes-pane';
import { SharesPane } from '../charts/shares-pane';
import { GridPane, type GridView } from './grid-pane';
import { EndingsPane, MousePane } from './side-panes';
import { TallyPane } from './tally-pane';

type Props = { readonly live: LiveState; readonly view: GridView | 'charts' };

/** The panes of a run, as each size of terminal has room for them. */
export function LivePanes({ live, view }: Props): ReactElement {
  const { run, tally, job, history, exact, ended, showing } = live;
  const { isNarrow, isWide, isLow, isTall } = useShape();
  // Most frames change no count, and then these panes are not drawn again.
  const counts = useMemo(() => countsSoFar({ tally, job }), [tally, job]);
  const shares = <SharesPane history={history} counts={counts} chances={exact.odds?.chances} />;
  const lifetimes = <LifetimesPane counts={counts} exact={exact.lifetimes} />;
  const tallied = (isCompact: boolean): ReactElement => (
    <TallyPane counts={counts} exact={exact} isComplete={isComplete(live)} isCompact={isCompact} />
  );
  const showsMouse = showing !== 'summary';

  if (view === 'charts') {
    return (
      <Box {...fill()} flexDirection="column">
        {shares}
        <Box {...fill(2)}>
          {lifetimes}
          {showsMouse && <ChancesPane live={live} {...fill(3)} />}
        </Box>
      </Box>
    );
  }
  if (isNarrow) {
    return (
      <>
        <GridPane live={live} view={view} note={`seed ${run.seed}`} />
        {tallied(true)}
      </>
    );
  }
  return (
    <Box {...fill()}>
      <Box {...fill()} flexDirection="column">
        <GridPane live={live} view={view} note={undefined} />
        {showsMouse && (
          <ChancesPane live={live} height="15%" minHeight={isTall ? 6 : 5} flexShrink={0} />
        )}
      </Box>
      {isWide && !isLow ? (
        <Box flexDirection="column" width="37%" minWidth={58}>
          <Box flexShrink={0}>
            <MousePane live={live} width={showsMouse ? 28 : '100%'} />
            {showsMouse && <EndingsPane ended={ended} height={5} />}
          </Box>
          {tallied(true)}
          {shares}
          {isTall && lifetimes}
        </Box>
      ) : (
        <Box flexDirection="column" width="28%" minWidth={32}>
          <MousePane live={live} />
          {tallied(isLow)}
          {showsMouse && <EndingsPane ended={ended} />}
          {(isTall || !showsMouse) && lifetimes}
        </Box>
      )}
    </Box>
  );
}
