import { Box, type BoxProps } from 'ink';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { say } from '@/core/state/reducer';
import { fill, opaque } from '@/ui/components/pane';
import { Notice } from '@/ui/components/text/notice';
import { WhereItFits } from '@/ui/components/where-it-fits';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { countsSoFar } from '../../model/live/jobs';
import { isComplete, type LiveState } from '../../model/live/state';
import { ChancesPane } from '../charts/chances-pane';
import { LifetimesPane } from '../charts/lifetimes-pane';
import { SharesPane } from '../charts/shares-pane';
import { TallyPane } from '../charts/tally-pane';
import { type HeatView, LiveHeatPane } from '../heat/live-heat-pane';
import { useCamera } from './camera';
import { IslandPane } from './island-pane';
import { LogPane } from './log-pane';
import { OverviewPane } from './overview-pane';
import { EndingsPane, LegendPane, RoundPane, SummaryPane } from './side-panes';

export type LiveView = 'island' | HeatView | 'statistics';

type Props = {
  readonly live: LiveState;
  readonly view: LiveView;
  readonly onSeek: (round: number) => void;
};

/** Notices are drawn over the picture, so that the island does not change size when one appears. */
function NoticeOverlay({
  live: { notice, results },
}: Pick<Props, 'live'>): ReactElement | undefined {
  const messages =
    results && 'failure' in results ? [say(results.failure, 'bad'), ...notice] : notice;
  if (messages.length === 0) return undefined;
  return (
    <Box position="absolute" width="100%" padding={1}>
      <Box width="100%" paddingX={1} backgroundColor={opaque}>
        <Notice messages={messages} />
      </Box>
    </Box>
  );
}

/** Only a tall terminal has room for the convergence charts as well, so elsewhere Tab switches. */
function Statistics({ figures, shares }: Record<'figures' | 'shares', ReactNode>): ReactElement {
  const { isTall } = useBreakpoints();
  const [showsShares, setShowsShares] = useState(false);
  const switchKey = key(
    'tab',
    showsShares ? 'figures' : 'charts',
    'Show the figures, or the convergence charts',
    () => setShowsShares(!showsShares),
  );
  useKeys([!isTall && { ...switchKey, hasPriority: true }]);
  return (
    <>
      {(isTall || !showsShares) && figures}
      {(isTall || showsShares) && shares}
    </>
  );
}

/** Lays out the live view. A larger terminal gets more panes. */
export function LivePanes({ live, view, onSeek }: Props): ReactElement {
  const { run, tally, job, history, exact, ended, showing } = live;
  const { isNarrow, isTall, isLarge, isHuge } = useBreakpoints();
  const [pictureRef, camera] = useCamera(run.island, view === 'island');
  // Most frames change no count, so this lets the memoised panes skip rendering.
  const counts = useMemo(() => countsSoFar({ tally, job }), [tally, job]);
  const isSummary = showing === 'summary';
  const hasSide = view === 'island' || (view !== 'statistics' && (isSummary || !isNarrow));

  const tallyPane = (box?: BoxProps): ReactElement => (
    <TallyPane counts={counts} exact={exact} isComplete={isComplete(live)} {...box} />
  );
  const shares = <SharesPane history={history} counts={counts} chances={exact.odds?.chances} />;
  const lifetimes = <LifetimesPane counts={counts} exact={exact.lifetimes} />;
  const lifetimeCharts = (
    <Box {...fill()} minHeight={5}>
      {lifetimes}
      {!isSummary && <ChancesPane live={live} {...fill(3)} />}
    </Box>
  );

  const figures = (
    <>
      <Box height={7} flexShrink={0}>
        {tallyPane(fill())}
        {!isNarrow && <EndingsPane ended={ended} flexGrow={0} flexBasis={24} />}
      </Box>
      {lifetimeCharts}
    </>
  );
  const statistics = <Statistics figures={figures} shares={shares} />;

  /** The pane that explains the picture: an overview, a legend, or else the recent endings. */
  function explanationPane(): ReactElement {
    const height = Math.min(11, Math.ceil(live.board.height / 2) + 2);
    if (view === 'island' && camera.isClose)
      return <OverviewPane live={live} {...(isLarge ? { height, flexShrink: 0 } : fill())} />;
    if (view === 'island' && camera.hasSprites)
      return <LegendPane island={run.island} {...(isLarge ? { flexShrink: 0 } : fill())} />;
    return <EndingsPane ended={ended} {...(isLarge && { flexGrow: 0, flexBasis: 6 })} />;
  }

  const side = isSummary ? (
    <>
      <SummaryPane live={live} />
      {tallyPane()}
      {isLarge && isTall && shares}
      {lifetimes}
    </>
  ) : (
    <>
      <RoundPane live={live} />
      {tallyPane()}
      {isLarge ? explanationPane() : <WhereItFits lines={4}>{explanationPane()}</WhereItFits>}
      {isHuge ? shares : isLarge && <LogPane live={live} onSeek={onSeek} {...fill()} />}
      {isHuge && lifetimeCharts}
    </>
  );

  return (
    <Box {...fill()}>
      <Box {...fill()} flexDirection="column">
        <Box ref={pictureRef} {...fill()} flexDirection="column">
          {view === 'statistics' ? (
            statistics
          ) : view === 'island' ? (
            <IslandPane live={live} camera={camera} onSeek={onSeek} />
          ) : (
            <LiveHeatPane live={live} view={view} />
          )}
          <NoticeOverlay live={live} />
        </Box>
        {isHuge && !isSummary && view !== 'statistics' && (
          <LogPane live={live} onSeek={onSeek} height={7} />
        )}
      </Box>
      {hasSide && (
        <Box
          flexDirection="column"
          flexShrink={0}
          width={isHuge ? '36%' : '30%'}
          minWidth={isLarge ? 45 : isSummary && !isNarrow ? 35 : 20}
          overflowY="hidden"
        >
          {side}
        </Box>
      )}
    </Box>
  );
}
