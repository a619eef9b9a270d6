// A draft is a record that the author is filling in. Each kind of record has a sentence, such as
// "ITEM is hidden until CONDITION". The words in capitals are its fields, which are called slots.
import { shorten } from '@/core/text/text';
import type { WorldPart } from '../files/read-world';
import { type RecordWording, storyRecords } from '../story/story-records';
import type { FileRecord } from './editable-world';

/** `values` are the texts of the fields, without the word that starts a story record. */
export type Draft = { readonly kind: string; readonly values: readonly string[] };

/** Items and puzzles have files of their own, but the same form edits them. */
export const recordKinds: Readonly<Record<string, RecordWording & { part?: WorldPart }>> = {
  item: {
    part: 'items',
    about: 'put something here to take',
    sentence: 'The item NAME looks like TEXT, and starts in room ROOM',
  },
  puzzle: {
    part: 'puzzles',
    about: 'add a puzzle to this room',
    sentence: 'The puzzle NAME asks QUESTION, takes the answer ANSWER, with attempts: ATTEMPTS',
    tip: 'It starts when a player walks in.',
  },
  ...storyRecords,
};

export const partOf = (kind: string): WorldPart => recordKinds[kind]!.part ?? 'story';

export const valueFieldsOf = ({ part, fields }: FileRecord): FileRecord['fields'] =>
  fields.slice(part === 'story' ? 1 : 0);

export const draftOf = (record: FileRecord): Draft => ({
  kind: record.kind,
  values: valueFieldsOf(record).map(({ text }) => text),
});

/** One field of a kind of record. `lead` is the words before it in the sentence. */
type Slot = { readonly lead: string; readonly type: string; readonly isOptional: boolean };

export const slotsOf = (kind: string): Slot[] =>
  Array.from(recordKinds[kind]!.sentence.matchAll(/(.*?)([A-Z]{2,})(\??)/g), (match) => ({
    lead: match[1]!,
    type: match[2]!,
    isOptional: match[3] === '?',
  }));

/** The value of a draft's field of some type, or '' if it has none. */
export const valueOf = ({ kind, values }: Draft, wanted: string): string =>
  values[slotsOf(kind).findIndex(({ type }) => type === wanted)] ?? '';

const quotedTypes = ['TEXT', 'QUESTION', 'ANSWER', 'PHRASES'];

/** Writes a draft as a sentence. If `upTo` is given, it stops with "…" at that field. */
export function sentenceOf({ kind, values }: Draft, upTo = Infinity): string {
  const parts = slotsOf(kind).map(({ lead, type }, index) => {
    if (index === upTo) return `${lead}…`;
    const value = values[index];
    if (index > upTo || !value) return '';
    return lead + (quotedTypes.includes(type) ? `"${shorten(value, 48)}"` : shorten(value, 72));
  });
  return parts.join('');
}
