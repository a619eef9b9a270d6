// A game refers to items and puzzles by name, and to rooms by index. An edit of the files can change
// both. This file finds each of them again, so that the edit takes nothing away from the player.

import { namesOf } from '../game';
import { indexByNumber, type Room, type World } from '../world';

/** Each function takes a name or an index in the old world, and returns the one in the new world. */
export type Renames = {
  readonly item: (name: string) => string;
  readonly puzzle: (name: string) => string;
  /** Returns undefined if the room has been deleted. */
  readonly room: (index: number) => number | undefined;
};

export const noRenames: Renames = {
  item: (name) => name,
  puzzle: (name) => name,
  room: (at) => at,
};

/** `key` is what identifies a thing apart from its name. */
type Named = { readonly name: string; readonly key: string };

const keyedItems = ({ items, rooms }: World): Named[] =>
  items.map(({ name, description, room }) => ({
    name,
    key: `${rooms[room]?.number}~${description}`,
  }));

const keyedPuzzles = ({ puzzles }: World): Named[] =>
  puzzles.map(({ name, question, answer }) => ({ name, key: `${question}~${answer}` }));

/** A thing counts as renamed if its name has gone, and a new name has appeared with the same key. */
function nameMatcher(before: readonly Named[], after: readonly Named[]): Renames['item'] {
  const [oldNames, newNames] = [new Set(namesOf(before)), new Set(namesOf(after))];
  const added = after.filter(({ name }) => !oldNames.has(name));
  const addedByKey = new Map(added.map(({ key, name }) => [key, name]));
  const gone = before.filter(({ name }) => !newNames.has(name));
  const renames = new Map(gone.map(({ name, key }) => [name, addedByKey.get(key)]));
  return (name) => renames.get(name) ?? name;
}

/** Finds an old room among the new ones: by name and number, or else by name, or else by number. */
function roomMatcher(before: readonly Room[], after: readonly Room[]): Renames['room'] {
  const byNumber = indexByNumber(after);
  const byName = new Map(after.map(({ name }, index) => [name, index]));
  return (room) => {
    const { name, number } = before[room]!;
    const numbered = byNumber.get(number);
    return after[numbered ?? -1]?.name === name ? numbered : (byName.get(name) ?? numbered);
  };
}

export const renamesBetween = (before: World, after: World): Renames => ({
  item: nameMatcher(keyedItems(before), keyedItems(after)),
  puzzle: nameMatcher(keyedPuzzles(before), keyedPuzzles(after)),
  room: roomMatcher(before.rooms, after.rooms),
});
