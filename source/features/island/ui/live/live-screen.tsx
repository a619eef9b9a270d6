import { basename } from 'node:path';
import { type ReactElement, useState } from 'react';
import { formatNumber, printable } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import { Screen } from '@/ui/components/screen';
import { useStore } from '@/ui/components/use-store';
import { useNavigator } from '@/ui/navigation/navigator';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { LiveStore } from '../../io/open-live';
import { countsSoFar } from '../../model/live/jobs';
import { tickDelay } from '../../model/live/speed';
import { isFinishing, type LiveState } from '../../model/live/state';
import { rulesAsFlags } from '../../model/rules/rules';
import { CrowdScreen } from '../crowd/crowd-screen';
import { type LiveLinks, useLiveKeys, useRestartKeys } from './keys';
import { LivePanes } from './live-panes';
import { StatusLine } from './status-line';
import { useTicks } from './timers';

/** The views that the `h` key cycles through. */
const pictureViews = ['island', 'seen', 'exact', 'escape'] as const;

function positionOf(live: LiveState): string {
  const showsOne = live.showing === 'replay' || (live.showing === 'run' && !isFinishing(live));
  const number = showsOne ? live.timeline.present.number : countsSoFar(live).simulations;
  return `mouse ${formatNumber(number)} of ${formatNumber(live.run.runs)}`;
}

function subtitleOf({ path, run }: LiveState): string {
  const name =
    path === undefined
      ? `trial of ${run.island.name}`
      : printable(basename(path, isBuiltIn(path) ? '.txt' : ''));
  return `${name} ${rulesAsFlags(run.rules)}`.trimEnd();
}

type Props = { readonly store: LiveStore; readonly links: LiveLinks };

function OneMouseScreen({
  store,
  links,
  showCrowd,
}: Props & { readonly showCrowd: () => void }): ReactElement {
  const live = useStore(store).state;
  const { isNarrow } = useBreakpoints();
  const isSummary = live.showing === 'summary';
  // A finished run has no current mouse, so it has only the maps.
  const firstView = isSummary ? 'seen' : 'island';
  // A view that was chosen during the run does not apply to its summary, or the other way round.
  const [chosen, choose] = useState<{ view: (typeof pictureViews)[number]; isSummary: boolean }>();
  const view = chosen?.isSummary === isSummary ? chosen.view : firstView;
  const [showsStatistics, setShowsStatistics] = useState(false);

  const shown = showsStatistics ? 'statistics' : view;

  useLiveKeys(store, links, {
    shown,
    showCrowd,
    toggleStatistics: () => setShowsStatistics(!showsStatistics),
    nextPicture() {
      setShowsStatistics(false);
      // If the statistics were covering a heat map, uncover that map instead of going to the next.
      if (showsStatistics && view !== 'island') return;
      choose({ view: pictureViews[pictureViews.indexOf(view) + 1] ?? firstView, isSummary });
    },
  });

  const delay = tickDelay(live.speed, !!live.timeline.present.ending);
  useTicks(store, live.isPlaying ? delay : undefined);

  const seed = isNarrow && live.run.seed.length > 6 ? '' : ` · seed ${live.run.seed}`;
  return (
    <Screen
      title="Mouse Island"
      subtitle={subtitleOf(live)}
      status={positionOf(live) + seed}
      footer={<StatusLine live={live} view={shown} />}
      footerHeight={isSummary ? 1 : !isNarrow || showsStatistics ? 2 : 3}
    >
      <LivePanes
        live={live}
        view={shown}
        onSeek={(round) => store.dispatch({ type: 'seek', round })}
      />
    </Screen>
  );
}

/** Shows a run one mouse at a time, or as a crowd. */
export function LiveScreen({
  opensOnCrowd = false,
  ...props
}: Props & { readonly opensOnCrowd?: boolean }): ReactElement {
  const { back } = useNavigator();
  const live = useStore(props.store).state;
  const [showsCrowd, setShowsCrowd] = useState(opensOnCrowd);
  const runKeys = Object.values(useRestartKeys(props.store, props.links));
  const showOneMouse = (): void => setShowsCrowd(false);
  if (!showsCrowd) return <OneMouseScreen {...props} showCrowd={() => setShowsCrowd(true)} />;
  return (
    <CrowdScreen
      live={live}
      subtitle={subtitleOf(live)}
      runKeys={runKeys}
      onOneMouse={showOneMouse}
      onBack={opensOnCrowd ? back : showOneMouse}
    />
  );
}
