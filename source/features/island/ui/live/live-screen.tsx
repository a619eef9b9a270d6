import { basename } from 'node:path';
import { type ReactElement, useEffect, useState } from 'react';
import { grouped, printable } from '@/core/text/text';
import { Screen } from '@/ui/components/screen';
import { useStore } from '@/ui/components/use-store';
import { useIsOnTop } from '@/ui/input/layer';
import { useShape } from '@/ui/terminal/use-terminal';
import type { LiveStore } from '../../io/open-live';
import { countsSoFar } from '../../model/live/jobs';
import { isFinishing, type LiveState, tickDelay } from '../../model/live/state';
import { type GridView, gridViews } from './grid-pane';
import { type LiveLinks, useLiveKeys } from './keys';
import { LivePanes } from './live-panes';
import { StatusLine } from './status-line';

function position(live: LiveState): string {
  const showsOne = live.showing === 'replay' || (live.showing === 'run' && !isFinishing(live));
  const number = showsOne ? live.timeline.present.number : countsSoFar(live).simulations;
  return `simulation ${grouped(number)} of ${grouped(live.run.runs)}`;
}

type Props = { readonly store: LiveStore; readonly links: LiveLinks };

export function LiveScreen({ store, links }: Props): ReactElement {
  const live = useStore(store).state;
  const { run, path, timeline } = live;
  const { isNarrow } = useShape();

  // A finished run opens on its heat map, until another view is chosen for it.
  const isSummary = live.showing === 'summary';
  const [chosen, choose] = useState<{ view: GridView; isSummary: boolean }>();
  const view = chosen?.isSummary === isSummary ? chosen.view : isSummary ? 'seen' : 'island';
  const [showsCharts, setShowsCharts] = useState(false);
  useLiveKeys(live, store, links, {
    showsCharts,
    toggleCharts: () => setShowsCharts(!showsCharts),
    nextGrid() {
      if (showsCharts) setShowsCharts(false);
      else choose({ view: gridViews[gridViews.indexOf(view) + 1] ?? 'island', isSummary });
    },
  });

  const isRunning = useIsOnTop() && live.isPlaying;
  const delay = isRunning ? tickDelay(live.speed, !!timeline.present.ending) : undefined;
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setInterval(() => store.dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, store]);

  return (
    <Screen
      title="Mouse Island"
      place={path ? printable(basename(path)) : `trial of ${run.island.name}`}
      status={isNarrow ? position(live) : `seed ${run.seed} · ${position(live)}`}
      foot={<StatusLine live={live} />}
    >
      <LivePanes live={live} view={showsCharts ? 'charts' : view} />
    </Screen>
  );
}
