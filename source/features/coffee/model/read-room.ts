import type { Node } from 'jsonc-parser';
import type { ProblemLog } from '@/core/reading/problem';
import { didYouMean } from '@/core/text/nearest';
import { fold, printable, quote } from '@/core/text/text';
import { type HouseRoom, type Ingredient, ingredients } from './house';
import type { SpotOf } from './read-json';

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
export function propertiesOf<Key extends string>(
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
