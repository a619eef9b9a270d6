// The commands that change the map. The map file holds the exits on the four sides of a room, and
// the other six directions are `exit` records in the story.
import { isSide, opposite, sides } from '@/text-game/model/directions';
import { bothWaysOf, roomLabel } from '../world';
import { addRecord, addRoom, setMapExit } from './changes';
import { askDirection, askEntity, askName, type EditContext, type Form } from './forms';
import { isSameName, numberRoomsNamed, roomReference } from './names';
import { removalForm } from './removals';

export function* digForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const [first = '', ...rest] = line.split(' ');
  const direction = yield* askDirection(context, 'free', first);
  const question = `Name the new room, ${direction} from ${roomLabel(world.rooms, here)}.`;
  const name = yield* askName(context, question, rest.join(' '));

  const origin = world.rooms[here]!;
  const number = world.rooms.at(-1)!.number + 1;
  const exits = sides.map((side) => (side === opposite[direction] ? origin.number : 0));
  // If the new room takes this room's name, an `exit` record must give this room by its number.
  const start = isSameName(origin.name, name) ? origin.number : roomReference(world, origin);
  const changes = [
    ...numberRoomsNamed(world, name, 'room'),
    addRoom(number, name, exits),
    isSide(direction)
      ? setMapExit(world, { from: here, direction }, number)
      : addRecord('story', 'exit', start, direction, roomReference(world, { number, name })),
  ];
  return { changes, summary: `Dug ${direction} to ${name}.`, leadsTo: number };
}

export function* linkForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const { rooms } = world;
  const [first = '', ...rest] = line.split(' ');
  const direction = yield* askDirection(context, 'free', first);
  const question = `Where does ${direction} lead?`;
  const to = (yield* askEntity(context, question, rest.join(' '), ['room'])).room!;

  const backTo = rooms[to]!.exits[opposite[direction]];
  const isOneWay = to === here || backTo !== undefined;
  const ways = bothWaysOf({ from: here, direction, to, isOneWay });
  const [start, end] = [roomReference(world, rooms[here]!), roomReference(world, rooms[to]!)];
  const changes = isSide(direction)
    ? ways.map((way) => setMapExit(world, way, rooms[way.to]!.number))
    : [addRecord('story', 'exit', start, direction, end, ...(isOneWay ? ['one way'] : []))];

  const summary = `Linked ${direction} to ${roomLabel(rooms, to)}${isOneWay ? '' : ', and back'}.`;
  const isBackTaken = backTo !== undefined && backTo !== here;
  const remark = ` It is one-way, since ${opposite[direction]} from there is taken.`;
  return { changes, summary: isBackTaken ? summary + remark : summary };
}

/** Removes an exit, and the exit back if it leads to this room. */
export function* unlinkForm(context: EditContext, line: string): Form {
  const { world, here } = context;
  const direction = yield* askDirection(context, 'exit', line);
  const to = world.rooms[here]!.exits[direction]!;
  const isOneWay = world.rooms[to]!.exits[opposite[direction]] !== here;
  const removal = { records: [], exits: bothWaysOf({ from: here, direction, to, isOneWay }) };
  return yield* removalForm(world, removal, 'this exit', `Removed the exit ${direction}`);
}
