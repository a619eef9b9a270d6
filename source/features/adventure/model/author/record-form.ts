// The one form that adds, revises or deletes a record of any kind.
import { capitalise } from '@/core/text/text';
import { directionNamed } from '@/text-game/model/directions';
import { normalise } from '../language/names';
import { standardForm } from '../play/commands';
import { addRecord, insertAbove, removeRecord, rewrite, type WorldEdit } from './changes';
import {
  type Draft,
  draftOf,
  partOf,
  recordKinds,
  sentenceOf,
  slotsOf,
  valueFieldsOf,
  valueOf,
} from './drafts';
import { type EditableWorld, type FileRecord, recordsOfKind, textOfRecord } from './editable-world';
import { renameForm } from './entity-commands';
import { askField, roomValue } from './field-questions';
import { applyEdit, choose, confirm, type EditContext, type Form, Refusal } from './forms';
import { numberRoomsNamed, roomNamed } from './names';
import { removalForm, removalOf } from './removals';

/** The first `count` fields of a record, in a form that does not depend on how they are spelt. */
function meaningOf(world: EditableWorld, { kind, values }: Draft, count: number): string {
  const meanings = values.slice(0, count).map((text, index) => {
    const { type } = slotsOf(kind)[index]!;
    if (type === 'ROOM') return roomNamed(world, text);
    if (type === 'PHRASES') return text.split('|').map(normalise).map(standardForm).join('|');
    return directionNamed(text) ?? normalise(text);
  });
  return meanings.join('~');
}

/** The records that agree with a draft on its first `count` fields. */
function recordsLike(world: EditableWorld, draft: Draft, count: number): FileRecord[] {
  const isLike = (record: FileRecord): boolean =>
    meaningOf(world, draftOf(record), count) === meaningOf(world, draft, count);
  return recordsOfKind(world, draft.kind).filter(isLike);
}

const conditionIndexOf = (kind: string): number =>
  slotsOf(kind).findIndex(({ type }) => type === 'CONDITION');

/** The game keeps each of these pairs of kinds in one list. */
const sharedLists = [
  ['on', 'use'],
  ['end', 'lose'],
];

/** The records that compete with one of this kind, because the game uses the first that matches. */
function rivalsOf(world: EditableWorld, kind: string): FileRecord[] {
  const alone = conditionIndexOf(kind) < 0 ? [] : [kind];
  return recordsOfKind(world, ...(sharedLists.find((kinds) => kinds.includes(kind)) ?? alone));
}

/** A `use` record competes with `on` records, so it is compared as the one that it stands for. */
function comparable(draft: Draft): Draft {
  if (draft.kind !== 'use') return draft;
  const [item, room] = draft.values;
  return { kind: 'on', values: [`use [${item}]`, `has ${item} & in ${room}`] };
}

/**
 * A new record has to go above a more general rival, or it would never be used. That is an `on~*`,
 * or a record about the same subject whose condition asks for less.
 */
function findMoreGeneral(world: EditableWorld, draft: Draft): FileRecord | undefined {
  const isCatchAll = ({ kind, values }: Draft): boolean => kind === 'on' && values[0] === '*';
  // A record's subject is its fields before the condition, and each phrase counts as one subject.
  // An ending has no such fields, so all endings have the same subject.
  const subjectsOf = (one: Draft): string[] =>
    meaningOf(world, one, conditionIndexOf(one.kind)).split('|');
  // A condition can give a room by its name or by its number.
  const factOf = (text: string): string =>
    normalise(text).replace(/(?<=^(not )?in ).+/, (room) => String(roomNamed(world, room)));
  const factsOf = (one: Draft): string[] =>
    valueOf(one, 'CONDITION').split('&').map(factOf).filter(Boolean);
  const [subjects, facts] = [subjectsOf(draft), factsOf(draft)];
  return rivalsOf(world, draft.kind).find((record) => {
    const other = comparable(draftOf(record));
    if (isCatchAll(other) && !isCatchAll(draft)) return true;
    const isSameSubject = subjectsOf(other).some((subject) => subjects.includes(subject));
    return isSameSubject && factsOf(other).every((fact) => facts.includes(fact));
  });
}

function addition(world: EditableWorld, draft: Draft): WorldEdit {
  const { kind, values } = draft;
  const added = addRecord(partOf(kind), ...(partOf(kind) === 'story' ? [kind] : []), ...values);
  const general = findMoreGeneral(world, comparable(draft));
  const name = valueOf(draft, 'NAME');
  const { tip } = recordKinds[kind]!;
  return {
    changes: [
      ...(name ? numberRoomsNamed(world, name, kind === 'puzzle' ? kind : 'thing') : []),
      general ? insertAbove(general, added.text) : added,
    ],
    summary: name ? `Added the ${kind} ${name}.` : `Added: ${sentenceOf(draft)}`,
    details: tip ? [tip] : [],
  };
}

/** Writes a draft over the first of the records, and removes the others. */
function revision([record, ...others]: readonly FileRecord[], draft: Draft): WorldEdit {
  const fields = valueFieldsOf(record!);
  const rewrites = draft.values.flatMap((text, index) =>
    text === fields[index]!.text ? [] : rewrite(record!.part, fields[index]!, text),
  );
  const changes = [...rewrites, ...others.map(removeRecord)];
  return { changes, summary: `Changed: ${sentenceOf(draft)}` };
}

const fieldOptions = ({ kind, values }: Draft): { label: string; index: number }[] =>
  slotsOf(kind).map(({ type }, index) => ({
    label: `${capitalise(type.toLowerCase())}: ${values[index] || 'none'}`,
    index,
  }));

function* changeField(context: EditContext, draft: Draft, index: number): Form<Draft> {
  return { ...draft, values: draft.values.with(index, yield* askField(context, draft, index)) };
}

type SavedDraft = WorldEdit & { readonly draft: Draft };

/** If the game's reader refuses the record, the author corrects it and loses no answers. */
function* save(context: EditContext, draft: Draft, old: readonly FileRecord[]): Form<SavedDraft> {
  const edit = old.length > 0 ? revision(old, draft) : addition(context.world, draft);
  try {
    applyEdit(context.world, edit.changes);
    return { ...edit, draft };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const question = { text: 'Which part will you correct?', error: error.message };
    const { index } = yield* choose(question, fieldOptions(draft));
    return yield* save(context, yield* changeField(context, draft, index), old);
  }
}

/**
 * Asks for each field in turn. `typed` holds the answers to the first questions. The first ROOM
 * field is not asked for: it is the room that the author is in.
 */
export function* addForm(context: EditContext, kind: string, ...typed: string[]): Form<SavedDraft> {
  const slots = slotsOf(kind);
  const values: string[] = [];
  let old: FileRecord[] = [];
  for (const index of slots.keys()) {
    // Once the key fields are known, look for the records that the new one would replace.
    if (index === recordKinds[kind]!.keyFields) {
      old = recordsLike(context.world, { kind, values }, index);
      const drafts = old.map(draftOf);
      const sentences = drafts.map((draft) => sentenceOf(draft));
      // A kind with no key fields, such as the title, offers its old text as the default answer.
      // Several `intro` records are joined into one.
      if (index === 0) values[0] = drafts.map((draft) => draft.values[0]).join('@');
      else if (old.length > 0)
        yield* confirm(
          ['There is such a rule already:', ...sentences].join('\n'),
          'Yes, replace it',
        );
    }
    values[index] =
      index === slots.findIndex(({ type }) => type === 'ROOM')
        ? roomValue(context, kind)
        : yield* askField(context, { kind, values }, index, typed.shift());
  }
  return yield* save(context, { kind, values }, old);
}

const [deleteLabel, moveLabel] = ['Delete it', 'Try it before the others of its kind'];

/** Shows a record's fields, and changes the one that the author chooses. */
export function* reviseForm(context: EditContext, record: FileRecord): Form {
  const { world } = context;
  const draft = draftOf(record);
  const [sentence, slots] = [sentenceOf(draft), slotsOf(draft.kind)];
  const [first = record] = rivalsOf(world, record.kind);
  const moveUp = first === record ? [] : [{ label: moveLabel }];
  const { label, index } = yield* choose<{ label: string; index?: number }>(
    { text: `${sentence}\nWhat will you change?` },
    [...fieldOptions(draft), ...moveUp, { label: deleteLabel }],
  );
  if (label === moveLabel) {
    const changes = [insertAbove(first, textOfRecord(record)), removeRecord(record)];
    return { changes, summary: `Moved up: ${sentence}` };
  }
  if (index === undefined)
    return yield* removalForm(world, removalOf(world, record), 'it', `Deleted: ${sentence}`);
  const entity = world.entities.find((one) => one.record === record);
  if (entity && slots[index]!.type === 'NAME') return yield* renameForm(context, entity, '');
  return yield* save(context, yield* changeField(context, draft, index), [record]);
}
