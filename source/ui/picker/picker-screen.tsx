import { basename } from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import { loadFor } from '@/core/state/host';
import { printable } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import type { Route } from '../navigation/navigation';
import { useNavigator } from '../navigation/navigator';
import { Menu } from '../components/menu';
import { wrappedProblems } from '../components/text/message-rows';
import { fill, Pane } from '../components/pane';
import { Prose } from '../components/text/prose';
import { Screen } from '../components/screen';
import { goBack } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { useShape } from '../terminal/use-terminal';
import { usePathItem } from './use-path-item';

/** Lists the built-in files and those of the current directory, previews one, and takes a path. */
export function PickerScreen({
  game,
  onPick,
  offersEditor,
}: Route & { screen: 'picker' }): ReactElement {
  const { entryOf, push, back, start } = useNavigator();
  const { isNarrow } = useShape();
  const { title, Preview, editor } = entryOf(game);
  const { noun, list } = game.files!;
  const [paths] = useState(list);
  const [selected, select] = useState(0);
  const path = paths[selected];
  const file = useMemo(() => (path === undefined ? undefined : loadFor(game, path)), [game, path]);

  function open(named: string, take = onPick): void {
    const opened = loadFor(game, named);
    if (opened.value === undefined) return push({ screen: 'problems', game, problemList: opened });
    back();
    take(opened);
  }

  const items = [
    ...paths.map((each) => ({
      label: printable(basename(each)),
      aside: isBuiltIn(each) ? 'built-in' : 'here',
      choose: () => open(each),
    })),
    usePathItem(noun, open),
  ];
  useKeys([
    offersEditor &&
      editor &&
      path !== undefined && {
        keys: ['e'],
        hint: 'edit',
        help: 'Open it in the editor',
        run: () => open(path, (opened) => start(editor, opened)),
      },
    goBack(back),
  ]);

  return (
    <Screen title={title} place={`Open ${noun}`} isRow={!isNarrow}>
      <Pane
        title="Files"
        note={`${selected + 1} of ${items.length}`}
        {...(isNarrow ? fill(2) : { width: '25%', minWidth: 33 })}
      >
        <Menu items={items} selected={selected} onSelect={select} />
      </Pane>
      <Pane title="Preview" {...fill(3)}>
        {!file && <Prose tone="dim">{`Choose this to open ${noun} from anywhere.`}</Prose>}
        {file?.value !== undefined && Preview && <Preview value={file.value!} />}
        {file && (
          <Prose mostLines={file.value === undefined ? undefined : 4}>
            {(width) => wrappedProblems(file, width)}
          </Prose>
        )}
      </Pane>
    </Screen>
  );
}
