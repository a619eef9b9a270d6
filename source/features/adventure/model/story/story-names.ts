import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Field, type Fields, isInteger } from '../files/fields';
import { loosely } from '../language/names';
import { indexByNumber, type Room } from '../world';
import type { Condition, Fact } from './story';

type Named = readonly { readonly name: string }[];

/** What a story may name. A list is undefined if its file was refused, and is then not checked. */
export type Cast = Readonly<{ rooms?: readonly Room[]; items?: Named; puzzles?: Named }>;

const shared = -1;

/** Looks a name up, and reports one that names nothing or two things. */
function finder(noun: string, things: Named): (fields: Fields, field: Field) => number | undefined {
  let indexOf: Map<string, number> | undefined;
  let hintsLeft = 20;
  return (fields, field) => {
    if (fields.hasFailed) return undefined;
    indexOf ??= things.reduce((all, { name }, index) => {
      const key = loosely(name);
      return all.set(key, all.has(key) ? shared : index);
    }, new Map<string, number>());
    const index = indexOf.get(loosely(field.text));
    if (index === shared) {
      const cure = noun === 'room' ? 'give its number' : 'rename one';
      return fields.reject(field, `two ${noun}s are called ${quote(field.text)}; ${cure}`);
    }
    if (index !== undefined) return index;
    // A suggestion compares every name, which is too slow for a file with thousands of errors.
    const canHint = hintsLeft-- > 0 && things.length <= 10_000;
    const hint = canHint
      ? didYouMean(
          field.text,
          things.map(({ name }) => name),
        )
      : '';
    return fields.reject(field, `there is no ${noun} ${quote(field.text)}.${hint}`);
  };
}

type Reader<T> = (fields: Fields, field?: Field) => T;

export type StoryNames = {
  readonly room: Reader<number>;
  readonly item: Reader<string>;
  readonly puzzle: Reader<string>;
  readonly condition: Reader<Condition>;
};

/** An & inside a name joins nothing, since no kind of fact follows it. */
const joint = /&(?= *(?:has|used|solved|in) )/i;
const mostParts = 500;

/** Readers for the fields that name something. After a fault, what they return means nothing. */
export function storyNames(cast: Cast): StoryNames {
  const findRoom = cast.rooms && finder('room', cast.rooms);
  const numbered = indexByNumber(cast.rooms ?? []);
  const room: Reader<number> = (fields, field = fields.text('a room, by number or name')) =>
    (isInteger(field.text) ? numbered.get(Number(field.text)) : undefined) ??
    findRoom?.(fields, field) ??
    0;

  function spelling(noun: string, things: Named | undefined): Reader<string> {
    const find = things && finder(noun, things);
    return (fields, field = fields.text(`the name of the ${noun}`)) =>
      things?.[find?.(fields, field) ?? -1]?.name ?? field.text;
  }
  const [item, puzzle] = [spelling('item', cast.items), spelling('puzzle', cast.puzzles)];

  function fact(fields: Fields, part: Field): Fact[] {
    const [head = '', word = ''] = /^(\S+) +/.exec(part.text) ?? [];
    const text = part.text.slice(head.length);
    const name = { ...part, text, start: part.start + head.length, length: text.length };
    const kind = fold(word);
    if (kind === 'in') return [{ kind, subject: room(fields, name) }];
    if (kind === 'solved') return [{ kind, subject: puzzle(fields, name) }];
    if (kind === 'has' || kind === 'used') return [{ kind, subject: item(fields, name) }];
    fields.reject(
      part,
      `found ${quote(part.text)}; expected has ITEM, used ITEM, solved PUZZLE or in ROOM, joined by " & "`,
    );
    return [];
  }

  const condition: Reader<Condition> = (fields, field = fields.text('a condition')) => {
    const parts = field.text.split(joint, mostParts + 1);
    if (parts.length > mostParts)
      fields.reject(field, `past the limit of ${mostParts} parts in a condition`);
    let start = field.start;
    return parts.flatMap((raw) => {
      const text = raw.trim();
      const part = { ...field, text, start: start + raw.indexOf(text), length: text.length };
      start += raw.length + 1;
      return fact(fields, part);
    });
  };
  return { room, item, puzzle, condition };
}
