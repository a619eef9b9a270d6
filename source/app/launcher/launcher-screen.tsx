import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { span, strong } from '@/core/text/span';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { Menu } from '@/ui/components/menu';
import { MenuPage } from '@/ui/components/menu-page';
import { fill } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { key } from '@/ui/input/bindings';
import { useIsOnTop } from '@/ui/input/layer';
import { useKeys } from '@/ui/input/use-keys';
import manifest from '../../../package.json';
import { Banner } from './banner';

const quitEntry: LauncherEntry = {
  title: 'Quit',
  about: 'Give the terminal back, and list the files that were written.',
  slot: 'quit',
  start: ({ navigator }) => navigator.quit(),
  Cover: () => (
    <Box {...fill()} alignItems="center" justifyContent="center">
      <Line row={[span('~~(8:>      ', 'dim'), span('(  )', 'warn')]} />
    </Box>
  ),
};

type Props = { readonly app: AppContext; readonly entries: readonly LauncherEntry[] };

export function LauncherScreen({ app, entries: listed }: Props): ReactElement {
  const { resume, isWaiting, quit } = app.navigator;
  const [selected, select] = useState(0);
  const entries = [...listed, quitEntry];
  const { slot, title, about, Cover, pickFile } = entries[selected]!;
  const isOnTop = useIsOnTop();

  useKeys([
    pickFile && key('o', 'open a file', 'Choose the file to play', () => pickFile(app)),
    key('q', 'quit', 'Quit', quit),
  ]);

  const items = entries.map((entry) => ({
    label: entry.title,
    key: entry.key,
    choose: () => (isWaiting(entry.slot) ? resume(entry.slot) : entry.start(app)),
  }));
  return (
    <Screen
      title="mice-tui"
      status={`version ${manifest.version}`}
      foot={
        isOnTop &&
        isWaiting(slot) && (
          <Line row={[strong('In progress.', 'good'), span(' Enter goes back to it.')]} />
        )
      }
    >
      <MenuPage
        banner={<Banner />}
        title="Play"
        menu={<Menu items={items} selected={selected} onSelect={select} />}
        remarks={<Prose tone="dim">{about}</Prose>}
        sideTitle={title}
      >
        <Cover />
      </MenuPage>
    </Screen>
  );
}
