import type { Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { fold, quote } from '@/core/text/text';
import { indexByNumber, type Room, type StartingItem } from '../world';
import { adviseOnName } from './advice';
import { readRecordFile, type RecordFormat, recordsIn } from './records';

const layout = 'name~description~room';
export const itemsFormat: RecordFormat = {
  layout,
  recordWithHash: /^[^~]*~[^~]*~ *[-+]?\d+ *(~|$)/,
  mayBeEmpty: true,
};

/** If `rooms` is unknown, as when the map has errors, any room number from 1 up is accepted. */
export function readItems(
  source: Source,
  rooms: readonly Room[] | undefined,
  { advice = false } = {},
): Parsed<StartingItem[]> {
  return readRecordFile(source, itemsFormat, (lines, log) => {
    const indexOf = rooms && indexByNumber(rooms);
    const lineOfName = new Map<string, number>();
    const items: StartingItem[] = [];
    for (const fields of recordsIn(lines, layout, log)) {
      const name = fields.text('the name');
      const description = fields.text('the description').text;
      const number = fields.integer('the starting room');
      if (fields.hasFailed) continue;
      const room = indexOf ? indexOf.get(number.value) : 0;
      if (room === undefined || number.value < 1) {
        const message = `${quote(name.text)} starts in room ${number.value}, but the map has no such room`;
        log.error(number, message);
        continue;
      }
      items.push({ name: name.text, description, room });
      if (!advice) continue;
      adviseOnName(name, log);
      const first = lineOfName.get(fold(name.text));
      const message = `two items are called ${quote(name.text)}, the first on line ${first}`;
      if (first === undefined) lineOfName.set(fold(name.text), name.line.number);
      else log.warn(name, `${message}; a player cannot tell them apart`);
    }
    return items;
  });
}
