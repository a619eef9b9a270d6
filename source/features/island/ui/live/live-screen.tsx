import { basename } from 'node:path';
import { type ReactElement, useEffect, useState } from 'react';
import type { GameStore } from '@/core/state/host';
import { grouped } from '@/core/text/numbers';
import { printable } from '@/core/text/text';
import { countsSoFar } from '../../model/live/jobs';
import { tickDelay } from '../../model/live/pace';
import { isFinishing, type Watch, type WatchAction } from '../../model/live/state';
import { useStore } from '@/ui/components/use-store';
import { Screen } from '@/ui/components/screen';
import { useIsOnTop } from '@/ui/input/layer';
import { useShape } from '@/ui/terminal/use-terminal';
import { type GridView, gridViews } from './grid-pane';
import { StatusLine } from './status-line';
import { useWatchKeys } from './keys';
import { WatchPanes } from './live-panes';

function position(watch: Watch): string {
  const showsOne = watch.showing === 'replay' || (watch.showing === 'run' && !isFinishing(watch));
  const number = showsOne ? watch.timeline.present.number : countsSoFar(watch).simulations;
  return `simulation ${grouped(number)} of ${grouped(watch.run.runs)}`;
}

export function IslandScreen({
  store,
}: {
  readonly store: GameStore<Watch, WatchAction>;
}): ReactElement {
  const watch = useStore(store).state;
  const { run, path, timeline } = watch;
  const { isNarrow } = useShape();

  // A finished run opens on its heat map, until another view is chosen for it.
  const isSummary = watch.showing === 'summary';
  const [chosen, choose] = useState<{ view: GridView; isSummary: boolean }>();
  const view = chosen?.isSummary === isSummary ? chosen.view : isSummary ? 'seen' : 'island';
  const [showsCharts, setShowsCharts] = useState(false);
  useWatchKeys(watch, store, {
    showsCharts,
    toggleCharts: () => setShowsCharts(!showsCharts),
    nextGrid() {
      if (showsCharts) setShowsCharts(false);
      else choose({ view: gridViews[gridViews.indexOf(view) + 1] ?? 'island', isSummary });
    },
  });

  const isRunning = useIsOnTop() && watch.isPlaying;
  const delay = isRunning ? tickDelay(watch.speed, !!timeline.present.ending) : undefined;
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setInterval(() => store.dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, store]);

  return (
    <Screen
      title="Mouse Island"
      place={path ? printable(basename(path)) : `trial of ${run.island.name}`}
      status={isNarrow ? position(watch) : `seed ${run.seed} · ${position(watch)}`}
      foot={<StatusLine watch={watch} />}
    >
      <WatchPanes watch={watch} view={showsCharts ? 'charts' : view} />
    </Screen>
  );
}
