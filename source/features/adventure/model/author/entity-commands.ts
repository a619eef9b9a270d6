// The commands that rename, describe or delete a room, a thing or a puzzle.
import { didYouMean } from '@/core/text/nearest';
import { quote, shorten } from '@/core/text/text';
import { rewrite } from './changes';
import type { Entity } from './editable-world';
import {
  askEntity,
  askName,
  askText,
  confirm,
  findEntity,
  labelOf,
  Refusal,
  type EditContext,
  type Form,
} from './forms';
import { renameEntity } from './names';
import { removalForm, removalOf } from './removals';

export function* deleteForm(context: EditContext, line: string): Form {
  const { world } = context;
  const entity = yield* askEntity(context, 'Delete what?', line);
  if (entity.noun === 'room' && world.rooms.length === 1)
    throw new Refusal('A world needs one room. /name TEXT renames this one.');
  const label = labelOf(world, entity);
  const summary = `Deleted the ${entity.record.kind} ${label}`;
  return yield* removalForm(world, removalOf(world, entity.record), shorten(label, 16), summary);
}

/** Matches the colon of `NAME: TEXT`, but not the colon of a time such as 3:15. */
export const nameSeparator = /(?<!\d):|:(?!\d)/;

/**
 * Reads `THING: TEXT`, or just `TEXT` for this room. A room's own text can contain a colon too, but
 * so can a mistyped name, so the author is asked before such a line overwrites the room's `field`.
 */
function* parseTarget(
  context: EditContext,
  line: string,
  field: 'name' | 'description',
): Form<{ entity: Entity; text: string }> {
  const { entities } = context.world;
  // For a description, the whole line may be a name: `/describe Lamp` asks for the lamp's text.
  const nameEnds = [...line.matchAll(field === 'description' ? /:|$/g : /:/g)];
  // A name can contain a colon, so the longest possible name is tried first.
  for (const { index: end } of nameEnds.reverse()) {
    const entity = findEntity(context, line.slice(0, end).trim(), entities);
    if (entity) return { entity, text: line.slice(end + 1).trim() };
  }
  const [name = '', ...afterColon] = line.split(nameSeparator);
  const knownNames = entities.map((entity) => entity.name.text);
  const suggestion = didYouMean(name, knownNames);
  if (afterColon.length > 0 || (suggestion && field === 'description')) {
    const question = `Nothing is called ${quote(name.trim())}.${suggestion} Is the whole line the new ${field} of this room?`;
    yield* confirm(question, `Yes, replace this room's ${field}`);
  }
  const entity = entities.find(({ noun, room }) => noun === 'room' && room === context.here)!;
  return { entity, text: line };
}

export function* nameForm(context: EditContext, line: string): Form {
  const { entity, text } = yield* parseTarget(context, line, 'name');
  return yield* renameForm(context, entity, text);
}

export function* renameForm(context: EditContext, entity: Entity, text: string): Form {
  const old = entity.name.text;
  // Rooms may share a name, as they do in a maze.
  const mustDiffer = ({ noun, key }: Entity): boolean =>
    noun !== 'room' && noun === entity.noun && key !== entity.key;
  const name = yield* askName(context, `Type a new name for ${old}.`, text, mustDiffer);
  const changes = renameEntity(context.world, entity, name);
  return { changes, summary: `Renamed ${old} to ${name}.` };
}

export function* describeForm(context: EditContext, line: string): Form {
  const { entity, text: typed } = yield* parseTarget(context, line, 'description');
  const { record, name, text: field } = entity;
  const tip = ['room', 'scenery'].includes(record.kind) ? ' An @ starts a new paragraph.' : '';
  const text = yield* askText(`Describe ${name.text}.${tip}`, field.text, typed);
  return { changes: [rewrite(record.part, field, text)], summary: `Described ${name.text}.` };
}
