import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { isUsable, type LoadedFile, unsavedFile } from '@/core/reading/problem';
import { span, strong } from '@/core/text/span';
import { counted } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { Canvas } from '@/ui/components/pictures/canvas';
import { Line } from '@/ui/components/text/line';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { ProblemsScreen } from '@/ui/picker/problems-screen';
import { useTheme } from '@/ui/terminal/use-terminal';
import { islandFiles } from '../io/islands';
import { openEditor } from '../io/open-editor';
import { type LiveOptions, openLive } from '../io/open-live';
import { openSweep } from '../io/solver';
import {
  describeTiles,
  findTile,
  type Island,
  type Point,
  sizeOfIsland,
  Tile,
  tileAt,
} from '../model/map/island';
import { defaultRules, type Rules } from '../model/rules/rules';
import { EditorScreen } from './editor/editor-screen';
import type { EditorLinks } from './editor/keys';
import { drawGrid } from './grid/grid';
import { hasPixels, lookOfTile } from './grid/looks';
import type { Look } from './grid/tile';
import type { LiveLinks } from './live/keys';
import { LiveScreen } from './live/live-screen';
import { SweepScreen } from './sweep-screen';

function IslandPicture({ island }: { readonly island: Island }): ReactElement {
  const theme = useTheme();
  const [size, start] = [sizeOfIsland(island), findTile(island, Tile.mouse)!];
  const lookAt = (point: Point): Look => lookOfTile((each) => tileAt(island, each), point, theme);
  return <Canvas draw={(pane) => drawGrid(size, pane, start, lookAt, hasPixels(theme))} />;
}

function Cover(): ReactElement | undefined {
  const [island] = useState(() => islandFiles.load(undefined).value);
  return island && <IslandPicture island={island} />;
}

function Preview({ value: island }: { readonly value: Island }): ReactElement {
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Line
          row={[strong(island.name), span(` · ${counted(island.runs, 'simulation')}`, 'dim')]}
        />
        <Line row={[span(describeTiles(island), 'dim')]} />
      </Box>
      <IslandPicture island={island} />
    </>
  );
}

const [slot, title] = ['island', 'Mouse Island'];
type Take = (file: LoadedFile<Island>) => void;

export function pickIsland({ navigator }: AppContext, onPick: Take, onEdit?: Take): void {
  navigator.push(
    <PickerScreen title={title} files={islandFiles} {...{ Preview, onPick, onEdit }} />,
  );
}

const editorFor =
  (app: AppContext): Take =>
  (file) =>
    showEditor(app, file, defaultRules);

/** A trial is of an island being edited. It ends when it is left, and has its editor one step back. */
export function showLive(
  app: AppContext,
  file: LoadedFile<Island>,
  options?: LiveOptions,
  isTrial = false,
): void {
  const { open, back } = app.navigator;
  const links: LiveLinks = {
    pick: (take) => pickIsland(app, take, isTrial ? undefined : editorFor(app)),
    edit: (edited, rules) => (isTrial ? back() : showEditor(app, edited, rules)),
    sweep: ({ island, rules }) =>
      open(
        () => openSweep(island, rules),
        (store) => <SweepScreen store={store} />,
      ),
  };
  open(
    () => openLive(file, app.host, options),
    (store) => <LiveScreen store={store} links={links} />,
    isTrial ? undefined : slot,
  );
}

export function showEditor(app: AppContext, file: LoadedFile<Island>, rules: Rules): void {
  const links: EditorLinks = {
    pick: (take) => pickIsland(app, take),
    tryOut: (island, chosen) => showLive(app, unsavedFile(island), chosen, true),
  };
  app.navigator.open(
    () => openEditor(file, app.host, rules),
    (store) => <EditorScreen store={store} links={links} />,
  );
}

export const islandEntry: LauncherEntry = {
  slot,
  title,
  about:
    'A mouse and a cat walk at random. Watch one life, or run millions and hold them against the exact odds.',
  Cover,
  start(app) {
    const file = islandFiles.load();
    if (isUsable(file)) showLive(app, file);
    else app.navigator.push(<ProblemsScreen title={title} problemList={file} />);
  },
  pickFile: (app) => pickIsland(app, (file) => showLive(app, file), editorFor(app)),
};
