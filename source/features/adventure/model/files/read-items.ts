import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { fold, quote } from '@/core/text/text';
import { indexByNumber, type Room, type StartingItem } from '../world';
import { adviseOnName } from './advice';
import { inAnyForm, recordLines, recordsIn } from './records';

const layout = 'name~description~room';
const hashed = /^[^~]*~[^~]*~ *[-+]?\d+ *(~|$)/;

function readForm(
  source: Source,
  rooms: readonly Room[] | undefined,
  advice: boolean,
): Parsed<StartingItem[]> {
  const log = new ProblemLog(source.file);
  const indexOf = rooms && indexByNumber(rooms);
  const lineOfName = new Map<string, number>();
  const items: StartingItem[] = [];
  for (const fields of recordsIn(recordLines(source, { layout, hashed }, log), layout, log)) {
    const name = fields.text('the name');
    const description = fields.text('the description').text;
    const number = fields.integer('the starting room');
    if (fields.hasFailed) continue;
    const room = indexOf ? indexOf.get(number.value) : 0;
    if (room === undefined || number.value < 1) {
      const message = `${quote(name.text)} is in no room: the map has no room ${number.value}; expected a room number`;
      log.error(number, message);
      continue;
    }
    items.push({ name: name.text, description, room });
    if (!advice) continue;
    adviseOnName(name, log);
    const first = lineOfName.get(fold(name.text));
    if (first === undefined) lineOfName.set(fold(name.text), name.line.number);
    else
      log.warn(
        name,
        `two items are called ${quote(name.text)}, the first on line ${first}; a player cannot tell them apart`,
      );
  }
  return log.finish(items);
}

/** Without `rooms`, as when the map itself was refused, the rooms of items are not checked. */
export const readItems = (
  source: Source,
  rooms: readonly Room[] | undefined,
  { advice = false } = {},
): Parsed<StartingItem[]> => inAnyForm(source, (form) => readForm(form, rooms, advice));
