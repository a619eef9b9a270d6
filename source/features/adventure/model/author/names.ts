// A story refers to rooms, things and puzzles by name. This file keeps those references meaning
// the same when a name is added or changed.
import { isInteger } from '../files/fields';
import { normalise } from '../language/names';
import { flagsOf } from '../story/story';
import type { Room } from '../world';
import { type LineChange, rewrite } from './changes';
import type { EditableWorld, Reference } from './editable-world';
import { entitiesNamed, entitiesOf, type Entity, isSameName } from './entities';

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

/** How a story should refer to a room: by name, or by number if the name would be ambiguous. */
export function roomReference(
  { roomsByName }: EditableWorld,
  { number, name }: Pick<Room, 'number' | 'name'>,
): string {
  const isShared = roomsByName.get(normalise(name))?.some((other) => other.number !== number);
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
 * ambiguous. This rewrites them to use the room's number.
 */
export function numberRoomsNamed(
  world: EditableWorld,
  name: string,
  newcomer: Entity['noun'],
  exceptRoom?: number,
): LineChange[] {
  return world.references.flatMap((reference) => {
    if (reference.noun !== 'room' || reference.room === exceptRoom) return [];
    const canClash = newcomer === 'room' || (newcomer === 'thing' && acceptsRoomOrThing(reference));
    if (!canClash || !isSameName(reference.field.text, name)) return [];
    return rewrite('story', reference.field, world.rooms[reference.room]!.number);
  });
}

function renameRoom(
  world: EditableWorld,
  { room, name: field }: Entity,
  name: string,
): LineChange[] {
  const { number } = world.rooms[room!]!;
  const usual = roomReference(world, { number, name });
  const isThingName = entitiesNamed(world, 'thing', name).length > 0;
  const updates = world.references
    .filter((reference) => reference.noun === 'room' && reference.room === room)
    .filter(({ field: { text } }) => !isInteger(text) || Number(text) !== number)
    .map((reference) =>
      rewrite(
        'story',
        reference.field,
        isThingName && acceptsRoomOrThing(reference) ? number : usual,
      ),
    );
  return [rewrite('map', field, name), ...updates, ...numberRoomsNamed(world, name, 'room', room)];
}

/** Renames an entity and every reference to it. Prose is left alone. */
export function renameEntity(world: EditableWorld, entity: Entity, name: string): LineChange[] {
  if (entity.noun === 'room') return renameRoom(world, entity, name);
  const references = world.references.filter(
    ({ noun, field }) => noun === entity.noun && isSameName(field.text, entity.name.text),
  );
  // A reference applies to all things of that name, so they have to be renamed together.
  const renamed =
    references.length > 0 ? entitiesNamed(world, entity.noun, entity.name.text) : [entity];
  return [
    ...renamed.map((one) => rewrite(one.record.part, one.name, name)),
    ...references.map(({ field }) => rewrite('story', field, name)),
    ...numberRoomsNamed(world, name, entity.noun),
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
    entitiesOf(world).map(({ record, name }) => `${record.kind} ${name.text}`);
  const oldNames = new Set(namesIn(before));
  if (namesIn(after).every((name) => oldNames.has(name))) return undefined;
  const newTexts = new Map(changes.map(({ spot, text }) => [spot, text]));
  return before.references.find((old, index) => {
    const now = after.references[index];
    if (old.noun === 'room') return now?.noun !== 'room' || now.room !== old.room;
    return now?.noun !== old.noun || now.field.text !== (newTexts.get(old.field) ?? old.field.text);
  });
}
