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
import { asUse, flagsOf, startOf, type Plot, type Story, type StoryEffect } from '../story/story';
import type { World } from '../world';
import { setUpWorld, worldOf } from './new-game';
import { noRenames, renamesBetween, type Renames } from './renames';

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

  // The player gets any item that the edit has added to those carried from the start.
  const givenBefore = new Set(game.story.carried.map(renames.item));
  const given = story.carried.filter((name) => !givenBefore.has(name));
  const effects = story.rules.flatMap((rule) => rule.effects);
  const wasSeen = new Map(game.removed.map(({ name, seen }) => [renames.item(name), seen]));
  const stillRemoved = ({ kind, subject }: StoryEffect): string | [] =>
    kind === 'remove' && wasSeen.has(subject) ? subject : [];
  const gone = new Set(effects.flatMap(stillRemoved));
  // Removed items are first put in the inventory, which keeps them out of their rooms.
  const carried = [...namesOf(game.inventory).map(renames.item), ...given, ...gone];
  const fresh = setUpWorld(world, game.seed ?? '1', carried);
  const inventory = fresh.inventory.filter(({ name }) => !gone.has(name));
  const removed = fresh.inventory.flatMap((item) =>
    gone.has(item.name) ? { ...item, seen: wasSeen.get(item.name)! } : [],
  );
  const oldPuzzles = groupBy(allPuzzles(game), ({ name }) => renames.puzzle(name));
  const contents = fresh.contents.map(({ items, puzzle }, room) => ({
    items,
    puzzle: puzzle && reloadPuzzle(puzzle, oldPuzzles.get(puzzle.name) ?? [], explored.has(room)),
  }));

  const plot = reloadPlot(game, story, inventory, renames);
  const cameFrom = game.cameFrom === undefined ? undefined : renames.room(game.cameFrom);
  const parts = { ...game, title, rooms, story, plot, here, cameFrom, inventory, removed };
  return settle({ state: assembleGame(parts, contents, explored) }).state;
}

/** Gives a new puzzle the progress of the `old` ones that have its name. */
function reloadPuzzle(puzzle: PlacedPuzzle, old: PlacedPuzzle[], isVisited: boolean): PlacedPuzzle {
  if (old.some(({ status }) => status === 'solved')) return { ...puzzle, status: 'solved' };
  const met = old.findLast(({ status }) => status === 'met');
  if (!met || !isVisited) return puzzle;
  return { ...puzzle, status: 'met', attemptsLeft: Math.min(met.attemptsLeft, puzzle.attempts) };
}

/** The lists of a plot that refer to the story's records by index. */
type IndexList = 'locksMet' | 'usesDone' | 'hintsGiven';

/** Gives each record a key that stays the same if its text is edited, or if it moves in the file. */
function recordKeys(story: Story, { item, puzzle, room }: Renames): Record<IndexList, unknown[]> {
  const hintCounts = new Map<string, number>();
  return {
    locksMet: story.locks.map((lock) => `${room(lock.room)} ${lock.direction}`),
    usesDone: story.rules.map(asUse).map((use) => use && `${room(use.room)} ${item(use.item)}`),
    hintsGiven: story.hints.map(({ puzzle: name }) => {
      hintCounts.set(name, (hintCounts.get(name) ?? 0) + 1);
      return `${hintCounts.get(name)} ${puzzle(name)}`;
    }),
  };
}

/** Keeps the events of a plot that the new story can still have. */
function reloadPlot(game: Game, story: Story, inventory: Item[], renames: Renames): Plot {
  const [oldKeys, newKeys] = [recordKeys(game.story, renames), recordKeys(story, noRenames)];
  function findAgain(list: IndexList): number[] {
    const keys = new Set(game.plot[list].map((index) => oldKeys[list][index]));
    return newKeys[list].flatMap((key, index) => (keys.has(key) ? index : []));
  }
  const known = new Set([...game.plot.revealed.map(renames.item), ...namesOf(inventory)]);
  const usable = new Set(story.rules.map((rule) => asUse(rule)?.item));
  const flags = new Map([...flagsOf(story)].map((flag) => [normalise(flag), flag]));
  return {
    used: game.plot.used.map(renames.item).filter((item) => usable.has(item)),
    revealed: story.hidden.map(({ item }) => item).filter((item) => known.has(item)),
    flags: game.plot.flags.flatMap((flag) => flags.get(normalise(flag)) ?? []),
    usesDone: findAgain('usesDone'),
    locksMet: findAgain('locksMet'),
    hintsGiven: findAgain('hintsGiven'),
    ending: undefined,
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
