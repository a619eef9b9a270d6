import { basename } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { grouped } from '../../core/numbers';
import { printable } from '../../core/text';
import type { WatchStore } from '../../host/open-watch';
import type { Island } from '../../island/island';
import { isSummary, tickDelay } from '../../island/watch';
import { useBodySize, useNavigator } from '../contexts';
import { useStore } from '../hooks/use-store';
import { type Backdrop, Screen } from '../parts/screen';
import { arrange } from './arrange';
import { GridPane, type GridView, gridViews } from './grid-pane';
import { SidePanes } from './side-panes';
import { statusRow } from './status-row';
import { useOdds } from './use-odds';
import { WatchDialog } from './watch-dialog';
import { type WatchDialog as DialogName, watchKeys } from './watch-keys';

type Props = { readonly store: WatchStore; readonly onLeave: (() => void) | undefined };

export function IslandScreen({ store, onLeave }: Props): ReactElement {
  const { open, back } = useNavigator();
  const { dispatch } = store;
  const { state: watch, said } = useStore(store);
  const { run, timeline } = watch;
  const size = useBodySize();
  const exact = useOdds(run.island, run.rules);
  const [dialog, setDialog] = useState<DialogName>();
  // A finished run opens on its heat map, until another view is chosen for it.
  const showsSummary = isSummary(watch);
  const [chosen, choose] = useState<{ view: GridView; showsSummary: boolean }>();
  const view =
    chosen?.showsSummary === showsSummary ? chosen.view : showsSummary ? 'seen' : 'island';

  const delay = watch.isPlaying && !dialog ? tickDelay(watch) : undefined;
  useEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setInterval(() => dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, dispatch]);

  const arrangement = arrange(size);
  const number = showsSummary ? run.runs : timeline.present.number;
  const position = `${arrangement.isStacked ? '' : 'simulation '}${grouped(number)} of ${grouped(run.runs)}`;
  const over: Backdrop = {
    title: ['Mouse Island', watch.path ? printable(basename(watch.path)) : run.island.name],
    status: `seed ${run.seed} · ${position}`,
    body: (
      <Box flexDirection={arrangement.isStacked ? 'column' : 'row'}>
        <GridPane watch={watch} view={view} exact={exact} {...arrangement.grid} />
        <SidePanes watch={watch} exact={exact} arrangement={arrangement} />
      </Box>
    ),
  };
  const edit = (island: Island, path: string | undefined): void =>
    open({ screen: 'editor', setup: { island, path, rules: run.rules } });

  if (dialog) {
    return (
      <WatchDialog
        name={dialog}
        over={over}
        watch={watch}
        onEdit={edit}
        onClose={(action) => {
          setDialog(undefined);
          if (action) dispatch(action);
        }}
      />
    );
  }
  const leave = (): void => {
    onLeave?.();
    back();
  };
  const bindings = watchKeys(watch, {
    dispatch,
    show: setDialog,
    nextView: () =>
      choose({ view: gridViews[gridViews.indexOf(view) + 1] ?? 'island', showsSummary }),
    // A trial of an island was opened by its editor, which is one step back.
    edit: () => (onLeave ? leave() : edit(run.island, watch.path)),
    leave,
  });
  return (
    <Screen
      {...over}
      notice={statusRow(watch, said, size.width, arrangement.isStacked)}
      bindings={bindings}
    />
  );
}
