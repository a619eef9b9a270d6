// Deleting something can leave records that refer to nothing, which would be errors. To find them,
// each record lists what it provides and what it needs, as keys such as "room 3" or "flag lit".
import { groupBy } from '@/core/group-by';
import { pluralise, shorten } from '@/core/text/text';
import { isSide } from '@/text-game/model/directions';
import { bothWaysOf, exitsOf } from '../world';
import { removeRecord, setMapExit, type Exit } from './changes';
import {
  keyOf,
  recordsOfKind,
  textOfRecord,
  type EditableWorld,
  type FileRecord,
} from './editable-world';
import { confirm, type Form } from './forms';

/** What the author has asked to delete. */
type Removal = { readonly records: readonly FileRecord[]; readonly exits: readonly Exit[] };

type Link = { readonly record: FileRecord; readonly key: string };

const exitKey = ({ from, direction }: Exit): string => keyOf(direction, from);

function linksOf(world: EditableWorld): { provides: Link[]; needs: Link[] } {
  const [provides, needs]: [Link[], Link[]] = [[], []];
  for (const { record, key, noun, name, room } of world.entities) {
    provides.push({ record, key });
    if (record.kind === 'item') provides.push({ record, key: keyOf('item', name.text) });
    if (noun !== 'room' && room !== undefined) needs.push({ record, key: keyOf('room', room) });
  }
  for (const { record, key, field, needsItem, setsFlag } of world.references) {
    if (setsFlag) provides.push({ record, key });
    else needs.push({ record, key: needsItem ? keyOf('item', field.text) : key });
  }
  // Each list of the story is in the same order as its records.
  for (const [index, record] of recordsOfKind(world, 'exit').entries())
    for (const way of bothWaysOf(world.story.exits[index]!))
      provides.push({ record, key: exitKey(way) });
  for (const [index, record] of recordsOfKind(world, 'lock').entries()) {
    const { room, direction } = world.story.locks[index]!;
    needs.push({ record, key: exitKey({ from: room, direction }) });
  }
  return { provides, needs };
}

/** Finds the removal's `own` records, and as `dependents` those that need them, and so on. */
function findRemoved(
  world: EditableWorld,
  { records, exits }: Removal,
): { own: FileRecord[]; dependents: FileRecord[] } {
  const { provides, needs } = linksOf(world);
  const providedBy = groupBy(provides, ({ record }) => record);
  const providersLeft = groupBy(provides, ({ key }) => key);
  const neededBy = groupBy(needs, ({ key }) => key);
  const exitLinks = exits.flatMap((exit) => providersLeft.get(exitKey(exit)) ?? []);
  const own = [...new Set([...records, ...exitLinks.map(({ record }) => record)])];
  const removed = new Set(own);
  const lose = (key: string): void =>
    neededBy.get(key)?.forEach(({ record }) => removed.add(record));
  for (const exit of exits) lose(exitKey(exit));
  // The loop also visits the records that are added to the set while it runs.
  for (const record of removed) {
    for (const { key } of providedBy.get(record) ?? []) {
      // Only the number of providers matters, so any one of them can be taken off the list.
      providersLeft.get(key)!.pop();
      if (providersLeft.get(key)!.length === 0) lose(key);
    }
  }
  const dependents = world.records.filter((record) => removed.has(record) && !own.includes(record));
  return { own, dependents };
}

const maxRecordsInDialog = 3;

/** Asks first if other records would be removed too. `summary` has no full stop. */
export function* removalForm(
  world: EditableWorld,
  removal: Removal,
  label: string,
  summary: string,
): Form {
  const { own, dependents } = findRemoved(world, removal);
  const mapExits = removal.exits.filter(({ direction }) => isSide(direction));
  const changes = [
    ...mapExits.map((exit) => setMapExit(world, exit, 0)),
    ...[...own, ...dependents].map(removeRecord),
  ];
  if (dependents.length === 0) return { changes, summary: `${summary}.` };

  const count = pluralise(dependents.length, 'record');
  const texts = dependents.map(textOfRecord);
  const heading = `${count} cannot stay without ${label}${texts.length > maxRecordsInDialog ? ', such as' : ''}:`;
  const examples = texts.slice(0, maxRecordsInDialog).map((text) => shorten(text, 52));
  const yes = `Yes, delete ${texts.length > 1 ? 'them' : 'it'} too`;
  yield* confirm([heading, ...examples].join('\n'), yes);
  const details = texts.map((text) => shorten(text, 72));
  return { changes, summary: `${summary}, and ${count}.`, details };
}

/** Deleting a room also removes the map's exits to it. Its contents are found as dependents. */
export function removalOf({ rooms, roomRecords }: EditableWorld, record: FileRecord): Removal {
  const room = roomRecords.indexOf(record);
  const entrances = rooms
    .flatMap((_, from) => (from === room ? [] : exitsOf(rooms, from)))
    .filter(({ direction, to }) => to === room && isSide(direction));
  return { records: [record], exits: entrances };
}
