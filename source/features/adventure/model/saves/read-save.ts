import { type Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source, Spot } from '@/core/reading/source';
import type { IntegerField } from '../files/fields';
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
import { indexByNumber, withExits } from '../world';
import { readPlot, readRecap, readScript } from './read-progress';
import { openSave } from './save-sections';
import { removedRoom } from './write-save';

const itemLayout = 'name~description~room~seen~first room';
const puzzleLayout = 'name~question~answer~attempts~room~attempts left~status';

/** Reads a save of any released version, and reports damage. docs/formats.md has the format. */
export function readSave(source: Source): Parsed<Game> {
  const log = new ProblemLog(source.file);
  const { version, linesIn, close } = openSave(source, log);
  const damaged = (spot: Spot | undefined, reason: string): undefined =>
    log.error(spot, `this save is damaged: ${reason}`);

  // The summary only repeats later sections, for lists of saves, so skip its lines.
  for (const line of linesIn('[summary]', 2)) void line;

  let head;
  for (const fields of recordsIn(linesIn('[game]'), 'id~title~room~moves~room before', log)) {
    const id = fields.text('the id');
    const title = fields.text('the title').text;
    const here = fields.integer("the player's room");
    const moves = fields.integer('the number of moves');
    const cameFrom = version > 2 ? fields.integer('the room before') : undefined;
    if (fields.hasFailed) continue;
    if (head || !isGameId(id.text) || moves.value < 0)
      damaged(id, 'expected one game, with an id of letters and digits');
    head = { id: id.text, title, here, moves: moves.value, cameFrom };
  }

  const map = readRooms(linesIn('[map]'), log);
  const indexOf = indexByNumber(map.rooms);
  const roomOf = (number: IntegerField): number | undefined =>
    indexOf.get(number.value) ?? damaged(number, `there is no room ${number.value}`);

  const explored = new Map<number, boolean>();
  for (const fields of recordsIn(linesIn('[visits]'), 'room~explored', log)) {
    const number = fields.integer('the room');
    const isExplored = fields.flag('the explored flag');
    const room = fields.hasFailed ? undefined : roomOf(number);
    if (room === undefined) continue;
    if (explored.has(room) || !map.visited[room])
      damaged(number, 'expected each visited room once');
    explored.set(room, isExplored);
  }

  const [inventory, removed]: [Item[], Item[]] = [[], []];
  const items = map.rooms.map((): Item[] => []);
  for (const fields of recordsIn(linesIn('[items]'), itemLayout, log)) {
    const name = fields.text('the name').text;
    const description = fields.text('the description').text;
    const number = fields.integer('the room');
    const seen = fields.flag('the seen flag');
    const first = version > 1 ? fields.integer('the first room') : undefined;
    if (fields.hasFailed) continue;
    const item = { name, description, seen, ...(first?.value ? { home: roomOf(first) } : {}) };
    if (number.value === 0) inventory.push(item);
    else if (number.value === removedRoom && version > 2) removed.push(item);
    else items[roomOf(number) ?? -1]?.push(item);
  }

  const puzzles = new Map<number, PlacedPuzzle>();
  for (const fields of recordsIn(linesIn('[puzzles]'), puzzleLayout, log)) {
    const puzzle = readPuzzle(fields);
    const number = fields.integer('the room');
    const left = fields.integer('the attempts left');
    const status = fields.keyword(puzzleStatuses, 'hidden, met or solved');
    const room = fields.hasFailed ? undefined : roomOf(number);
    if (room === undefined) continue;
    if (puzzles.has(room)) damaged(number, `room ${number.value} holds two puzzles`);
    if (left.value < 0 || left.value > puzzle.attempts)
      damaged(left, `expected 0 to ${puzzle.attempts} attempts left`);
    puzzles.set(room, { ...puzzle, attemptsLeft: left.value, status });
  }

  // The story's puzzle names are not checked, because a puzzle that got no room is not saved.
  const nameable = { rooms: map.rooms, items: [inventory, removed, ...items].flat() };
  const { story } = readStoryLines(linesIn('[story]', 2), nameable, log);
  const plot = readPlot(linesIn('[plot]', 2), story, log, version);
  const { seed, script } = readScript(linesIn('[script]', 2), log);
  const recap = readRecap(linesIn('[recap]', 3), log);
  close();
  if (log.failed) return log.finish<Game>(undefined);

  const here = head ? roomOf(head.here) : damaged(undefined, 'its [game] section is empty');
  if (!head || here === undefined) return log.finish<Game>(undefined);
  if (!explored.has(here) || explored.size !== map.visited.filter(Boolean).length) {
    damaged(undefined, "[visits] must list every visited room, the player's included");
  }
  const contents = items.map((lying, room) => ({ items: lying, puzzle: puzzles.get(room) }));
  const rooms = withExits(map.rooms, story);
  const cameFrom = head.cameFrom?.value ? roomOf(head.cameFrom) : undefined;
  const parts = { ...head, rooms, here, cameFrom, inventory, removed, story, plot, seed, script };
  return log.finish({ ...assembleGame(parts, contents, explored), recap });
}
