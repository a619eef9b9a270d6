import type { Node } from 'jsonc-parser';
import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { grouped } from '@/core/text/numbers';
import { fold, quote } from '@/core/text/text';
import { mostRooms } from '@/text-game/model/automap/chart';
import { type House, ingredients } from './house';
import { readJson, spotFinder } from './read-json';
import { type HouseContext, type ParsedRoom, propertiesOf, readRoom } from './read-room';

function roomNodes(tree: Node | undefined, context: HouseContext): Node[] | undefined {
  const { spotOf, log } = context;
  const list =
    tree?.type === 'object'
      ? propertiesOf(tree, ['rooms'], 'the house', context).get('rooms')
      : tree;
  const spot = tree && spotOf(list ?? tree);
  const nodes = list?.type === 'array' ? list.children! : [];
  if (nodes.length === 0) {
    return log.error(
      spot,
      'the house has no rooms; expected a list of them, south to north, between [ and ]',
    );
  }
  return nodes.length > mostRooms
    ? log.error(spot, `${grouped(nodes.length)} rooms is past the limit of ${grouped(mostRooms)}`)
    : nodes;
}

function checkUnique(rooms: readonly ParsedRoom[], { spotOf, log }: HouseContext): void {
  for (const key of ['adjective', 'furnishing'] as const) {
    const firstWith = new Map<string, number>();
    rooms.forEach(({ room, parts }, index) => {
      const first = firstWith.get(fold(room[key]));
      if (first === undefined) firstWith.set(fold(room[key]), index);
      else if (room[key] !== '') {
        const message = `rooms ${first + 1} and ${index + 1} share the ${key} ${quote(room[key])}; each needs its own`;
        log.error(spotOf(parts.get(key)!), message);
      }
    });
  }
}

function checkDoors(rooms: readonly ParsedRoom[], { spotOf, log }: HouseContext): void {
  rooms.forEach(({ room, node, parts }, index) => {
    for (const [way, neighbour] of [['north', index + 1] as const, ['south', index - 1] as const]) {
      const key = `${way}Door` as const;
      if (room[key] !== undefined && !rooms[neighbour]) {
        const message = `the ${key} of room ${index + 1} leads out of the house; rooms are listed south to north`;
        log.error(spotOf(parts.get(key)!), message);
      } else if (room[key] === undefined && rooms[neighbour]) {
        const message = `room ${index + 1} has no ${key}, so the way to room ${neighbour + 1} is shut`;
        log.warn(spotOf({ offset: node.offset, length: 1 }), message);
      }
    }
  });
}

function checkWinnable(house: House, log: ProblemLog): void {
  const reach = house.findIndex(({ northDoor }) => northDoor === undefined);
  for (const ingredient of ingredients) {
    const where = house.findIndex(({ items }) => items.includes(ingredient));
    if (where >= 0 && where <= reach) continue;
    const cause = where < 0 ? 'is in no room' : `in room ${where + 1} is out of reach`;
    log.warn(undefined, `the ${ingredient.toLowerCase()} ${cause}, so the house cannot be won`);
  }
}

export function readHouse(source: Source): Parsed<House> {
  const log = new ProblemLog(source.file);
  const context = { spotOf: spotFinder(source), log };
  const tree = readJson(source, context.spotOf, log);
  const nodes = log.failed ? undefined : roomNodes(tree, context);
  if (!nodes) return log.finish<House>(undefined);

  const parsed = nodes.map((node, index) => readRoom(node, index, context));
  checkUnique(parsed, context);
  const namesDoors = parsed.some(({ room }) => room.northDoor ?? room.southDoor);
  if (namesDoors) checkDoors(parsed, context);
  const house = parsed.map(({ room }, index) =>
    namesDoors
      ? room
      : {
          ...room,
          northDoor: index < parsed.length - 1 ? '' : undefined,
          southDoor: index > 0 ? '' : undefined,
        },
  );
  if (!log.failed) checkWinnable(house, log);
  return log.finish(house);
}
