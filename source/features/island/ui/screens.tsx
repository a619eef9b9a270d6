import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { isUsable, type LoadedFile, unsavedFile } from '@/core/reading/problem';
import { type Size, span, strong } from '@/core/text/span';
import { pluralise } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import type { Theme } from '@/system/process/theme';
import { Canvas, type Picture } from '@/ui/components/pictures/canvas';
import { Line } from '@/ui/components/text/line';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { ProblemsScreen } from '@/ui/picker/problems-screen';
import { islandFiles } from '../io/islands';
import { openEditor } from '../io/open-editor';
import { type LiveOptions, type LiveStore, openLive } from '../io/open-live';
import { blankIsland } from '../model/editor/reducer';
import { restartOn } from '../model/live/state';
import {
  describeTiles,
  findTile,
  type Island,
  type Point,
  sizeOfIsland,
  Tile,
  tileAt,
} from '../model/map/island';
import { defaultRules } from '../model/rules/rules';
import { EditorScreen } from './editor/editor-screen';
import type { EditorLinks } from './editor/keys';
import { drawGrid } from './grid/grid';
import { lookOfTile } from './grid/looks';
import type { Look } from './grid/tile';
import { cameraFor } from './live/camera';
import type { LiveLinks } from './live/keys';
import { LiveScreen } from './live/live-screen';
import { SweepScreen } from './sweep-screen';

type PictureProps = { readonly island: Island; readonly focus?: Point };

/** Draws the whole island. With `focus`, it zooms in on that tile if the sprites need the room. */
export function IslandPicture({ island, focus }: PictureProps): ReactElement {
  function draw(pane: Size, theme: Theme): Picture {
    const lookAt = (point: Point): Look => lookOfTile((each) => tileAt(island, each), point, theme);
    const camera = cameraFor(island, pane, theme, focus ? undefined : false);
    const centre = focus ?? findTile(island, Tile.mouse)!;
    return drawGrid(sizeOfIsland(island), pane, centre, lookAt, camera);
  }
  return <Canvas draw={draw} />;
}

/** Centred here, the launcher's picture shows the mouse, the cat and the north bridge. */
const coverFocus = { x: 4, y: 2 };

function Cover(): ReactElement | undefined {
  const [island] = useState(() => islandFiles.load().value);
  return island && <IslandPicture island={island} focus={coverFocus} />;
}

const EditorCover = (): ReactElement => <IslandPicture island={blankIsland} />;

function Preview({ value: island }: { readonly value: Island }): ReactElement {
  return (
    <>
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <Line
          row={[strong(island.name), span(` · ${pluralise(island.runs, 'simulation')}`, 'dim')]}
        />
        <Line row={[span(describeTiles(island), 'dim')]} />
      </Box>
      <IslandPicture island={island} />
    </>
  );
}

const [slot, title] = ['island', 'Mouse Island'];
type OnFile = (file: LoadedFile<Island>) => void;

export function pickIsland({ navigator }: AppContext, onPick: OnFile, onEdit?: OnFile): void {
  navigator.push(
    <PickerScreen title={title} files={islandFiles} {...{ Preview, onPick, onEdit }} />,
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
  function linksFor(store: LiveStore): LiveLinks {
    const edit = (edited: LoadedFile<Island>, rules = defaultRules): void =>
      showEditor(app, edited, rules, (saved) =>
        store.dispatch(restartOn(store.snapshot().state, saved)),
      );
    return {
      pick: (onChoose) => pickIsland(app, onChoose, isTrial ? undefined : edit),
      edit: isTrial ? back : edit,
      sweep: (run) => push(<SweepScreen run={run} />),
    };
  }
  open(
    () => openLive(file, app.host, options),
    (store) => <LiveScreen store={store} links={linksFor(store)} />,
    isTrial ? undefined : slot,
  );
}

export function showEditor(
  app: AppContext,
  file: LoadedFile<Island>,
  rules = defaultRules,
  onSaved?: OnFile,
): void {
  const links: EditorLinks = {
    pick: (onChoose) => pickIsland(app, onChoose),
    watch: (island, chosen) => showLive(app, unsavedFile(island), chosen, true),
  };
  app.navigator.open(
    () => openEditor(file, app.host, rules, onSaved),
    (store) => <EditorScreen store={store} links={links} />,
  );
}

const playEntry: LauncherEntry = {
  group: 'Play',
  slot,
  title,
  about: 'A mouse and a cat walk at random. Watch one mouse step by step, or run millions.',
  Cover,
  start(app) {
    const file = islandFiles.load();
    if (isUsable(file)) showLive(app, file);
    else app.navigator.push(<ProblemsScreen title={title} problemList={file} />);
  },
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
  Cover: EditorCover,
  start: (app) => showEditor(app, unsavedFile(blankIsland)),
  pickFile: (app) => pickIsland(app, (file) => showEditor(app, file)),
};

export const islandEntries = [playEntry, createEntry];
