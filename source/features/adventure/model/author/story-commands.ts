// The commands that open the record form, either on a new record or on one from a list.
import { didYouMean } from '@/core/text/nearest';
import { capitalise, fold, quote } from '@/core/text/text';
import { addRecord, placeholderText } from './changes';
import { draftOf, recordKinds, sentenceOf } from './drafts';
import type { FileRecord } from './editable-world';
import { nameSeparator } from './entity-commands';
import { roomValue } from './field-questions';
import { askEntity, askText, choose, type EditContext, type Form, Refusal } from './forms';
import { addForm, reviseForm } from './record-form';

/** Reads `NAME: TEXT`. If only a name was typed, the thing gets a placeholder as its text. */
function thingForm(context: EditContext, kind: string, line: string): Form {
  const [name = ''] = line.split(nameSeparator);
  const text = line.slice(name.length + 1).trim() || (name && placeholderText);
  return addForm(context, kind, name, text);
}

const noHint = 'no hint';

/** A new puzzle also gets a `place` record, and a `hint` record if the author wants one. */
function* puzzleForm(context: EditContext, line: string): Form {
  const placed = context.world.story.places.find(({ room }) => room === context.here);
  if (placed)
    throw new Refusal(`A room holds one puzzle, and this one has ${quote(placed.puzzle)}.`);
  const edit = yield* addForm(context, 'puzzle', line);
  const name = edit.draft.values[0]!;
  const hint = yield* askText('What does /hint say?', noHint);
  const changes = [
    ...edit.changes,
    addRecord('story', 'place', name, roomValue(context, 'place')),
    ...(hint === noHint ? [] : [addRecord('story', 'hint', name, hint)]),
  ];
  return { ...edit, changes };
}

/** A `use` record needs an item, so scenery gets an `on` record instead. */
export function* usageForm(context: EditContext, line: string): Form {
  const question = 'What can be used here?';
  const { record, name } = yield* askEntity(context, question, line, ['item', 'scenery']);
  return yield* record.kind === 'item'
    ? addForm(context, 'use', name.text)
    : addForm(context, 'on', `use [${name.text}]`);
}

/** The kinds that most worlds need come first in the menu, followed by all the others. */
const commonKinds = [
  'item',
  'scenery',
  'on',
  'hide',
  'lock',
  'end',
  'lose',
  'puzzle',
  'dark',
  'use',
];

export function* anyRecordForm(context: EditContext, line: string): Form {
  const kinds = [...new Set([...commonKinds, ...Object.keys(recordKinds)])];
  const options = kinds.map((aside) => ({ label: capitalise(recordKinds[aside]!.about), aside }));
  const [word = '', ...words] = line.split(' ');
  const kind = fold(word) || (yield* choose({ text: 'What will you add?' }, options)).aside;
  if (!kinds.includes(kind)) {
    const hint = didYouMean(word, kinds) || ' Type /add alone to see them all.';
    throw new Refusal(`${quote(word)} is not a kind of record.${hint}`);
  }
  const rest = words.join(' ');
  if (kind === 'puzzle') return yield* puzzleForm(context, rest);
  const isThing = kind === 'item' || kind === 'scenery';
  return yield* (isThing ? thingForm : addForm)(context, kind, rest);
}

/** The records of the things and the puzzle in this room, and all that name them or the room. */
function recordsHere({ world, here }: EditContext): Set<FileRecord> {
  const entities = world.entities.filter(({ room }) => room === here);
  const keys = new Set(entities.map(({ key }) => key));
  const references = world.references.filter(({ key }) => keys.has(key));
  return new Set([...entities, ...references].map(({ record }) => record));
}

export function* rulesForm(context: EditContext, line: string): Form {
  const isAll = fold(line) === 'all';
  if (!isAll && line !== '') throw new Refusal('Type /rules for this room, or /rules all.');
  const nearby = recordsHere(context);
  // Each `open` is a generator, so only the one that the author chooses is ever run.
  const records = context.world.records
    .filter((record) => record.part !== 'map' && (isAll || nearby.has(record)))
    .map((record) => ({ label: sentenceOf(draftOf(record)), open: reviseForm(context, record) }));
  const all = {
    label: 'Show all rules, with the title and endings…',
    open: rulesForm(context, 'all'),
  };
  const { open } = yield* choose(
    { text: `The rules of ${isAll ? 'the whole world' : 'this room and its things'}:` },
    [
      ...records,
      { label: 'Add something…', open: anyRecordForm(context, '') },
      ...(isAll ? [] : [all]),
    ],
  );
  return yield* open;
}
