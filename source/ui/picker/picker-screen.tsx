import { basename, isAbsolute, resolve } from 'node:path';
import { type ComponentType, type ReactElement, useMemo, useState } from 'react';
import { type FileSource, isUsable, type LoadedFile } from '@/core/reading/problem';
import { span } from '@/core/text/span';
import { printable } from '@/core/text/text';
import { displayPath, isBuiltIn } from '@/system/files/paths';
import { Menu } from '../components/menu/menu';
import { fill, Pane } from '../components/pane';
import { Screen } from '../components/screen';
import { wrappedProblems } from '../components/text/message-rows';
import { Prose } from '../components/text/prose';
import { goBack, key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { useNavigator } from '../navigation/navigator';
import { useBreakpoints } from '../terminal/use-terminal';
import { ProblemsScreen } from './problems-screen';
import { usePathItem } from './use-path-item';

type Props<Value> = {
  readonly title: string;
  readonly files: FileSource<Value>;
  /** The absolute paths of the files that the user opened earlier. */
  readonly recent?: readonly string[];
  /** Gives the preview as much room as possible, for a picture. */
  readonly hasWidePreview?: boolean;
  readonly Preview: ComponentType<{ readonly value: Value }>;
  readonly onPick: (file: LoadedFile<Value>) => void;
  readonly onEdit?: ((file: LoadedFile<Value>) => void) | undefined;
};

const originOf = (path: string): string =>
  isBuiltIn(path) ? 'built-in' : isAbsolute(path) ? 'recent' : 'here';

/**
 * Lists the built-in files, those in the current directory and recent ones, with a preview. The user
 * can also type a path.
 */
export function PickerScreen<Value>({
  title,
  files,
  recent = [],
  hasWidePreview,
  Preview,
  onPick,
  onEdit,
}: Props<Value>): ReactElement {
  const { push, back } = useNavigator();
  const { isNarrow, isWide } = useBreakpoints();
  const { noun, list, load } = files;
  const [paths] = useState(() => {
    const listed = list();
    return [...listed, ...recent.filter((path) => !listed.some((each) => resolve(each) === path))];
  });
  const isListSlim = hasWidePreview && !isNarrow && !isWide;
  const [selected, select] = useState(0);
  const path = paths[selected];
  const file = useMemo(() => (path === undefined ? undefined : load(path)), [load, path]);

  function open(named: string, take = onPick): void {
    const opened = load(named);
    if (!isUsable(opened)) return push(<ProblemsScreen title={title} problemList={opened} />);
    back();
    take(opened);
  }

  const items = [
    ...paths.map((each) => ({
      label: printable(basename(each)),
      aside: isListSlim ? undefined : originOf(each),
      choose: () => open(each),
    })),
    usePathItem(noun, open),
  ];
  useKeys([
    onEdit &&
      path !== undefined &&
      key('e', 'edit', 'Open it in the editor', () => open(path, onEdit)),
    goBack(back),
  ]);

  return (
    <Screen title={title} subtitle={`Open ${noun}`} isRow={!isNarrow} footerHeight={0}>
      <Pane
        title="Files"
        note={`${selected + 1} of ${items.length}`}
        {...(isNarrow ? fill(2) : isListSlim ? { width: 24 } : { width: '25%', minWidth: 33 })}
      >
        <Menu items={items} selected={selected} onSelect={select} isFilterable />
      </Pane>
      <Pane
        title="Preview"
        footer={path === undefined ? undefined : [span(displayPath(path), 'dim')]}
        {...fill(3)}
      >
        {!file && <Prose tone="dim">{`Choose this to open ${noun} from anywhere.`}</Prose>}
        {file?.value !== undefined && <Preview value={file.value} />}
        {file && (
          <Prose maxLines={file.value === undefined ? undefined : 4}>
            {(width) => wrappedProblems(file, width)}
          </Prose>
        )}
      </Pane>
    </Screen>
  );
}
