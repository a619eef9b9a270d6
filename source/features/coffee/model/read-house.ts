// Reads and validates rooms.config. It goes on after an error, to report all problems at once.
import type { Node } from 'jsonc-parser';
import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { fold, formatNumber, printable, quote } from '@/core/text/text';
import { maxRooms } from '@/text-game/model/automap/rooms';
import { type House, type HouseRoom, type Ingredient, ingredients } from './house';
import { readJson, spotFinder } from './read-json';

const roomKeys = ['adjective', 'furnishing', 'item', 'northDoor', 'southDoor'] as const;

type RoomKey = (typeof roomKeys)[number];

/** Reports a problem at a node of the JSON tree, or for the whole file if there is no node. */
type Report = Record<'error' | 'warn', (node: Node | undefined, message: string) => void>;

/** A room with the nodes that it was read from. A value that had an error is left empty. */
type ParsedRoom = {
  readonly room: HouseRoom;
  readonly node: Node;
  readonly parts: ReadonlyMap<RoomKey, Node>;
};

/** The values of an object by key. Keys may be in any letter case, and null counts as absent. */
function propertiesOf<Key extends string>(
  object: Node,
  keys: readonly Key[],
  owner: string,
  report: Report,
): Map<Key, Node> {
  const found = new Map<Key, Node>();
  for (const property of object.children ?? []) {
    const [keyNode, value] = property.children as [Node, Node];
    const written = String(keyNode.value);
    const key = keys.find((known) => fold(known) === fold(written).replace(/[ _-]/g, ''));
    if (!key) {
      report.warn(keyNode, `unknown key ${quote(written)} is ignored.${didYouMean(written, keys)}`);
    } else if (found.has(key)) {
      report.error(keyNode, `${owner} has "${key}" twice; expected it once`);
    } else if (value.type !== 'null') {
      found.set(key, value);
    }
  }
  return found;
}

/** The file's text has no control characters, but a JSON escape such as \u001b can create one. */
const textOf = (node: Node): string | undefined =>
  node.type === 'string' ? printable(String(node.value)).trim() : undefined;

/** Treats a single value as a list of one. */
const asList = (node: Node | undefined): Node[] =>
  node?.type === 'array' ? node.children! : node ? [node] : [];

function readItems(node: Node | undefined, owner: string, report: Report): Ingredient[] {
  const items = asList(node).flatMap((entry) => {
    const text = textOf(entry);
    const item = ingredients.find((known) => fold(known) === fold(text ?? ''));
    if (!item && (text === undefined || !['none', ''].includes(fold(text)))) {
      const what =
        text === undefined ? 'an item that is not text' : `the unknown item ${quote(text)}`;
      report.error(entry, `${owner} has ${what}; expected COFFEE, CREAM, SUGAR or NONE`);
    }
    return item ?? [];
  });
  return [...new Set(items)];
}

function readRoom(node: Node, index: number, report: Report): ParsedRoom {
  const owner = `room ${index + 1}`;
  const isObject = node.type === 'object';
  if (!isObject) {
    const example = '{"adjective": "Sunlit", "furnishing": "Potted fern"}';
    report.error(node, `${owner} is not an object; expected one such as ${example}`);
  }
  const parts = isObject ? propertiesOf(node, roomKeys, owner, report) : new Map<RoomKey, Node>();

  function requiredText(key: 'adjective' | 'furnishing'): string {
    const part = parts.get(key);
    const values = asList(part);
    const text = values[0] && textOf(values[0]);
    if (isObject && (values.length > 1 || !text)) {
      const amount = values.length > 1 ? `${values.length} ${key}s` : `no ${key}`;
      report.error(part ?? node, `${owner} has ${amount}; expected exactly one, as text`);
    }
    return text ?? '';
  }

  function door(key: 'northDoor' | 'southDoor'): string | undefined {
    const part = parts.get(key);
    if (part && part.type !== 'string')
      report.error(part, `the ${key} of ${owner} is not text; expected its adjective, or null`);
    return (part && textOf(part)) || undefined;
  }

  const room = {
    adjective: requiredText('adjective'),
    furnishing: requiredText('furnishing'),
    items: readItems(parts.get('item'), owner, report),
    northDoor: door('northDoor'),
    southDoor: door('southDoor'),
  };
  return { room, node, parts };
}

/** Finds the list of rooms, which is the whole file or the value of its key "rooms". */
function roomNodes(tree: Node | undefined, report: Report): Node[] {
  const list =
    tree?.type === 'object'
      ? propertiesOf(tree, ['rooms'], 'the house', report).get('rooms')
      : tree;
  const nodes = list?.type === 'array' ? list.children! : [];
  if (nodes.length > 0 && nodes.length <= maxRooms) return nodes;
  const message =
    nodes.length === 0
      ? 'the house has no rooms; expected a list of them, south to north, between [ and ]'
      : `${formatNumber(nodes.length)} rooms is past the limit of ${formatNumber(maxRooms)}`;
  report.error(list ?? tree, message);
  return [];
}

function checkUnique(rooms: readonly ParsedRoom[], report: Report): void {
  for (const key of ['adjective', 'furnishing'] as const) {
    const firstWith = new Map<string, number>();
    rooms.forEach(({ room, parts }, index) => {
      const first = firstWith.get(fold(room[key]));
      if (first === undefined) firstWith.set(fold(room[key]), index);
      else if (room[key] !== '') {
        const message = `rooms ${first + 1} and ${index + 1} share the ${key} ${quote(room[key])}; each needs its own`;
        report.error(parts.get(key), message);
      }
    });
  }
}

function checkDoors(rooms: readonly ParsedRoom[], report: Report): void {
  rooms.forEach(({ room, node, parts }, index) => {
    for (const [way, neighbour] of [['north', index + 1] as const, ['south', index - 1] as const]) {
      const key = `${way}Door` as const;
      if (room[key] !== undefined && !rooms[neighbour]) {
        const message = `the ${key} of room ${index + 1} leads out of the house; rooms are listed south to north`;
        report.error(parts.get(key), message);
      } else if (room[key] === undefined && rooms[neighbour]) {
        const message = `room ${index + 1} has no ${key}, so the way to room ${neighbour + 1} is shut`;
        report.warn({ ...node, length: 1 }, message);
      }
    }
  });
}

function checkWinnable(house: House, log: ProblemLog): void {
  const lastReachable = house.findIndex(({ northDoor }) => northDoor === undefined);
  for (const ingredient of ingredients) {
    const where = house.findIndex(({ items }) => items.includes(ingredient));
    if (where >= 0 && where <= lastReachable) continue;
    const cause = where < 0 ? 'is in no room' : `in room ${where + 1} is out of reach`;
    log.warn(undefined, `the ${ingredient.toLowerCase()} ${cause}, so the house cannot be won`);
  }
}

export function readHouse(source: Source): Parsed<House> {
  const log = new ProblemLog(source.file);
  const spotOf = spotFinder(source);
  const tree = readJson(source, spotOf, log);
  if (log.failed) return log.finish<House>(undefined);
  const report: Report = {
    error: (node, message) => log.error(node && spotOf(node), message),
    warn: (node, message) => log.warn(node && spotOf(node), message),
  };
  const parsed = roomNodes(tree, report).map((node, index) => readRoom(node, index, report));
  checkUnique(parsed, report);
  const hasDoors = parsed.some(({ room }) => room.northDoor ?? room.southDoor);
  if (hasDoors) checkDoors(parsed, report);
  // If the file mentions no door at all, every pair of neighbouring rooms gets a plain one.
  const house = parsed.map(({ room }, index) =>
    hasDoors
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
