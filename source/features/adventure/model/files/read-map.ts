import type { Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source, SourceLine } from '@/core/reading/source';
import { formatNumber, quote } from '@/core/text/text';
import { maxRooms } from '@/text-game/model/automap/rooms';
import { type Direction, sides } from '@/text-game/model/directions';
import type { Story } from '../story/story';
import { indexByNumber, type WorldMap } from '../world';
import { adviseOnMap, adviseOnParagraphs } from './advice';
import {
  type Field,
  type Fields,
  type IntegerField,
  isInteger,
  paragraphsOf,
  sliceField,
} from './fields';
import { readRecordFile, type RecordFormat, recordsIn } from './records';

const layout = 'number~name~visited~west,north,east,south~description';

export const mapFormat: RecordFormat = { layout };

/** `advice` adds warnings about likely mistakes. They take the story's exits into account. */
type MapOptions = { readonly advice?: boolean; readonly story?: Story };

/** Reads the four exits, which are either one field ("0,2,0,4") or four fields ("0~2~0~4"). */
export function readExits(fields: Fields): IntegerField[] {
  const expected = 'the list of four exits (west, north, east, south; 0 for none)';
  const first = fields.next();
  if (isInteger(first.text)) fields.layout = layout.replaceAll(',', '~');
  const parts: Field[] = isInteger(first.text)
    ? [first, fields.next(), fields.next(), fields.next()]
    : Array.from(first.text.slice(0, 200).matchAll(/[^\s,;]+/g), ({ 0: text, index }) =>
        sliceField(first, index, index + text.length),
      );
  if (parts.length !== sides.length || !parts.every(({ text }) => isInteger(text))) {
    fields.refuse(first, expected);
  }
  return parts.map((part) => ({ ...part, value: Number(part.text) }));
}

/** Reads rooms from the lines of a map file, or of a save's [map] section. */
export function readRooms(
  lines: Iterable<SourceLine>,
  log: ProblemLog,
  { advice = false, story }: MapOptions = {},
): WorldMap {
  const records = [];
  // The line of each room number. Rooms with errors are included, so exits to them are not errors.
  const lineOf = new Map<number, number>();
  let total = 0;
  for (const fields of recordsIn(lines, layout, log)) {
    const number = fields.integer('the room number');
    const name = fields.text('the name').text;
    const visited = fields.flag('the visited flag');
    const exits = readExits(fields);
    const descriptions = paragraphsOf(fields.next());
    if (advice) adviseOnParagraphs(fields.latest, log);
    if (descriptions.length === 0) fields.refuse({ ...fields.latest, text: '' }, 'a description');
    if (++total > maxRooms) {
      log.error(number, `past the limit of ${formatNumber(maxRooms)} rooms`);
      return { rooms: [], visited: [] };
    }
    const first = lineOf.get(number.value);
    if (first === undefined) lineOf.set(number.value, number.line.number);
    if (!isInteger(number.text)) continue;
    if (number.value < 1) {
      const reason = 'expected 1 or more, since 0 means no exit';
      log.error(number, `room number ${number.text} is not allowed; ${reason}`);
    } else if (first !== undefined) {
      const reason = `first on line ${first}; each room needs its own`;
      log.error(number, `room number ${number.value} is used twice, ${reason}`);
    }
    if (!fields.hasFailed) records.push({ number, name, visited, exits, descriptions });
  }

  // The file refers to rooms by number. From here on they are referred to by index.
  records.sort((a, b) => a.number.value - b.number.value);
  const indexOf = indexByNumber(records.map(({ number }) => ({ number: number.value })));
  const rooms = records.map(({ number, name, exits: written, descriptions }) => {
    const exits: Partial<Record<Direction, number>> = {};
    sides.forEach((direction, side) => {
      const exit = written[side]!;
      if (exit.value === 0) return;
      exits[direction] = indexOf.get(exit.value);
      if (lineOf.has(exit.value)) return;
      log.error(
        exit,
        `the ${direction} exit of ${quote(name)} leads to no room: there is no room ${exit.value}; expected a room number, or 0 for no exit`,
      );
    });
    return { number: number.value, name, exits, descriptions };
  });
  if (advice && !log.failed) adviseOnMap(rooms, records, log, story);
  return { rooms, visited: records.map(({ visited }) => visited) };
}

export const readMap = (source: Source, options?: MapOptions): Parsed<WorldMap> =>
  readRecordFile(source, mapFormat, (lines, log) => readRooms(lines, log, options));
