// A game refers to items and puzzles by name. This file finds their new names after an edit, so
// that a rename does not take them away from the player.
import { allItems, type Game, namesOf } from '../game';
import type { Puzzle, World } from '../world';

/** `key` is what identifies a thing apart from its name. */
type Named = { readonly name: string; readonly key: string };

/** Gives the new name for an old one. A name that has not changed is returned as it is. */
type NewName = (oldName: string) => string;

export type Renames = Record<'item' | 'puzzle', NewName>;

/** A thing counts as renamed if its name has gone, and a new name has appeared with the same key. */
function matchNames(before: readonly Named[], after: readonly Named[]): NewName {
  const [oldNames, newNames] = [new Set(namesOf(before)), new Set(namesOf(after))];
  const added = after.filter(({ name }) => !oldNames.has(name));
  const addedByKey = new Map(added.map(({ key, name }) => [key, name]));
  const gone = before.filter(({ name }) => !newNames.has(name));
  const renames = new Map(gone.map(({ name, key }) => [name, addedByKey.get(key)]));
  return (name) => renames.get(name) ?? name;
}

/** An item is recognised by its description and first room, and a puzzle by its question and answer. */
export function renamesOf(game: Game, world: World): Renames {
  const oldItems = allItems(game).map(({ name, description, home = -1 }) => ({
    name,
    key: `${game.rooms[home]?.number}~${description}`,
  }));
  const newItems = world.items.map(({ name, description, room }) => ({
    name,
    key: `${world.rooms[room]!.number}~${description}`,
  }));
  const keyed = ({ name, question, answer }: Puzzle): Named => ({
    name,
    key: `${question}~${answer}`,
  });
  const oldPuzzles = game.places.flat().flatMap(({ puzzle }) => (puzzle ? keyed(puzzle) : []));
  return {
    item: matchNames(oldItems, newItems),
    puzzle: matchNames(oldPuzzles, world.puzzles.map(keyed)),
  };
}
