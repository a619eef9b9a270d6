import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { type AnyGame, loadFor } from '@/core/state/host';
import { span, strong } from '@/core/text/span';
import manifest from '../../../package.json';
import { useNavigator } from '@/ui/navigation/navigator';
import { Line } from '@/ui/components/text/line';
import { Menu } from '@/ui/components/menu';
import { MenuPage } from '@/ui/components/menu-page';
import { fill } from '@/ui/components/pane';
import { Prose } from '@/ui/components/text/prose';
import { Screen } from '@/ui/components/screen';
import { useIsOnTop } from '@/ui/input/layer';
import { useKeys } from '@/ui/input/use-keys';
import { Banner } from './banner';

const quitEntry = {
  title: 'Quit',
  about: 'Give the terminal back, and list the files that were written.',
  game: undefined,
  key: undefined,
  Cover: () => (
    <Box {...fill()} alignItems="center" justifyContent="center">
      <Line row={[span('~~(8:>      ', 'dim'), span('(  )', 'warn')]} />
    </Box>
  ),
};

export function LauncherScreen(): ReactElement {
  const { games, waiting, start, push, pick, quit } = useNavigator();
  const [selected, select] = useState(0);
  const entries = [...games.filter(({ about }) => about), quitEntry];
  const { game, title, about = '', Cover } = entries[selected]!;
  const isOnTop = useIsOnTop();
  const openAnother = (chosen: AnyGame): void => pick(chosen, (file) => start(chosen, file));

  function launch(chosen: AnyGame): void {
    const store = waiting(chosen);
    if (store) return push({ screen: 'game', game: chosen, store });
    const file = loadFor(chosen);
    if (file.value !== undefined || chosen.files?.areOptional) return start(chosen, file);
    push({
      screen: 'problems',
      game: chosen,
      problemList: file,
      onOpenAnother: () => openAnother(chosen),
    });
  }

  useKeys([
    game?.files && {
      keys: ['o'],
      hint: 'open a file',
      help: 'Choose the file to play',
      run: () => openAnother(game),
    },
    { keys: ['q'], hint: 'quit', help: 'Quit', run: quit },
  ]);

  const items = entries.map((entry) => ({
    label: entry.title,
    key: entry.key,
    choose: () => (entry.game ? launch(entry.game) : quit()),
  }));
  return (
    <Screen
      title="mice-tui"
      status={`version ${manifest.version}`}
      foot={
        isOnTop &&
        game &&
        waiting(game) && (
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
        {Cover && <Cover />}
      </MenuPage>
    </Screen>
  );
}
