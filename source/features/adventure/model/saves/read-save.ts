import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source, Spot } from '@/core/reading/source';
import type { Fields, IntegerField } from '../files/fields';
import { readRooms } from '../files/read-map';
import { readPuzzle } from '../files/read-puzzles';
import { recordsIn } from '../files/records';
import {
  assembleGame,
  type Game,
  isGameId,
  type Item,
  type PlacedPuzzle,
  puzzleStatuses,
} from '../game';
import { readStoryLines } from '../story/read-story';
import { noStory, untoldPlot } from '../story/story';
import { indexByNumber, withExits, type WorldMap } from '../world';
import { readPlot, readRecap, readScript } from './read-progress';
import { eachSection } from './save-sections';
import { removedRoom } from './write-save';

/**
 * Reads a save of any released version (docs/formats.md describes the format). It is strict:
 * anything that the game could not have written is reported as damage.
 */
export function readSave(source: Source): Parsed<Game> {
  const log = new ProblemLog(source.file);
  const damaged = (spot: Spot | undefined, reason: string): undefined =>
    log.error(spot, `this save is damaged: ${reason}`);

  let map: WorldMap = { rooms: [], visited: [] };
  let indexOf = new Map<number, number>();
  let head: { id: string; title: string; here: IntegerField; moves: number } | undefined;
  const explored = new Map<number, boolean>();
  let cameFrom: IntegerField | undefined;
  const inventory: Item[] = [];
  const removed: Item[] = [];
  const items = new Map<number, Item[]>();
  const puzzles = new Map<number, PlacedPuzzle>();
  let storyState: Pick<Game, 'story' | 'plot' | 'seed' | 'script' | 'recap'> = {
    story: noStory,
    plot: untoldPlot,
    seed: undefined,
    script: undefined,
  };

  const roomOf = (number: IntegerField): number | undefined =>
    indexOf.get(number.value) ?? damaged(number, `there is no room ${number.value}`);

  function readHead(fields: Fields, version: number): void {
    const id = fields.text('the id');
    const title = fields.text('the title').text;
    const here = fields.integer("the player's room");
    const moves = fields.integer('the number of moves');
    if (version > 2) cameFrom = fields.integer('the room before');
    if (fields.hasFailed) return;
    if (head || !isGameId(id.text) || moves.value < 0)
      damaged(id, 'expected one game, with an id of letters and digits');
    head = { id: id.text, title, here, moves: moves.value };
  }

  function readVisit(fields: Fields): void {
    const number = fields.integer('the room');
    const isExplored = fields.flag('the explored flag');
    const room = fields.hasFailed ? undefined : roomOf(number);
    if (room === undefined) return;
    if (explored.has(room) || !map.visited[room])
      damaged(number, 'expected each visited room once');
    explored.set(room, isExplored);
  }

  function readItem(fields: Fields, version: number): void {
    const name = fields.text('the name').text;
    const description = fields.text('the description').text;
    const number = fields.integer('the room');
    const seen = fields.flag('the seen flag');
    const first = version > 1 ? fields.integer('the first room') : undefined;
    if (fields.hasFailed) return;
    const item = first?.value
      ? { name, description, seen, home: roomOf(first) }
      : { name, description, seen };
    if (number.value === 0) return void inventory.push(item);
    if (number.value === removedRoom && version > 2) return void removed.push(item);
    const room = roomOf(number);
    if (room === undefined) return;
    if (!items.has(room)) items.set(room, []);
    items.get(room)!.push(item);
  }

  function readPlacedPuzzle(fields: Fields): void {
    const puzzle = readPuzzle(fields);
    const number = fields.integer('the room');
    const left = fields.integer('the attempts left');
    const status = fields.keyword(puzzleStatuses, 'hidden, met or solved');
    const room = fields.hasFailed ? undefined : roomOf(number);
    if (room === undefined) return;
    if (puzzles.has(room)) damaged(number, `room ${number.value} holds two puzzles`);
    if (left.value < 0 || left.value > puzzle.attempts)
      damaged(left, `expected 0 to ${puzzle.attempts} attempts left`);
    puzzles.set(room, { ...puzzle, attemptsLeft: left.value, status });
  }

  const records = {
    '[game]': ['id~title~room~moves~room before', readHead],
    '[visits]': ['room~explored', readVisit],
    '[items]': ['name~description~room~seen~first room', readItem],
    '[puzzles]': ['name~question~answer~attempts~room~attempts left~status', readPlacedPuzzle],
  } as const;

  eachSection(source, log, (section, lines, version) => {
    if (section === '[map]') {
      map = readRooms(lines, log);
      indexOf = indexByNumber(map.rooms);
    } else if (section === '[summary]') {
      // The summary only repeats later sections, for lists of saves, so skip its lines.
      for (const line of lines) void line;
    } else if (section === '[story]') {
      // Puzzle names are not checked: one that got no room is in the story but not in the save.
      const cast = { rooms: map.rooms, items: [inventory, removed, ...items.values()].flat() };
      storyState = { ...storyState, story: readStoryLines(lines, cast, log).story };
    } else if (section === '[plot]') {
      storyState = { ...storyState, plot: readPlot(lines, storyState.story, log, version) };
    } else if (section === '[script]') {
      storyState = { ...storyState, ...readScript(lines, log) };
    } else if (section === '[recap]') {
      const recap = readRecap(lines, log);
      if (recap.length > 0) storyState = { ...storyState, recap };
    } else {
      const [layout, read] = records[section];
      for (const fields of recordsIn(lines, layout, log)) read(fields, version);
    }
    if (log.failed) damaged(undefined, `its ${section} section cannot be read`);
  });
  if (log.failed) return log.finish<Game>(undefined);

  const here = head ? roomOf(head.here) : damaged(undefined, 'its [game] section is empty');
  if (!head || here === undefined) return log.finish<Game>(undefined);
  if (!explored.has(here) || explored.size !== map.visited.filter(Boolean).length) {
    damaged(undefined, "[visits] must list every visited room, the player's included");
  }
  const places = map.rooms.map((_, room) => ({
    visited: map.visited[room]!,
    explored: explored.get(room) ?? false,
    items: items.get(room) ?? [],
    puzzle: puzzles.get(room),
  }));
  const parts = {
    ...head,
    ...storyState,
    here,
    cameFrom: cameFrom?.value ? roomOf(cameFrom) : undefined,
    rooms: withExits(map.rooms, storyState.story),
    inventory,
    removed,
  };
  return log.finish(assembleGame(parts, places, [...explored.keys()]));
}
