// The adventure's entries in the launcher, and the functions that open its screens.
import { basename, dirname } from 'node:path';
import { type ReactElement, useState } from 'react';
import type { LoadedFile } from '@/core/reading/problem';
import { printable } from '@/core/text/text';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { recentPaths } from '@/system/files/recent-files';
import type { SeenRoom } from '@/text-game/model/automap/rooms';
import { drawMap } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import type { MapView } from '@/text-game/model/automap/view';
import { Canvas } from '@/ui/components/pictures/canvas';
import { PickerScreen } from '@/ui/picker/picker-screen';
import { ProblemsScreen } from '@/ui/picker/problems-screen';
import { adventureGame, type AdventureOptions } from '../io/game';
import { loadContinued, previewSave } from '../io/saves/read-saves';
import { latestAutosave, readContinued } from '../io/saves/saves';
import { placeOfMap } from '../io/world-files';
import { worldSource } from '../io/worlds';
import { hasEnded } from '../model/game';
import { chartOfGame } from '../model/play/describe';
import { mapOfGame } from '../model/play/map-views';
import type { World } from '../model/world';
import { AdventureScreen } from './adventure-screen';
import { askForWorld, offerWorld, type OpenToAuthor } from './author/start-world';
import type { WorldLinks } from './main-menu-screen';
import { WorldPreview } from './world-preview';

/** Made-up rooms for the launcher's picture, so that it spoils no real world. */
const sampleRooms: readonly SeenRoom[] = [
  { id: 0, name: 'Gate', exits: { east: 1, south: 2 } },
  { id: 1, name: 'Orchard', exits: { west: 0, south: 3, east: 4 } },
  { id: 2, name: 'Well', exits: { north: 0, east: 3, south: 6 } },
  { id: 3, name: 'Mill', exits: { north: 1, west: 2, east: 5, south: 9 } },
  { id: 4, name: 'Hives', exits: { west: 1, north: 8 } },
  { id: 5, name: 'Weir', exits: { west: 3, south: 7 } },
  { id: 6, name: 'Crypt', exits: { east: 10 } },
  { id: 7, name: 'Island', exits: { north: 5 } },
];

const MapPicture = ({ map }: { readonly map: MapView }): ReactElement => (
  <Canvas draw={({ width, height }) => ({ rows: drawMap(map, width, height) })} />
);

const Cover = (): ReactElement => (
  <MapPicture map={{ layout: layOut(sampleRooms), here: 3, hasPuzzle: (id) => id === 2 }} />
);

const [slot, title] = ['adventure', 'Adventure'];
/** The author's mode has its own slot, so that choosing Adventure never reopens it. */
const authorSlot = 'author';

const recentKind = 'world';

/** Adds a world to the recent files, unless flags named extra files that one path cannot reopen. */
function rememberWorld({ recent }: AppContext, world: World | undefined): void {
  const { map, ...others } = world?.files?.choice ?? {};
  if (map && !Object.values(others).some(Boolean)) recent.remember(recentKind, placeOfMap(map));
}

function pickWorld(app: AppContext, take: (file: LoadedFile<World>) => void): void {
  function onPick(file: LoadedFile<World>): void {
    rememberWorld(app, file.value);
    take(file);
  }
  const recent = recentPaths(app.recent, recentKind);
  app.navigator.push(
    <PickerScreen
      title={title}
      files={worldSource}
      Preview={WorldPreview}
      recent={recent}
      onPick={onPick}
    />,
  );
}

export function showAdventure(
  app: AppContext,
  world: LoadedFile<World | undefined>,
  options?: AdventureOptions,
): void {
  if (!options?.continued) rememberWorld(app, world.value);
  const links: WorldLinks = {
    wasWorldNamed: world.path !== undefined,
    pick: (take) => pickWorld(app, take),
    buildAnother: () =>
      askForWorld(app, (folder) => {
        app.navigator.back();
        openAsAuthor(app)(folder);
      }),
  };
  app.navigator.open(
    () => {
      const store = adventureGame.open(world, app.host, options);
      function isOver(): boolean {
        const { timeline, isAuthor } = store.snapshot().state;
        return !isAuthor && timeline !== undefined && hasEnded(timeline.present);
      }
      return { ...store, isOver };
    },
    (store) => <AdventureScreen store={store} links={links} />,
    options?.watch ? authorSlot : slot,
  );
}

const openAsAuthor =
  (app: AppContext, options?: AdventureOptions): OpenToAuthor =>
  (folder) =>
    showAdventure(app, worldSource.load(folder), { ...options, watch: true });

/** Offers to start a world in a folder that is empty or missing. */
export function showNewWorld(app: AppContext, folder: string, options: AdventureOptions): void {
  offerWorld(app.navigator, { folder }, openAsAuthor(app, options));
}

const createEntry: LauncherEntry = {
  group: 'Create',
  slot: authorSlot,
  title: 'A world',
  key: 'w',
  about:
    'Build an adventure by walking through it: dig rooms, leave things in them, lock doors and write an ending.',
  Cover,
  start: (app) => askForWorld(app, openAsAuthor(app)),
  pickFile: (app) => pickWorld(app, (world) => showAdventure(app, world, { watch: true })),
};

function OwnCover({ path }: { readonly path: string }): ReactElement | undefined {
  const [world] = useState(() => worldSource.load(path).value);
  return world && <WorldPreview value={world} />;
}

/** Loads one of the user's worlds to play or to build, or shows why it cannot be used. */
function openOwnWorld(app: AppContext, path: string, options?: AdventureOptions): void {
  const world = worldSource.load(path);
  if (world.value) showAdventure(app, world, options);
  else app.navigator.push(<ProblemsScreen title={title} problemList={world} />);
}

const ownEntry = (path: string): LauncherEntry => ({
  group: 'Yours',
  title: printable(basename(path)),
  about: `Your world in ${printable(dirname(path))}`,
  Cover: () => <OwnCover path={path} />,
  start: (app) => openOwnWorld(app, path),
  edit: (app) => openOwnWorld(app, path, { watch: true }),
});

const playEntry: LauncherEntry = {
  group: 'Play',
  slot,
  title,
  about:
    'Rooms, items and puzzles, with a map that draws itself as you explore. Start with Mousehold.',
  Cover,
  start: (app) => showAdventure(app, worldSource.load()),
  entryForFile: ({ kind, path }) => (kind === recentKind ? ownEntry(path) : undefined),
  pickFile: (app) => pickWorld(app, (world) => showAdventure(app, world)),
};

/** Reading a larger save to draw its map would delay the launcher. */
const maxBytesDrawn = 256 * 1024;

/** The map of the game that Continue opens. */
function SavedMap({ app }: { readonly app: AppContext }): ReactElement | undefined {
  const [map] = useState(() => {
    const file = latestAutosave(app.host.saveFolder);
    const saved = file && file.stats.size < maxBytesDrawn && loadContinued(file.path).value;
    return saved && 'game' in saved
      ? mapOfGame(saved.game, layOut(chartOfGame(saved.game)))
      : undefined;
  });
  return map && <MapPicture map={map} />;
}

const continueEntry: LauncherEntry = {
  group: 'Play',
  slot,
  title: 'Continue',
  key: 'c',
  about: 'Go on with your last adventure.',
  describeSavedGame(app) {
    const file = latestAutosave(app.host.saveFolder);
    const save = file && previewSave(file);
    if (!save || save.isDamaged) return undefined;
    return save.title === undefined ? save.summary : `${save.title}: ${save.summary}`;
  },
  Cover: SavedMap,
  start(app) {
    const { saveFolder } = app.host;
    const continued = readContinued(latestAutosave(saveFolder)?.path ?? '', saveFolder);
    if (continued.type === 'loaded') return showAdventure(app, worldSource.load(), { continued });
    app.navigator.push(<ProblemsScreen title={title} problemList={continued.problemList} />);
  },
};

export const adventureEntries = [continueEntry, playEntry, createEntry];
