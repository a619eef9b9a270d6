// Keeps a game going when the files of its world are edited.
import { groupBy } from '@/core/group-by';
import { type Message, say } from '@/core/state/reducer';
import { listOf } from '@/core/text/text';
import {
  allPuzzles,
  assembleGame,
  hereLabel,
  namesOf,
  placeOf,
  roomsFound,
  solvedPuzzles,
  type Game,
  type Item,
  type PlacedPuzzle,
} from '../game';
import { normalise } from '../language/names';
import { settle } from '../story/settle';
import { asUse, flagsOf, type Lock, type Plot, startOf, type Story } from '../story/story';
import type { World } from '../world';
import { initialPlaces, worldOf } from './new-game';
import { renamesBetween, type Renames } from './renames';

/** Identifies each hint by its puzzle and position, so that its text can be edited. */
function hintKeys({ hints }: Story, nameOf = (puzzle: string): string => puzzle): string[] {
  const counts = new Map<string, number>();
  return hints.map(({ puzzle }) => {
    counts.set(puzzle, (counts.get(puzzle) ?? 0) + 1);
    return `${counts.get(puzzle)} ${nameOf(puzzle)}`;
  });
}

/**
 * Moves a game into an edited world. The player keeps their room, inventory and progress. All other
 * items, and all text, are taken from the new files.
 */
export function reloadGame(game: Game, world: World): Game {
  const { title, rooms, story } = world;
  const renames = renamesBetween(worldOf(game), world);
  const here = renames.room(game.here) ?? startOf(story);
  const explored = new Map<number, boolean>();
  for (const old of roomsFound(game)) {
    const room = renames.room(old);
    if (room !== undefined) explored.set(room, placeOf(game, old).explored);
  }
  if (!explored.has(here)) explored.set(here, false);

  // Removed items are first put in the inventory, which keeps them out of their rooms.
  const givenBefore = new Set(game.story.carried.map(renames.item));
  const given = story.carried.filter((name) => !givenBefore.has(name));
  const effects = story.rules.flatMap((rule) => rule.effects);
  const removable = new Set(
    effects.flatMap(({ kind, subject }) => (kind === 'remove' ? subject : [])),
  );
  const gone = new Map(
    game.removed
      .map((item) => [renames.item(item.name), item] as const)
      .filter(([name]) => removable.has(name)),
  );
  const fresh = initialPlaces(world, game.seed ?? '1', [
    ...namesOf(game.inventory).map(renames.item),
    ...given,
    ...gone.keys(),
  ]);
  const inventory = fresh.inventory.filter(({ name }) => !gone.has(name));
  const removed = fresh.inventory.flatMap((item) =>
    gone.has(item.name) ? { ...item, seen: gone.get(item.name)!.seen } : [],
  );
  const oldPuzzles = groupBy(allPuzzles(game), ({ name }) => renames.puzzle(name));
  const places = fresh.places.map(({ items, puzzle }, room) => ({
    items,
    visited: explored.has(room),
    explored: explored.get(room) ?? false,
    puzzle: puzzle && reloadPuzzle(puzzle, oldPuzzles.get(puzzle.name) ?? [], explored.has(room)),
  }));

  const plot = reloadPlot(game, story, inventory, renames);
  const cameFrom = game.cameFrom === undefined ? undefined : renames.room(game.cameFrom);
  const parts = { ...game, title, rooms, story, plot, here, cameFrom, inventory, removed };
  return settle({ state: assembleGame(parts, places, [...explored.keys()]) }).state;
}

/** Gives a new puzzle the progress of the `old` ones that have its name. */
function reloadPuzzle(puzzle: PlacedPuzzle, old: PlacedPuzzle[], isVisited: boolean): PlacedPuzzle {
  if (old.some(({ status }) => status === 'solved')) return { ...puzzle, status: 'solved' };
  const met = old.findLast(({ status }) => status === 'met');
  if (!met || !isVisited) return puzzle;
  return { ...puzzle, status: 'met', attemptsLeft: Math.min(met.attemptsLeft, puzzle.attempts) };
}

/** A plot refers to records by index, so each record has to be found again in the new story. */
function reloadPlot(game: Game, story: Story, inventory: Item[], renames: Renames): Plot {
  const exitOf = (lock: Lock, room: number | undefined): string => `${lock.direction} ${room}`;
  const tried = new Set(
    game.plot.locksMet
      .map((index) => game.story.locks[index]!)
      .map((lock) => exitOf(lock, renames.room(lock.room))),
  );
  const known = new Set([...game.plot.revealed.map(renames.item), ...namesOf(inventory)]);
  const uses = story.rules.map(asUse);
  const usable = new Set(uses.map((use) => use?.item));
  const done = new Set(
    game.plot.usesDone
      .map((index) => asUse(game.story.rules[index]!)!)
      .map(({ item, room }) => `${renames.room(room)} ${renames.item(item)}`),
  );
  const flags = new Map([...flagsOf(story)].map((flag) => [normalise(flag), flag]));
  const hinted = new Set(
    hintKeys(game.story, renames.puzzle).filter((_, index) => game.plot.hintsGiven.includes(index)),
  );
  return {
    ending: undefined,
    hintsGiven: hintKeys(story).flatMap((key, index) => (hinted.has(key) ? index : [])),
    used: game.plot.used.map(renames.item).filter((item) => usable.has(item)),
    usesDone: uses.flatMap((use, index) =>
      use && done.has(`${use.room} ${use.item}`) ? index : [],
    ),
    flags: game.plot.flags.flatMap((flag) => flags.get(normalise(flag)) ?? []),
    revealed: story.hidden.map(({ item }) => item).filter((item) => known.has(item)),
    locksMet: story.locks.flatMap((lock, index) =>
      tried.has(exitOf(lock, lock.room)) ? index : [],
    ),
  };
}

/** Warns about whatever the player had before a reload and has now lost. */
export function describeLosses(before: Game, after: Game): Message[] {
  const missing = (then: readonly string[], now: readonly string[]): string[] => {
    const kept = new Set(now.map(normalise));
    return then.filter((name) => !kept.has(normalise(name)));
  };
  const { item, puzzle, room } = renamesBetween(worldOf(before), worldOf(after));
  const items = missing(namesOf(before.inventory).map(item), namesOf(after.inventory));
  const unsolved = missing(solvedPuzzles(before).map(puzzle), solvedPuzzles(after));
  const facts = [
    ...unsolved.map((name) => `solved ${name}`),
    ...missing(before.plot.used.map(item), after.plot.used).map((name) => `used ${name}`),
    ...missing(before.plot.flags, after.plot.flags),
  ];
  const isRoomGone = room(before.here) === undefined;
  return [
    isRoomGone && `${hereLabel(before)} is gone, so you are back at the start.`,
    items.length > 0 && `You no longer carry ${listOf(items)}.`,
    facts.length > 0 && `No longer true: ${listOf(facts)}.`,
  ].flatMap((text) => (text ? say(text, 'warning') : []));
}
