import { basename, dirname } from 'node:path';
import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { isUsable, type LoadedFile, unsavedFile } from '@/core/reading/problem';
import { type Size, span, strong } from '@/core/text/span';
import { pluralise, printable } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { recentPaths } from '@/system/files/recent-files';
import type { Theme } from '@/system/process/theme';
import { Canvas, type Picture } from '@/ui/components/pictures/canvas';
import { fill } from '@/ui/components/pane';
import { Line } from '@/ui/components/text/line';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { ProblemsScreen } from '@/ui/picker/problems-screen';
import { useMeasure } from '@/ui/terminal/use-measure';
import { useTheme } from '@/ui/terminal/use-terminal';
import { islandFiles } from '../io/islands';
import { openEditor } from '../io/open-editor';
import { type LiveOptions, type LiveStore, openLive } from '../io/open-live';
import { blankIsland } from '../model/editor/reducer';
import {
  describeTiles,
  findTile,
  type Island,
  type Point,
  sizeOfIsland,
  Tile,
} from '../model/map/island';
import { defaultRules } from '../model/rules/rules';
import { EditorScreen } from './editor/editor-screen';
import type { EditorLinks } from './editor/keys';
import { drawGrid } from './grid/grid';
import { lookOnIsland } from './grid/looks';
import type { Look } from './grid/tile';
import { cameraFor } from './live/camera';
import type { LiveLinks } from './live/keys';
import { LiveScreen } from './live/live-screen';
import { SweepScreen } from './sweep-screen';

type PictureProps = {
  readonly island: Island;
  readonly focus?: Point;
  /** Show only the part around `focus` or the mouse, if the sprites need the room. */
  readonly mayZoom?: boolean;
  /** The user's own choice between the close view and the whole island. It needs `mayZoom`. */
  readonly wantsClose?: boolean | undefined;
};

export function IslandPicture({ island, focus, mayZoom, wantsClose }: PictureProps): ReactElement {
  function draw(pane: Size, theme: Theme): Picture {
    const lookAt = (point: Point): Look => lookOnIsland(island, point, theme);
    const camera = cameraFor(island, pane, theme, mayZoom ? wantsClose : false);
    const centre = focus ?? findTile(island, Tile.mouse)!;
    return drawGrid(sizeOfIsland(island), pane, centre, lookAt, camera);
  }
  return <Canvas draw={draw} />;
}

/** The launcher's picture is centred here, to show the mouse, the cat and the north bridge. */
const coverFocus = { x: 4, y: 2 };

type CoverProps = { readonly path?: string; readonly focus?: Point };

/** The launcher's picture of a map file. */
export function Cover({ path, focus }: CoverProps): ReactElement | undefined {
  const [island] = useState(() => islandFiles.load(path).value);
  return island && <IslandPicture island={island} focus={focus} mayZoom />;
}

function Preview({ value: island }: { readonly value: Island }): ReactElement {
  const [wantsClose, setWantsClose] = useState<boolean>();
  const [ref, pane] = useMeasure();
  const { canZoom, isClose } = cameraFor(island, pane, useTheme(), wantsClose);
  useKeys([
    canZoom &&
      key('z', 'zoom', 'Switch between a close view and the whole island', () =>
        setWantsClose(!isClose),
      ),
  ]);
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Line
          row={[strong(island.name), span(` · ${pluralise(island.runs, 'simulation')}`, 'dim')]}
        />
        <Line row={[span(describeTiles(island), 'dim')]} />
      </Box>
      {/* The classic island needs the pane's padding too, to fit with sprites at 80×24. */}
      <Box ref={ref} {...fill()} marginX={-1}>
        <IslandPicture island={island} mayZoom wantsClose={wantsClose} />
      </Box>
    </>
  );
}

const title = 'Mouse Island';
/** The name under which the navigator keeps a run going after the user leaves its screen. */
const slot = 'island';
const recentKind = 'island';
type OnFile = (file: LoadedFile<Island>) => void;

/** Wraps a handler so that the launcher also remembers the file. */
const remembering =
  ({ recent }: AppContext, handle?: OnFile): OnFile =>
  (file) => {
    recent.remember(recentKind, file.path);
    handle?.(file);
  };

export function pickIsland(app: AppContext, onPick: OnFile, onEdit?: OnFile): void {
  app.navigator.push(
    <PickerScreen
      title={title}
      files={islandFiles}
      recent={recentPaths(app.recent, recentKind)}
      hasWidePreview
      Preview={Preview}
      onPick={remembering(app, onPick)}
      onEdit={onEdit}
    />,
  );
}

/** A trial is a run started from the editor. Leaving it ends the run and returns to the editor. */
export function showLive(
  app: AppContext,
  file: LoadedFile<Island>,
  options?: LiveOptions,
  isTrial = false,
): void {
  const { open, push, back } = app.navigator;
  app.recent.remember(recentKind, file.path);
  function linksFor(store: LiveStore): LiveLinks {
    const edit = (edited: LoadedFile<Island>, rules = defaultRules): void =>
      showEditor(app, edited, rules, (file) => store.dispatch({ type: 'changeIsland', file }));
    return {
      pick: (onChoose) => pickIsland(app, onChoose, isTrial ? undefined : edit),
      edit: isTrial ? back : edit,
      sweep: (run) => push(<SweepScreen run={run} />),
    };
  }
  open(
    () => openLive(file, app.host, options),
    (store) => <LiveScreen store={store} links={linksFor(store)} opensOnCrowd={options?.crowd} />,
    isTrial ? undefined : slot,
  );
}

export function showEditor(
  app: AppContext,
  file: LoadedFile<Island>,
  rules = defaultRules,
  onSaved?: OnFile,
): void {
  app.recent.remember(recentKind, file.path);
  const links: EditorLinks = {
    pick: (onChoose) => pickIsland(app, onChoose),
    watch: (island, chosen) => showLive(app, unsavedFile(island), chosen, true),
  };
  app.navigator.open(
    () => openEditor(file, app.host, rules, remembering(app, onSaved)),
    (store) => <EditorScreen store={store} links={links} />,
  );
}

/** Loads an island and shows it, or shows why it cannot be used. */
function openIsland(
  app: AppContext,
  show: typeof showLive | typeof showEditor,
  path?: string,
): void {
  const file = islandFiles.load(path);
  if (isUsable(file)) show(app, file);
  else app.navigator.push(<ProblemsScreen title={title} problemList={file} />);
}

const ownEntry = (path: string): LauncherEntry => ({
  group: 'Yours',
  title: printable(basename(path)),
  about: `Your island in ${printable(dirname(path))}`,
  Cover: () => <Cover path={path} />,
  start: (app) => openIsland(app, showLive, path),
  edit: (app) => openIsland(app, showEditor, path),
});

const playEntry: LauncherEntry = {
  group: 'Play',
  slot,
  title,
  about: 'A mouse and a cat walk at random. Watch one mouse step by step, or run millions.',
  Cover: () => <Cover focus={coverFocus} />,
  start: (app) => openIsland(app, showLive),
  entryForFile: ({ kind, path }) => (kind === recentKind ? ownEntry(path) : undefined),
  pickFile: (app) =>
    pickIsland(
      app,
      (file) => showLive(app, file),
      (file) => showEditor(app, file),
    ),
};

const createEntry: LauncherEntry = {
  group: 'Create',
  title: 'An island',
  key: 'i',
  about: 'Paint land, water and cheese, and see the odds change as you go.',
  Cover: () => <IslandPicture island={blankIsland} />,
  start: (app) => showEditor(app, unsavedFile(blankIsland)),
  pickFile: (app) => pickIsland(app, (file) => showEditor(app, file)),
};

export const islandEntries = [playEntry, createEntry];
