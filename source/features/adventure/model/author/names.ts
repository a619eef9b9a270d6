// A story refers to rooms, things and puzzles by name. When a name is added or changed, this file
// makes sure that each of those references still points to the same thing.
import { isInteger } from '../files/fields';
import { normalise } from '../language/names';
import { flagsOf } from '../story/story';
import type { Room } from '../world';
import { type LineChange, rewrite } from './changes';
import { keyOf, type EditableWorld, type Entity, type Reference } from './editable-world';

export const isSameName = (a: string, b: string): boolean => normalise(a) === normalise(b);

const clauseStart = /^(not|has|used|solved|in|set|clear|gain|leave|remove|go) /i;

/** Explains why a story could not refer to something by this name, if it could not. */
export function nameError({ story }: EditableWorld, name: string): string | undefined {
  if (isInteger(name)) return 'A story would read a number as a room.';
  if (/[[\]]/.test(name)) return 'A story puts [ and ] around names, so no name can contain them.';
  const flags = new Set([...flagsOf(story)].map(normalise));
  const [, ...afterAmpersands] = name.split('&').map((part) => part.trim());
  const clause = afterAmpersands.find(
    (part) => clauseStart.test(part) || flags.has(normalise(part)),
  );
  return clause && `A story could read "& ${clause}" as another part of a condition or effect.`;
}

/**
 * How a story should refer to a room: by name, or by number if the name would be ambiguous. In a
 * field that `mayBeThing`, a name that a room and a thing share means the thing.
 */
export function roomReference(
  { roomsByName, entitiesByKey }: EditableWorld,
  { number, name }: Pick<Room, 'number' | 'name'>,
  mayBeThing = false,
): string {
  const isShared =
    roomsByName.get(normalise(name))?.some((other) => other.number !== number) ||
    (mayBeThing && entitiesByKey.has(keyOf('thing', name)));
  return isShared || isInteger(name) || /[&[]/.test(name) ? String(number) : name;
}

/** The index of the room that a story means by this number or name. */
export function roomNamed(
  { roomsByName, roomsByNumber }: EditableWorld,
  text: string,
): number | undefined {
  const numbered = isInteger(text) ? roomsByNumber.get(Number(text)) : undefined;
  return numbered ?? roomsByNumber.get(roomsByName.get(normalise(text))?.[0]!.number ?? 0);
}

/** The subject of a `describe` record is the only field that can hold either a room or a thing. */
const acceptsRoomOrThing = ({ record, field }: Reference): boolean =>
  record.kind === 'describe' && record.fields[1]!.start === field.start;

/**
 * When something is given a name that a room already has, references to that room may become
 * ambiguous. This rewrites them to use the room's number. `newcomer` is the kind of entity that
 * gets the name. If it is being renamed, `ownKey` is its key, and its own references are skipped.
 */
export function numberRoomsNamed(
  world: EditableWorld,
  name: string,
  newcomer: Entity['noun'],
  ownKey?: string,
): LineChange[] {
  return world.references.flatMap((reference) => {
    if (reference.room === undefined || reference.key === ownKey) return [];
    const canClash = newcomer === 'room' || (newcomer === 'thing' && acceptsRoomOrThing(reference));
    if (!canClash || !isSameName(reference.field.text, name)) return [];
    return rewrite('story', reference.field, world.rooms[reference.room]!.number);
  });
}

/** Renames an entity and every reference to it. Prose is left alone. */
export function renameEntity(world: EditableWorld, entity: Entity, name: string): LineChange[] {
  const number = entity.noun === 'room' ? world.rooms[entity.room!]!.number : undefined;
  const references = world.references.filter(({ key }) => key === entity.key);
  const updates = references.flatMap((reference) => {
    const { field } = reference;
    if (number === undefined) return rewrite('story', field, name);
    if (isInteger(field.text) && Number(field.text) === number) return [];
    const text = roomReference(world, { number, name }, acceptsRoomOrThing(reference));
    return rewrite('story', field, text);
  });
  // A reference applies to all things of that name, so they have to be renamed together.
  const renamed = references.length > 0 ? world.entitiesByKey.get(entity.key)! : [entity];
  return [
    ...renamed.map((one) => rewrite(one.record.part, one.name, name)),
    ...updates,
    ...numberRoomsNamed(world, name, entity.noun, entity.key),
  ];
}

/**
 * Finds a reference that an edit has made the reader understand differently. For example, once an
 * item is called "Salt & Pepper", `has Salt & Pepper` no longer tests the item Salt and a flag.
 * An edit that adds a name only appends records, so the old references keep their indexes.
 */
export function findMisreadReference(
  before: EditableWorld,
  changes: readonly LineChange[],
  after: EditableWorld,
): Reference | undefined {
  const namesIn = (world: EditableWorld): string[] =>
    world.entities.map(({ record, name }) => `${record.kind} ${name.text}`);
  const oldNames = new Set(namesIn(before));
  if (namesIn(after).every((name) => oldNames.has(name))) return undefined;
  const newTexts = new Map(changes.map(({ spot, text }) => [spot, text]));
  return before.references.find((old, index) => {
    const now = after.references[index];
    if (old.noun === 'room') return now?.key !== old.key;
    return now?.noun !== old.noun || now.field.text !== (newTexts.get(old.field) ?? old.field.text);
  });
}
