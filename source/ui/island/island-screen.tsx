import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { grouped } from '../../core/text/numbers';
import { printable } from '../../core/text/text';
import { loadIsland } from '../../host/files/islands';
import type { WatchStore } from '../../host/games/open-watch';
import type { Island } from '../../island/island';
import { countsSoFar } from '../../island/watch/jobs';
import { tickDelay } from '../../island/watch/pace';
import { isFinishing, type Watch } from '../../island/watch/watch';
import { useBodySize, useNavigator } from '../contexts';
import { useStore } from '../hooks/use-store';
import type { OnPick } from '../parts/file-picker';
import { type Backdrop, Screen } from '../parts/screen';
import { arrange } from './arrange';
import { GridPane, type GridView, gridViews } from './grid-pane';
import { SidePanes } from './side-panes';
import { statusRow } from './status-row';
import { figuresHelp } from './tally-rows';
import { useOdds } from './use-odds';
import { WatchDialog } from './watch-dialog';
import { type DialogName, watchKeys } from './watch-keys';

type Props = {
  readonly store: WatchStore;
  /** Given to a trial, which ends when it is left and has its editor one step back. */
  readonly onLeave: (() => void) | undefined;
};

function position(watch: Watch): string {
  const showsOne = watch.showing === 'replay' || (watch.showing === 'run' && !isFinishing(watch));
  const number = showsOne ? watch.timeline.present.number : countsSoFar(watch).simulations;
  return `simulation ${grouped(number)} of ${grouped(watch.run.runs)}`;
}

export function IslandScreen({ store, onLeave }: Props): ReactElement {
  const { open, back } = useNavigator();
  const { dispatch } = store;
  const watch = useStore(store).state;
  const { run, path, timeline } = watch;
  const size = useBodySize();
  const exact = useOdds(run.island, run.rules);
  const [dialog, setDialog] = useState<DialogName>();
  // A finished run opens on its heat map, until another view is chosen for it.
  const isSummary = watch.showing === 'summary';
  const [chosen, choose] = useState<{ view: GridView; isSummary: boolean }>();
  const view = chosen?.isSummary === isSummary ? chosen.view : isSummary ? 'seen' : 'island';

  const delay =
    watch.isPlaying && !dialog ? tickDelay(watch.speed, !!timeline.present.ending) : undefined;
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setInterval(() => dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, dispatch]);

  const arrangement = arrange(size);
  const status = `seed ${run.seed} · ${position(watch)}`;
  const seedFitsHeader = status.length + 30 <= size.width;
  const over: Backdrop = {
    title: ['Mouse Island', path ? printable(basename(path)) : `trial of ${run.island.name}`],
    status: seedFitsHeader ? status : position(watch),
    body: (
      <Box flexDirection={arrangement.isStacked ? 'column' : 'row'}>
        <GridPane
          watch={watch}
          view={view}
          exact={exact}
          showsSeed={!seedFitsHeader && arrangement.isStacked}
          {...arrangement.grid}
        />
        <SidePanes
          watch={watch}
          exact={exact}
          arrangement={arrangement}
          showsSeed={!seedFitsHeader}
        />
      </Box>
    ),
  };

  const edit: OnPick<Island> = (island, from, findings) =>
    open({ screen: 'editor', setup: { island, path: from, rules: run.rules, findings } });
  const leave = (): void => {
    onLeave?.();
    back();
  };
  function editThis(): void {
    if (onLeave || path === undefined) return leave();
    // The file may have been edited since this run began.
    const reading = loadIsland(path);
    edit(reading.value ?? run.island, path, reading);
  }

  if (dialog) {
    return (
      <WatchDialog
        name={dialog}
        over={over}
        watch={watch}
        onEdit={onLeave ? undefined : edit}
        onClose={(action) => {
          setDialog(undefined);
          if (action) dispatch(action);
        }}
      />
    );
  }
  const bindings = watchKeys(watch, {
    dispatch,
    show: setDialog,
    nextView: () => choose({ view: gridViews[gridViews.indexOf(view) + 1] ?? 'island', isSummary }),
    edit: editThis,
    leave,
  });
  return (
    <Screen
      {...over}
      notice={statusRow(watch, size.width, arrangement.isStacked)}
      bindings={bindings}
      help={(keys) => [keys, figuresHelp]}
    />
  );
}
