// Deleting something can leave records that refer to nothing, which would be errors. To find them,
// each record lists what it provides and what it needs, as keys such as "room 3" or "flag lit".
import { groupBy } from '@/core/group-by';
import { type Direction, mapFileDirections, opposite } from '@/text-game/model/directions';
import { normalise } from '../language/names';
import { bothWaysOf } from '../world';
import { type LineChange, removeRecord } from './changes';
import { type EditableWorld, type FileRecord, recordsOfKind } from './editable-world';
import { entitiesOf } from './entities';
import { isInMapFile, setMapExit } from './exits';

export type Removal = {
  readonly changes: readonly LineChange[];
  /** The other records that the changes remove, because they depend on what was deleted. */
  readonly dependents: readonly FileRecord[];
};

type Exit = { readonly from: number; readonly direction: Direction };

type Link = { readonly record: FileRecord; readonly key: string };

const keyOf = (noun: string, name: string | number): string => `${noun} ${normalise(String(name))}`;

const exitKey = ({ from, direction }: Exit): string => keyOf(direction, from);

/** These facts and effects need an item. Scenery of the same name is not enough for them. */
const itemClauses = ['has', 'used', 'gain', 'leave', 'remove'];

function linksOf(world: EditableWorld): { provides: Link[]; needs: Link[] } {
  const { story } = world;
  const [provides, needs]: [Link[], Link[]] = [[], []];
  for (const { record, noun, name, room } of entitiesOf(world)) {
    provides.push({ record, key: keyOf(noun, noun === 'room' ? room! : name.text) });
    if (record.kind === 'item') provides.push({ record, key: keyOf('item', name.text) });
    if (noun !== 'room' && room !== undefined) needs.push({ record, key: keyOf('room', room) });
  }
  for (const reference of world.references) {
    const { record, noun, field } = reference;
    needs.push({ record, key: keyOf(noun, noun === 'room' ? reference.room : field.text) });
  }
  // Each list of the story is in the same order as its records.
  const withRecords = <T>(list: readonly T[], ...kinds: string[]): [T, FileRecord][] =>
    recordsOfKind(world, ...kinds).map((record, index) => [list[index]!, record]);
  for (const [exit, record] of withRecords(story.exits, 'exit'))
    for (const way of bothWaysOf(exit)) provides.push({ record, key: exitKey(way) });
  for (const [{ room, direction }, record] of withRecords(story.locks, 'lock'))
    needs.push({ record, key: exitKey({ from: room, direction }) });
  for (const record of recordsOfKind(world, 'carry', 'hide'))
    needs.push({ record, key: keyOf('item', record.fields[1]!.text) });
  for (const [entry, record] of [
    ...withRecords(story.rules, 'on', 'use'),
    ...withRecords(story.locks, 'lock'),
    ...withRecords(story.hidden, 'hide'),
    ...withRecords(story.descriptions, 'describe'),
    ...withRecords(story.darkness, 'dark'),
    ...withRecords(story.endings, 'end', 'lose'),
  ]) {
    const effects = 'effects' in entry ? entry.effects : [];
    for (const { kind, subject } of [...entry.condition, ...effects]) {
      const flag = { record, key: keyOf('flag', subject) };
      if (kind === 'set') provides.push(flag);
      else if (kind === 'flag' || kind === 'clear') needs.push(flag);
      else if (itemClauses.includes(kind)) needs.push({ record, key: keyOf('item', subject) });
    }
  }
  return { provides, needs };
}

/** Removes records and clears exits of the map, and then removes whatever needed them, and so on. */
function remove(
  world: EditableWorld,
  records: readonly FileRecord[],
  mapExits: readonly Exit[],
): Removal {
  const { provides, needs } = linksOf(world);
  const providedBy = groupBy(provides, ({ record }) => record);
  const providersLeft = groupBy(provides, ({ key }) => key);
  const neededBy = groupBy(needs, ({ key }) => key);
  const removed = new Set(records);
  const lose = (key: string): void =>
    neededBy.get(key)?.forEach(({ record }) => removed.add(record));
  for (const exit of mapExits) lose(exitKey(exit));
  // The loop also visits the records that are added to the set while it runs.
  for (const record of removed) {
    for (const { key } of providedBy.get(record) ?? []) {
      // Only the number of providers matters, so any one of them can be taken off the list.
      providersLeft.get(key)!.pop();
      if (providersLeft.get(key)!.length === 0) lose(key);
    }
  }
  return {
    changes: [
      ...mapExits.map(({ from, direction }) => setMapExit(world, from, direction, 0)),
      ...[...removed].map(removeRecord),
    ],
    dependents: world.records.filter((record) => removed.has(record) && !records.includes(record)),
  };
}

/** Removes an exit, and the exit back if it leads to this room. */
export function unlinkRooms(world: EditableWorld, from: number, direction: Direction): Removal {
  const { rooms, story } = world;
  const to = rooms[from]!.exits[direction]!;
  const isOneWay = rooms[to]!.exits[opposite[direction]] !== from;
  const ways = bothWaysOf({ from, direction, to, isOneWay });
  if (isInMapFile(direction)) return remove(world, [], ways);
  const keys = ways.map(exitKey);
  const records = recordsOfKind(world, 'exit').filter((_, index) =>
    bothWaysOf(story.exits[index]!).some((way) => keys.includes(exitKey(way))),
  );
  return remove(world, records, []);
}

/** Deleting a room also removes its contents and the exits that lead to it. */
export function deleteRecord(world: EditableWorld, record: FileRecord): Removal {
  const room = world.roomRecords.indexOf(record);
  const entrances = world.rooms.flatMap(({ exits }, from) =>
    mapFileDirections
      .filter((direction) => from !== room && exits[direction] === room)
      .map((direction) => ({ from, direction })),
  );
  return remove(world, [record], entrances);
}
