import { Box } from 'ink';
import { basename } from 'node:path';
import { type ReactElement, useMemo, useState } from 'react';
import { clamp } from '../../core/text/numbers';
import type { Findings, Reading } from '../../core/reading/problem';
import type { Row } from '../../core/text/span';
import { printable } from '../../core/text/text';
import type { Colours } from '../../host/process/display';
import { isBuiltIn } from '../../host/files/paths';
import { type Size, useBodySize, useTerminal } from '../contexts';
import { useMenu } from '../hooks/use-menu';
import { goBack } from '../keys';
import { innerSize, Pane } from './pane';
import { ProblemsScreen } from './problems-screen';
import { Screen } from './screen';
import { wrappedProblems } from './message-rows';
import { usePathPrompt } from './use-path-prompt';
import { wrap } from './wrap';

/** One kind of file that can be picked. */
export type Shelf<Value> = {
  readonly game: string;
  /** "an island" */
  readonly noun: string;
  readonly list: () => string[];
  /** Turns a typed name, such as that of a built-in file, into its path. */
  readonly find?: (named: string) => string;
  readonly load: (path: string) => Reading<Value>;
  readonly preview: (value: Value, size: Size, colours: Colours) => Row[];
};

export type OnPick<Value> = (value: Value, path: string, findings: Findings) => void;

type Props<Value> = {
  readonly shelf: Shelf<Value>;
  readonly onPick: OnPick<Value>;
  readonly onEdit?: OnPick<Value> | undefined;
  readonly onCancel: () => void;
};

function previewRows<Value>(
  shelf: Shelf<Value>,
  reading: Reading<Value> | undefined,
  size: Size,
  colours: Colours,
): Row[] {
  if (!reading)
    return wrap(`Choose this to open ${shelf.noun} from anywhere.`, size.width, { tone: 'dim' });
  const problems = wrappedProblems(reading, size.width);
  if (reading.value === undefined) return problems;
  const warnings = problems.slice(0, Math.floor(size.height / 3));
  return [
    ...shelf.preview(reading.value, { ...size, height: size.height - warnings.length }, colours),
    ...warnings,
  ];
}

/** Lists the built-in files and those of the current directory, previews one, and takes a path. */
export function FilePicker<Value>({ shelf, onPick, onEdit, onCancel }: Props<Value>): ReactElement {
  const size = useBodySize();
  const { colours } = useTerminal().theme;
  const [paths] = useState(shelf.list);
  const typed = usePathPrompt(shelf.noun, open);
  const [refused, setRefused] = useState<Findings>();

  function open(named: string, take = onPick): void {
    const path = shelf.find?.(named) ?? named;
    const reading = shelf.load(path);
    if (reading.value === undefined) setRefused(reading);
    else take(reading.value, path, reading);
  }

  const menu = useMenu([
    ...paths.map((path) => ({
      label: printable(basename(path)),
      aside: isBuiltIn(path) ? 'built-in' : 'here',
      choose: () => open(path),
    })),
    typed.item,
  ]);
  const path = paths[menu.selected];
  const reading = useMemo(() => (path === undefined ? undefined : shelf.load(path)), [shelf, path]);

  const isStacked = size.width < 70;
  const list = isStacked
    ? { width: size.width, height: clamp(paths.length + 3, 4, Math.floor(size.height / 2.5)) }
    : { width: clamp(Math.floor(size.width / 3), 32, 44), height: size.height };
  const preview = isStacked
    ? { ...size, height: size.height - list.height }
    : { ...size, width: size.width - list.width };
  const backdrop = {
    title: [shelf.game, `Open ${shelf.noun}`] as const,
    body: (
      <Box flexDirection={isStacked ? 'column' : 'row'}>
        <Pane
          title="Files"
          note={`${menu.selected + 1} of ${paths.length + 1}`}
          rows={menu.rows(innerSize(list).width, innerSize(list).height)}
          {...list}
        />
        <Pane
          title="Preview"
          rows={previewRows(shelf, reading, innerSize(preview), colours)}
          {...preview}
        />
      </Box>
    ),
  };

  if (refused)
    return (
      <ProblemsScreen game={shelf.game} findings={refused} onBack={() => setRefused(undefined)} />
    );
  return (
    typed.dialog(backdrop) ?? (
      <Screen
        {...backdrop}
        bindings={[
          ...menu.bindings,
          typed.binding,
          onEdit &&
            path !== undefined && {
              keys: ['e'],
              hint: 'edit',
              help: 'Open it in the editor',
              run: () => open(path, onEdit),
            },
          goBack(onCancel),
        ]}
      />
    )
  );
}
