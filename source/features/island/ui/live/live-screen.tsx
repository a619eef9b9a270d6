import { basename } from 'node:path';
import { type ReactElement, useEffect, useState } from 'react';
import { formatNumber, printable } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import { Screen } from '@/ui/components/screen';
import { useStore } from '@/ui/components/use-store';
import { useIsOnTop } from '@/ui/input/layer';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { LiveStore } from '../../io/open-live';
import { countsSoFar } from '../../model/live/jobs';
import { tickDelay } from '../../model/live/speed';
import { isFinishing, type LiveState } from '../../model/live/state';
import { rulesAsFlags } from '../../model/rules/rules';
import { type LiveLinks, useLiveKeys } from './keys';
import { LivePanes } from './live-panes';
import { StatusLine } from './status-line';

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

export function LiveScreen({ store, links }: Props): ReactElement {
  const live = useStore(store).state;
  const { isNarrow, isShort } = useBreakpoints();
  // A finished run opens on its heat map, until another view is chosen for it.
  const isSummary = live.showing === 'summary';
  const [chosen, choose] = useState<{ view: (typeof pictureViews)[number]; isSummary: boolean }>();
  const view = chosen?.isSummary === isSummary ? chosen.view : isSummary ? 'seen' : 'island';
  const [showsStatistics, setShowsStatistics] = useState(false);

  const shown = showsStatistics ? 'statistics' : view;

  useLiveKeys(live, store, links, {
    showsStatistics,
    showsIsland: shown === 'island',
    toggleStatistics: () => setShowsStatistics(!showsStatistics),
    nextPicture() {
      setShowsStatistics(false);
      if (showsStatistics && view !== 'island') return;
      choose({ view: pictureViews[pictureViews.indexOf(view) + 1] ?? 'island', isSummary });
    },
  });

  const isRunning = useIsOnTop() && live.isPlaying;
  const delay = isRunning ? tickDelay(live.speed, !!live.timeline.present.ending) : undefined;
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setInterval(() => store.dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, store]);

  const seed = isNarrow && live.run.seed.length > 6 ? '' : ` · seed ${live.run.seed}`;
  return (
    <Screen
      title="Mouse Island"
      subtitle={subtitleOf(live)}
      status={positionOf(live) + seed}
      footer={<StatusLine live={live} view={shown} />}
      footerHeight={isSummary || (showsStatistics && isShort) ? 1 : isNarrow ? 3 : 2}
    >
      <LivePanes
        live={live}
        view={shown}
        onSeek={(round) => store.dispatch({ type: 'seek', round })}
      />
    </Screen>
  );
}
