import { Box } from 'ink';
import { type ReactElement, useCallback, useMemo } from 'react';
import { createStore } from '@/core/state/store';
import { type Size, span } from '@/core/text/span';
import { formatNumber, pluralise } from '@/core/text/text';
import { wrap } from '@/core/text/wrap';
import type { Theme } from '@/system/process/theme';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Canvas } from '@/ui/components/pictures/canvas';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Screen } from '@/ui/components/screen';
import { LiveText } from '@/ui/components/text/live-text';
import { useStore } from '@/ui/components/use-store';
import { WhereItFits } from '@/ui/components/where-it-fits';
import { type Bindings, goBack, type HelpSection, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { describeCrowdRound } from '../../model/crowd/narration';
import { crowdCounts, type CrowdState, openCrowd, reduceCrowd } from '../../model/crowd/reducer';
import { framesPerSecond, tickDelay } from '../../model/live/speed';
import type { LiveState } from '../../model/live/state';
import { LifetimesPane } from '../charts/lifetimes-pane';
import { TallyPane } from '../charts/tally-pane';
import { rulesHelp } from '../live/help';
import { playbackKeys } from '../live/keys';
import { TimeBar } from '../live/time-bar';
import { useMoveAnimation, useTicks } from '../live/timers';
import { drawCrowd } from './draw-crowd';

const crowdHelp: HelpSection = {
  title: 'The crowd',
  isBeforeKeys: true,
  entries: [
    ['Mice', 'They all move at once. Each has its own cat and cheese. The cats are not drawn.'],
    ['Numbers', 'How many mice are on a tile. On water or a bridge, how many just ended there.'],
    ['Dots', 'Some of the mice. A red one has just been eaten, and a black one has starved.'],
  ],
};

type PaneProps = { readonly state: CrowdState; readonly onSeek: (round: number) => void };

function CrowdPane({ state, onSeek }: PaneProps): ReactElement {
  const { shown, crowd, goal, speed } = state;
  const isPlaying = state.isPlaying || goal !== undefined;
  const progress = useMoveAnimation(shown, isPlaying, speed);
  const draw = useCallback(
    (size: Size, theme: Theme) => drawCrowd(state, size, theme, progress),
    [state, progress],
  );
  const position = { round: shown.round, furthest: crowd.latest.round };
  const timeBar = <TimeBar {...position} isPlaying={isPlaying} speed={speed} onSeek={onSeek} />;
  return <PicturePane title="Crowd" draw={draw} footer={timeBar} isFlush {...fill()} />;
}

function adviceFor({ shown, isPlaying }: CrowdState): string {
  if (shown.walking === 0) return 'Space plays it again, and ← looks back.';
  return shown.round === 0 && !isPlaying ? 'Space plays, → steps.' : '';
}

type Props = {
  readonly live: LiveState;
  readonly subtitle: string;
  /** The keys that the crowd shares with the view of one mouse. */
  readonly runKeys: Bindings;
  readonly onOneMouse: () => void;
  readonly onBack: () => void;
};

/** Plays the live view's run as a crowd. It starts again whenever that run is replaced. */
export function CrowdScreen({ live, subtitle, runKeys, onOneMouse, onBack }: Props): ReactElement {
  const { board, run, exact } = live;
  const { isNarrow, isLarge } = useBreakpoints();
  const store = useMemo(
    () => createStore(reduceCrowd, { state: openCrowd(board, run) }),
    [board, run],
  );
  const { state } = useStore(store);
  const { shown, goal, isPlaying, speed } = state;
  const isJumping = goal !== undefined;
  const delay = isJumping ? 1000 / framesPerSecond : tickDelay(speed, false);
  useTicks(store, isJumping || isPlaying ? delay : undefined);

  const { play, step, pace, jump } = playbackKeys(store.dispatch, isPlaying || isJumping);
  useKeys(
    [
      play,
      step,
      pace,
      key('m', 'one mouse', 'Watch one mouse at a time', onOneMouse),
      { ...jump, label: '<>', hint: 'first, last' },
      ...runKeys,
      goBack(onBack),
    ],
    { help: [crowdHelp, rulesHelp(run.rules)] },
  );

  const counts = crowdCounts(state);
  const lines = `${describeCrowdRound(state)}\n${adviceFor(state)}`;
  const mice = pluralise(counts.simulations, 'mouse', 'mice');
  return (
    <Screen
      title="Mouse Island"
      subtitle={subtitle}
      status={isNarrow ? mice : `${mice} · seed ${run.seed}`}
      footer={<Canvas draw={({ width }) => ({ rows: wrap(lines, width - 1) })} />}
      footerHeight={isNarrow ? 3 : 2}
      isRow
    >
      <CrowdPane state={state} onSeek={(round) => store.dispatch({ type: 'seek', round })} />
      <Box flexDirection="column" flexShrink={0} width="30%" minWidth={isLarge ? 45 : 18}>
        <Pane title={`Round ${formatNumber(shown.round)}`} flexShrink={0}>
          <Box gap={1}>
            <LiveText row={[span('Walking')]} />
            {!isNarrow && <Bar share={shown.walking / counts.simulations} tone="info" />}
            <LiveText row={[span(formatNumber(shown.walking).padStart(6))]} />
          </Box>
        </Pane>
        <TallyPane counts={counts} exact={exact} isComplete walking={shown.walking} />
        <WhereItFits lines={6}>
          <LifetimesPane counts={counts} exact={exact.lifetimes} />
        </WhereItFits>
      </Box>
    </Screen>
  );
}
