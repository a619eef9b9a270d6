// The commands that change the map, and those that rename, describe or delete any entity.
import { didYouMean } from '@/core/text/nearest';
import { pluralise, quote, shorten } from '@/core/text/text';
import { opposite } from '@/text-game/model/directions';
import { roomLabel } from '../world';
import { rewrite } from './changes';
import { textOfRecord } from './editable-world';
import { entitiesOf, type Entity, isSameName, labelOf, placeholderText } from './entities';
import { digRoom, linkRooms, nextRoomNumber } from './exits';
import {
  askDirection,
  askEntity,
  askName,
  askText,
  confirm,
  type EditContext,
  findEntity,
  type Form,
  Refusal,
} from './forms';
import { renameEntity } from './names';
import { deleteRecord, type Removal, unlinkRooms } from './removals';

export function* digForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const [first = '', ...rest] = line.split(' ');
  const direction = yield* askDirection(context, 'free', first);
  const question = `Name the new room, ${direction} from ${roomLabel(world.rooms, here)}.`;
  const name = yield* askName(context, question, rest.join(' '));
  return {
    changes: digRoom(world, here, direction, name),
    summary: `Dug ${direction} to ${name}.`,
    leadsTo: nextRoomNumber(world),
  };
}

export function* linkForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const [first = '', ...rest] = line.split(' ');
  const direction = yield* askDirection(context, 'free', first);
  const target = yield* askEntity(context, `Where does ${direction} lead?`, rest.join(' '), [
    'room',
  ]);
  const [to, back] = [target.room!, opposite[direction]];
  const backTo = world.rooms[to]!.exits[back];
  const isOneWay = to === here || backTo !== undefined;
  const isBackTaken = backTo !== undefined && backTo !== here;
  const remark = isBackTaken ? ` It is one-way, since ${back} from there is taken.` : '';
  return {
    changes: linkRooms(world, { from: here, direction, to, isOneWay }),
    summary: `Linked ${direction} to ${labelOf(world, target)}${isOneWay ? '' : ', and back'}.${remark}`,
  };
}

const maxRecordsInDialog = 3;

/** Asks first if other records would be removed too. `summary` has no full stop. */
export function* confirmRemoval(
  { changes, dependents }: Removal,
  label: string,
  summary: string,
): Form {
  if (dependents.length === 0) return { changes, summary: `${summary}.` };
  const count = pluralise(dependents.length, 'record');
  const texts = dependents.map(textOfRecord);
  const heading = `${count} cannot stay without ${label}${texts.length > maxRecordsInDialog ? ', such as' : ''}:`;
  const examples = texts.slice(0, maxRecordsInDialog).map((text) => shorten(text, 52));
  yield* confirm(
    [heading, ...examples].join('\n'),
    `Yes, delete ${texts.length > 1 ? 'them' : 'it'} too`,
  );
  return {
    changes,
    summary: `${summary}, and ${count}.`,
    details: texts.map((text) => shorten(text, 72)),
  };
}

export function* unlinkForm(context: EditContext, line: string): Form {
  const direction = yield* askDirection(context, 'exit', line);
  const removal = unlinkRooms(context.world, context.here, direction);
  return yield* confirmRemoval(removal, 'this exit', `Removed the exit ${direction}`);
}

export function* deleteForm(context: EditContext, line: string): Form {
  const { world } = context;
  const entity = yield* askEntity(context, 'Delete what?', line);
  if (entity.noun === 'room' && world.rooms.length === 1)
    throw new Refusal('A world needs one room. /name TEXT renames this one.');
  const label = labelOf(world, entity);
  const summary = `Deleted the ${entity.record.kind} ${label}`;
  return yield* confirmRemoval(deleteRecord(world, entity.record), shorten(label, 16), summary);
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
  const entities = entitiesOf(context.world);
  // `/describe Lamp` asks for the lamp's text, and does not describe this room as "Lamp".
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
  const mustDiffer = (other: Entity): boolean =>
    other.noun !== 'room' && other.noun === entity.noun && !isSameName(other.name.text, old);
  const name = yield* askName(context, `Type a new name for ${old}.`, text, mustDiffer);
  const changes = renameEntity(context.world, entity, name);
  return { changes, summary: `Renamed ${old} to ${name}.` };
}

export function* describeForm(context: EditContext, line: string): Form {
  const { entity, text: typed } = yield* parseTarget(context, line, 'description');
  const { record, name, text: field } = entity;
  const tip = ['room', 'scenery'].includes(record.kind) ? ' An @ starts a new paragraph.' : '';
  const current = field.text === placeholderText ? undefined : field.text;
  const text = yield* askText(`Describe ${name.text}.${tip}`, current, typed);
  return { changes: [rewrite(record.part, field, text)], summary: `Described ${name.text}.` };
}
