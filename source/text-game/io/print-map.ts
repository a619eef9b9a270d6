import { toAscii } from '@/core/text/ascii';
import { type Row, span, strong, textOf } from '@/core/text/span';
import { grouped, printable } from '@/core/text/text';
import type { Options } from '@/system/cli/flags';
import { printRows } from '@/system/cli/print';
import { replaceFile } from '@/system/files/write-file';
import { Failure, Status } from '@/system/process/exit';
import { drawMap, mapSize } from '../model/automap/draw';
import { mapSvg } from '../model/automap/svg';
import { mapKey, type MapSheet, type MapView } from '../model/automap/view';

/** A map of 10,000 rooms that runs from corner to corner would be thousands of times this. */
const mostCells = 2_000_000;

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

export async function printMap(
  sheet: MapSheet,
  options: Options & { readonly svg?: string },
): Promise<Status> {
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
