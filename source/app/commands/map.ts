import { locksAndPuzzles, wholeMapOf } from '@/features/adventure/model/play/map-views';
import { startGame } from '@/features/adventure/model/play/new-game';
import type { World } from '@/features/adventure/model/world';
import { drawMap, mapKey, mapSize, type MapView } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import { mapSvg } from '@/text-game/model/automap/svg';
import { chartOfHouse } from '@/features/coffee/model/chart';
import type { House } from '@/features/coffee/model/house';
import { mapParsed, type Parsed } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import { grouped } from '@/core/text/numbers';
import { type Row, span, strong, textOf } from '@/core/text/span';
import { printable } from '@/core/text/text';
import { houseNamed, loadHouse } from '@/features/coffee/io/houses';
import { shownPath } from '@/system/files/paths';
import { loadWorld } from '@/features/adventure/io/worlds';
import { replaceFile } from '@/system/files/write-file';
import { Failure } from '@/system/process/failure';
import { Status } from '@/system/process/status';
import { toAscii } from '@/core/text/ascii';
import type { Options } from './flags';
import { printRows, reported } from '@/system/cli/print';

type Sheet = { readonly title: string; readonly view: MapView; readonly notes: readonly string[] };

/** A map of 10,000 rooms that runs from corner to corner would be thousands of times this. */
const mostCells = 2_000_000;

/** Random puzzles are shown only where a seed says that they fall. */
function sheetOfWorld(world: World, seed: Seed | undefined): Sheet {
  const placed = new Set(world.story.places.map(({ puzzle }) => puzzle));
  const puzzles = world.puzzles.filter(({ name }) => seed !== undefined || placed.has(name));
  const game = startGame({ ...world, puzzles }, 'map', seed ?? '1').state;
  return { title: world.title, view: wholeMapOf(game), notes: locksAndPuzzles(game) };
}

function sheetOfHouse(house: House, title: string): Sheet {
  const layout = layOut(chartOfHouse(house, house.length - 1));
  const hasItems = (room: number): boolean => house[room]!.items.length > 0;
  const notes = house.flatMap(({ adjective, items }) =>
    items.length > 0 ? `• ${adjective}: ${items.join(', ')}` : [],
  );
  return { title, view: { layout, here: 0, hasPuzzle: () => false, hasItems }, notes };
}

function readSheet({ paths: [place], seed }: Options): Parsed<Sheet> {
  const house = houseNamed(place!);
  return house === undefined
    ? mapParsed(loadWorld({ place }), (world) => sheetOfWorld(world, seed))
    : mapParsed(loadHouse(house), (rooms) => sheetOfHouse(rooms, shownPath(house)));
}

/** In boxes if a terminal is wide enough for all of them, and otherwise compact. */
function pictureOf(view: MapView, columns = Infinity): Row[] {
  const width = Math.max(columns, 4 * view.layout.columns);
  const size = mapSize(view, { width, height: Infinity });
  if (size.width * size.height > mostCells) {
    throw new Failure(
      `This map is past the limit of ${grouped(mostCells)} characters; --svg FILE can draw it.`,
    );
  }
  return drawMap({ ...view, zoom: 'compact' }, size.width, size.height)
    .map((row) => row.slice(0, row.findLastIndex(({ text }) => text.trim() !== '') + 1))
    .filter(({ length }) => length > 0);
}

/** Where the exits lead that no line shows, if the picture is compact or has run out of letters. */
function unexplained({ layout }: MapView, picture: readonly Row[]): string[] {
  if (
    picture.some((row) => textOf(row).includes('║')) &&
    !picture.flat().some(({ text }) => text === '*')
  )
    return [];
  return layout.rooms.flatMap(({ name, links }) =>
    Object.entries(links).flatMap(([way, link]) =>
      link.kind === 'label' ? `* ${name}, ${way}: to ${link.to.name}` : [],
    ),
  );
}

export async function run(options: Options): Promise<Status> {
  const sheet = await reported(readSheet(options), options);
  if (!sheet) return Status.unusable;
  const { title, view, notes } = sheet;
  const key = mapKey(view, 'start');
  if (options.svg !== undefined) {
    replaceFile(options.svg, mapSvg(view, title, textOf(key)));
    process.stdout.write(`Wrote ${printable(options.svg)}\n`);
    return Status.ok;
  }
  const { stdout } = process;
  const picture = pictureOf(view, stdout.isTTY ? stdout.columns : undefined);
  const rows = [
    [strong(title)],
    ...picture,
    key,
    ...[...unexplained(view, picture), ...notes].map((note) => [span(note)]),
  ];
  const shown = options.ascii
    ? rows.map((row) => row.map((part) => ({ ...part, text: toAscii(part.text) })))
    : rows;
  await printRows(stdout, shown, options);
  return Status.ok;
}
