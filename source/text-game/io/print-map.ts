import { toAscii } from '@/core/text/ascii';
import { type Row, span, strong, textOf } from '@/core/text/span';
import { formatNumber, printable } from '@/core/text/text';
import type { Options } from '@/system/cli/flags';
import { printRows } from '@/system/cli/print';
import { replaceFile } from '@/system/files/write-file';
import { Failure, Status } from '@/system/process/exit';
import { drawMap, mapSize } from '../model/automap/draw';
import { type Floor, footnotedExits } from '../model/automap/layout';
import { mapSvg } from '../model/automap/svg';
import {
  floorName,
  mapLegend,
  type PrintableMap,
  type MapView,
  marks,
} from '../model/automap/view';
import { chooseScale, minCompactWidth } from '../model/automap/viewport';
import { stairways } from '../model/directions';

/** Limits the printed area. Without it, 10,000 rooms on a diagonal would take billions of cells. */
const maxCells = 2_000_000;

type Picture = {
  readonly floor: Floor;
  readonly rows: readonly Row[];
  readonly isCompact: boolean;
};

/** Draws the floors from the highest down, in boxes if they fit and otherwise in compact form. */
function picturesOf(whole: MapView, columns = Infinity): Picture[] {
  let cells = 0;
  return whole.layout.floors.toReversed().map((floor) => {
    const width = Math.max(columns, minCompactWidth(floor) * floor.columns);
    const size = mapSize({ ...whole, floor }, { width, height: Infinity });
    cells += size.width * size.height;
    if (cells > maxCells) {
      throw new Failure(
        `This map is past the limit of ${formatNumber(maxCells)} characters; --svg FILE can draw it.`,
      );
    }
    const view: MapView = { ...whole, floor, zoom: 'compact' };
    const rows = drawMap(view, size.width, size.height)
      .map((row) => row.slice(0, row.findLastIndex(({ text }) => text.trim() !== '') + 1))
      .filter(({ length }) => length > 0);
    return { floor, rows, isCompact: chooseScale(view, size).isCompact };
  });
}

/**
 * An exit is marked `*` if the picture has no room for its footnote. On such a floor, this lists
 * every exit that needs a footnote.
 */
function starredExits({ floor, rows, isCompact }: Picture): string[] {
  if (!isCompact && !rows.flat().some(({ text }) => text === '*')) return [];
  return floor.rooms.flatMap((room) =>
    footnotedExits(room).map(([way, to]) => `* ${room.name}, ${way}: to ${to.name}`),
  );
}

const stairsNotes = ({ floor }: Picture): string[] =>
  floor.rooms.flatMap(({ name, links }) =>
    stairways.flatMap((way) => {
      const link = links[way];
      if (link?.kind !== 'label') return [];
      return `${marks[way].text} ${name}, ${way}: to ${link.to.name}${link.isOneWay ? ', one way' : ''}`;
    }),
  );

export async function printMap(
  { title, view, notes }: PrintableMap,
  options: Options & { readonly svg?: string },
): Promise<Status> {
  const key = mapLegend(view, 'start', view.layout.rooms);
  if (options.svg !== undefined) {
    replaceFile(options.svg, mapSvg(view, title, textOf(key)));
    process.stdout.write(`Wrote ${printable(options.svg)}\n`);
    return Status.ok;
  }
  const { stdout } = process;
  const pictures = picturesOf(view, stdout.isTTY ? stdout.columns : undefined);
  const rows = [
    [strong(title)],
    ...pictures.flatMap((picture) => {
      const name = floorName(view.layout, picture.floor);
      return name === undefined ? picture.rows : [[], [strong(name)], ...picture.rows];
    }),
    key,
    ...[...pictures.flatMap(starredExits), ...pictures.flatMap(stairsNotes), ...notes].map(
      (note) => [span(note)],
    ),
  ];
  const shown = options.ascii
    ? rows.map((row) => row.map((part) => ({ ...part, text: toAscii(part.text) })))
    : rows;
  await printRows(stdout, shown, options);
  return Status.ok;
}
