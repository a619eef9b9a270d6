// The map file holds the four compass exits. The other six directions are `exit` records in the story.
import { type Direction, mapFileDirections, opposite } from '@/text-game/model/directions';
import type { StoryExit } from '../story/story';
import { bothWaysOf } from '../world';
import { addRecord, type LineChange, rewrite } from './changes';
import type { EditableWorld } from './editable-world';
import { isSameName, placeholderText } from './entities';
import { numberRoomsNamed, roomReference } from './names';

export const isInMapFile = (direction: Direction): boolean =>
  mapFileDirections.some((side) => side === direction);

/** `from` is the index of a room. `toNumber` is a room's number in the file, or 0 for no exit. */
export function setMapExit(
  { roomRecords }: EditableWorld,
  from: number,
  direction: Direction,
  toNumber: number,
): LineChange {
  const side = mapFileDirections.findIndex((other) => other === direction);
  // The exits follow a room's number, name and visited flag.
  return rewrite('map', roomRecords[from]!.fields[3 + side]!, toNumber);
}

export const nextRoomNumber = ({ rooms }: EditableWorld): number => rooms.at(-1)!.number + 1;

export const addRoom = (number: number, name: string, exits = [0, 0, 0, 0]): LineChange =>
  addRecord('map', number, name, 'False', exits.join(','), placeholderText);

/** Adds a room, the exit that leads to it, and the exit back. */
export function digRoom(
  world: EditableWorld,
  from: number,
  direction: Direction,
  name: string,
): LineChange[] {
  const origin = world.rooms[from]!;
  const number = nextRoomNumber(world);
  const exits = mapFileDirections.map((side) => (side === opposite[direction] ? origin.number : 0));
  const start = isSameName(origin.name, name) ? origin.number : roomReference(world, origin);
  return [
    ...numberRoomsNamed(world, name, 'room'),
    addRoom(number, name, exits),
    isInMapFile(direction)
      ? setMapExit(world, from, direction, number)
      : addRecord('story', 'exit', start, direction, roomReference(world, { number, name })),
  ];
}

export function linkRooms(world: EditableWorld, exit: StoryExit): LineChange[] {
  const { rooms } = world;
  const { from, direction, to, isOneWay } = exit;
  if (isInMapFile(direction))
    return bothWaysOf(exit).map((way) =>
      setMapExit(world, way.from, way.direction, rooms[way.to]!.number),
    );
  const [start, end] = [roomReference(world, rooms[from]!), roomReference(world, rooms[to]!)];
  return [addRecord('story', 'exit', start, direction, end, ...(isOneWay ? ['one way'] : []))];
}
