import { type ReactElement, useState } from 'react';
import manifest from '../../../package.json';
import type { House } from '../../coffee/house';
import { tellProblems } from '../../core/reading/problem';
import { span, strong } from '../../core/text/span';
import { housePath } from '../../host/files/houses';
import { islandPath, newRun } from '../../host/files/islands';
import { shownPath } from '../../host/files/paths';
import { loadWorld } from '../../host/files/worlds';
import type { Island } from '../../island/island';
import { defaultRules } from '../../island/rules';
import { worldShelf } from '../adventure/world-shelf';
import { houseShelf } from '../coffee/house-shelf';
import { useNavigator, useTerminal } from '../contexts';
import { type Selection, useMenu } from '../hooks/use-menu';
import { islandShelf } from '../island/island-shelf';
import { FilePicker, type OnPick, type Shelf } from '../parts/file-picker';
import { MenuPage } from '../parts/menu-page';
import { ProblemsScreen } from '../parts/problems-screen';
import { Screen } from '../parts/screen';
import { wrap } from '../parts/wrap';
import type { GameName } from '../shell';
import { bannerRows } from './banner';
import {
  adventurePreview,
  coffeePreview,
  islandPreview,
  type Preview,
  quitPreview,
} from './previews';

type Entry = {
  readonly game?: GameName;
  readonly label: string;
  readonly about: string;
  readonly preview: Preview;
};

const entries: readonly Entry[] = [
  {
    game: 'island',
    label: 'Mouse Island',
    preview: islandPreview,
    about:
      'A mouse and a cat walk at random. Watch one life, or run millions and hold them against the exact odds.',
  },
  {
    game: 'adventure',
    label: 'Adventure',
    preview: adventurePreview,
    about:
      'Rooms, items and puzzles, with a map that draws itself as you explore. Play ours, or write your own.',
  },
  {
    game: 'coffee',
    label: 'Coffee Maker Quest',
    preview: coffeePreview,
    about: 'Somewhere in this house are coffee, cream and sugar. Find all three before you drink.',
  },
  {
    label: 'Quit',
    preview: quitPreview,
    about: 'Give the terminal back, and list the files that were written.',
  },
];

export function LauncherScreen({ selection }: { readonly selection: Selection }): ReactElement {
  const { shell, open, push } = useNavigator();
  const { colours, isAscii } = useTerminal().theme;
  const [dialog, setDialog] = useState<ReactElement>();
  const close = (): void => setDialog(undefined);

  const watch: OnPick<Island> = (island, path, findings) =>
    open({
      screen: 'island',
      setup: { run: newRun(island), path, notice: tellProblems(findings) },
    });
  const edit: OnPick<Island> = (island, path, findings) =>
    open({ screen: 'editor', setup: { island, path, rules: defaultRules, findings } });
  const brew: OnPick<House> = (house, path, findings) =>
    open({
      screen: 'coffee',
      setup: { house, origin: shownPath(path), notes: tellProblems(findings) },
    });

  const pickers: Record<GameName, ReactElement> = {
    island: <FilePicker shelf={islandShelf} onPick={watch} onEdit={edit} onCancel={close} />,
    adventure: (
      <FilePicker
        shelf={worldShelf}
        onPick={(value, _, findings) =>
          open({ screen: 'adventure', setup: { world: { ...findings, value }, seed: undefined } })
        }
        onCancel={close}
      />
    ),
    coffee: <FilePicker shelf={houseShelf} onPick={brew} onCancel={close} />,
  };

  function openFile<Value>(
    game: GameName,
    shelf: Shelf<Value>,
    path: string,
    take: OnPick<Value>,
  ): void {
    const reading = shelf.load(path);
    if (reading.value !== undefined) return take(reading.value, path, reading);
    const another = {
      keys: ['o'],
      hint: 'open another',
      help: 'Open another file',
      run: () => setDialog(pickers[game]),
    };
    setDialog(
      <ProblemsScreen game={shelf.game} findings={reading} bindings={[another]} onBack={close} />,
    );
  }

  function launch(game: GameName): void {
    const waiting = shell.opened.get(game);
    if (waiting) push(waiting.screen);
    else if (game === 'island') openFile(game, islandShelf, islandPath(undefined), watch);
    else if (game === 'coffee') openFile(game, houseShelf, housePath(undefined), brew);
    // Its menu shows the problems of a broken world, and can still continue a save.
    else open({ screen: 'adventure', setup: { world: loadWorld({}), seed: undefined } });
  }

  const menu = useMenu(
    entries.map(({ game, label }) => ({
      label,
      choose: () => (game ? launch(game) : shell.quit()),
    })),
    selection,
  );
  if (dialog) return dialog;

  const { game, label, about, preview } = entries[menu.selected]!;
  const isWaiting = game && shell.opened.has(game);
  const body = (
    <MenuPage
      title="Play"
      menu={menu}
      banner={(size) => bannerRows(size, isAscii)}
      remarks={(width) => wrap(about, width, { tone: 'dim' })}
      sideTitle={label}
      side={(inner) => preview(inner, colours)}
      largest={{ width: 112, height: 25 }}
    />
  );
  return (
    <Screen
      title={['mice-tui']}
      status={`version ${manifest.version}`}
      body={body}
      notice={isWaiting ? [strong('In progress.', 'good'), span(' Enter goes back to it.')] : []}
      bindings={[
        ...menu.bindings,
        game && {
          keys: ['o'],
          hint: 'open a file',
          help: 'Choose the file to play',
          run: () => setDialog(pickers[game]),
        },
        { keys: ['q'], hint: 'quit', help: 'Quit', run: shell.quit },
      ]}
    />
  );
}
