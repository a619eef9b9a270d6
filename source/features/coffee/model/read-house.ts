import type { Node } from 'jsonc-parser';
import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { fold, grouped, printable, quote } from '@/core/text/text';
import { mostRooms } from '@/text-game/model/automap/chart';
import { type House, type HouseRoom, type Ingredient, ingredients } from './house';
import { readJson, spotFinder, type SpotOf } from './read-json';

const roomKeys = ['adjective', 'furnishing', 'item', 'northDoor', 'southDoor'] as const;

export type RoomKey = (typeof roomKeys)[number];

export type HouseContext = { readonly spotOf: SpotOf; readonly log: ProblemLog };

/** A room and where its parts stand in the file. A part that was refused reads as empty. */
export type ParsedRoom = {
  readonly room: HouseRoom;
  readonly node: Node;
  readonly parts: ReadonlyMap<RoomKey, Node>;
};

/** The values of an object by key, in any letter case. A null is as good as absent. */
function propertiesOf<Key extends string>(
  object: Node,
  keys: readonly Key[],
  owner: string,
  { spotOf, log }: HouseContext,
): Map<Key, Node> {
  const found = new Map<Key, Node>();
  for (const property of object.children ?? []) {
    const [keyNode, value] = property.children as [Node, Node];
    const written = String(keyNode.value);
    const key = keys.find((known) => fold(known) === fold(written).replace(/[ _-]/g, ''));
    if (!key) {
      log.warn(
        spotOf(keyNode),
        `unknown key ${quote(written)} is ignored.${didYouMean(written, keys)}`,
      );
    } else if (found.has(key)) {
      log.error(spotOf(keyNode), `${owner} has "${key}" twice; expected it once`);
    } else if (value.type !== 'null') {
      found.set(key, value);
    }
  }
  return found;
}

/** JSON escapes can spell control characters that decoding the file never saw. */
const textOf = (node: Node): string | undefined =>
  node.type === 'string' ? printable(String(node.value)).trim() : undefined;

function readItems(
  node: Node | undefined,
  owner: string,
  { spotOf, log }: HouseContext,
): Ingredient[] {
  const entries = node?.type === 'array' ? node.children! : node ? [node] : [];
  const items = entries.flatMap((entry) => {
    const text = textOf(entry);
    const item = ingredients.find((known) => fold(known) === fold(text ?? ''));
    if (!item && (text === undefined || !['none', ''].includes(fold(text)))) {
      const what =
        text === undefined ? 'an item that is not text' : `the unknown item ${quote(text)}`;
      log.error(spotOf(entry), `${owner} has ${what}; expected COFFEE, CREAM, SUGAR or NONE`);
    }
    return item ?? [];
  });
  return [...new Set(items)];
}

export function readRoom(node: Node, index: number, context: HouseContext): ParsedRoom {
  const { spotOf, log } = context;
  const owner = `room ${index + 1}`;
  const isObject = node.type === 'object';
  if (!isObject) {
    const example = '{"adjective": "Sunlit", "furnishing": "Potted fern"}';
    log.error(spotOf(node), `${owner} is not an object; expected one such as ${example}`);
  }
  const parts = isObject ? propertiesOf(node, roomKeys, owner, context) : new Map<RoomKey, Node>();

  function single(key: 'adjective' | 'furnishing'): string {
    const part = parts.get(key);
    const values = part?.type === 'array' ? part.children! : part ? [part] : [];
    const text = values[0] && textOf(values[0]);
    if (isObject && (values.length > 1 || !text)) {
      const amount = values.length > 1 ? `${values.length} ${key}s` : `no ${key}`;
      log.error(spotOf(part ?? node), `${owner} has ${amount}; expected exactly one, as text`);
    }
    return text ?? '';
  }

  function door(key: 'northDoor' | 'southDoor'): string | undefined {
    const part = parts.get(key);
    if (part && part.type !== 'string') {
      log.error(
        spotOf(part),
        `the ${key} of ${owner} is not text; expected its adjective, or null`,
      );
    }
    return (part && textOf(part)) || undefined;
  }

  const room = {
    adjective: single('adjective'),
    furnishing: single('furnishing'),
    items: readItems(parts.get('item'), owner, context),
    northDoor: door('northDoor'),
    southDoor: door('southDoor'),
  };
  return { room, node, parts };
}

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
