// Keeps a game going when the files of its world are edited.
import { type Message, say } from '@/core/state/reducer';
import { listOf } from '@/core/text/text';
import {
  assembleGame,
  type Game,
  hereLabel,
  type Item,
  namesOf,
  placeOf,
  roomsFound,
  solvedPuzzles,
} from '../game';
import { normalise } from '../language/names';
import { settle } from '../story/settle';
import { asUse, flagsOf, type Lock, type Plot, startOf, type Story } from '../story/story';
import { indexByNumber, type Room, type World } from '../world';
import { initialPlaces, worldOf } from './new-game';
import { type Renames, renamesOf } from './renames';

type RoomMatcher = (oldRoom: number) => number | undefined;

/** Finds an old room among the new ones: by name and number, or else by name, or else by number. */
function roomMatcher(before: readonly Room[], after: readonly Room[]): RoomMatcher {
  const byNumber = indexByNumber(after);
  const byName = new Map(after.map(({ name }, index) => [name, index]));
  return (room) => {
    const { name, number } = before[room]!;
    const numbered = byNumber.get(number);
    return after[numbered ?? -1]?.name === name ? numbered : (byName.get(name) ?? numbered);
  };
}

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
  const newRoomOf = roomMatcher(game.rooms, rooms);
  const renames = renamesOf(game, world);
  const here = newRoomOf(game.here) ?? startOf(story);
  const explored = new Map<number, boolean>();
  for (const old of roomsFound(game)) {
    const room = newRoomOf(old);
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
  const solved = new Set([...solvedPuzzles(game)].map(renames.puzzle));
  const met = new Map(
    game.places
      .flat()
      .flatMap(({ puzzle }) =>
        puzzle?.status === 'met' ? [[renames.puzzle(puzzle.name), puzzle] as const] : [],
      ),
  );
  const places = fresh.places.map(({ items, puzzle }, room) => {
    const place = { items, visited: explored.has(room), explored: explored.get(room) ?? false };
    if (!puzzle) return { ...place, puzzle };
    if (solved.has(puzzle.name))
      return { ...place, puzzle: { ...puzzle, status: 'solved' as const } };
    const left = place.visited ? met.get(puzzle.name)?.attemptsLeft : undefined;
    if (left === undefined) return { ...place, puzzle };
    const attemptsLeft = Math.min(left, puzzle.attempts);
    return { ...place, puzzle: { ...puzzle, status: 'met' as const, attemptsLeft } };
  });

  const plot = reloadPlot(game, story, inventory, newRoomOf, renames);
  const cameFrom = game.cameFrom === undefined ? undefined : newRoomOf(game.cameFrom);
  const parts = { ...game, title, rooms, story, plot, here, cameFrom, inventory, removed };
  return settle({ state: assembleGame(parts, places, [...explored.keys()]) }).state;
}

/** A plot refers to records by index, so each record has to be found again in the new story. */
function reloadPlot(
  game: Game,
  story: Story,
  inventory: Item[],
  newRoomOf: RoomMatcher,
  renames: Renames,
): Plot {
  const exitOf = (lock: Lock, room: number | undefined): string => `${lock.direction} ${room}`;
  const tried = new Set(
    game.plot.locksMet
      .map((index) => game.story.locks[index]!)
      .map((lock) => exitOf(lock, newRoomOf(lock.room))),
  );
  const known = new Set([...game.plot.revealed.map(renames.item), ...namesOf(inventory)]);
  const uses = story.rules.map(asUse);
  const usable = new Set(uses.map((use) => use?.item));
  const done = new Set(
    game.plot.usesDone
      .map((index) => asUse(game.story.rules[index]!)!)
      .map(({ item, room }) => `${newRoomOf(room)} ${renames.item(item)}`),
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
  const missing = (then: Iterable<string>, now: Iterable<string>): string[] => {
    const kept = new Set([...now].map(normalise));
    return [...then].filter((name) => !kept.has(normalise(name)));
  };
  const { item, puzzle } = renamesOf(before, worldOf(after)!);
  const items = missing(namesOf(before.inventory).map(item), namesOf(after.inventory));
  const facts = [
    ...missing([...solvedPuzzles(before)].map(puzzle), solvedPuzzles(after)).map(
      (name) => `solved ${name}`,
    ),
    ...missing(before.plot.used.map(item), after.plot.used).map((name) => `used ${name}`),
    ...missing(before.plot.flags, after.plot.flags),
  ];
  const isRoomGone = roomMatcher(before.rooms, after.rooms)(before.here) === undefined;
  return [
    isRoomGone && `${hereLabel(before)} is gone, so you are back at the start.`,
    items.length > 0 && `You no longer carry ${listOf(items)}.`,
    facts.length > 0 && `No longer true: ${listOf(facts)}.`,
  ].flatMap((text) => (text ? say(text, 'warning') : []));
}
