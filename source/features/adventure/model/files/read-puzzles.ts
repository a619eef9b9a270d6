import { type Parsed, type ProblemList, ProblemLog } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { pluralise } from '@/core/text/text';
import { randomPuzzlesOf } from '../play/new-game';
import type { Puzzle, World } from '../world';
import { adviseOnAnswer, adviseOnName } from './advice';
import type { Fields } from './fields';
import { readRecordFile, type RecordFormat, recordsIn } from './records';

const layout = 'name~question~answer~attempts';
export const puzzlesFormat: RecordFormat = {
  layout,
  recordWithHash: /^[^~]*~[^~]*~[^~]*~ *[-+]?\d+ *(~|$)/,
  mayBeEmpty: true,
};

/** Reads the four fields of a puzzle. A save's puzzle records start with the same four. */
export function readPuzzle(fields: Fields, advice = false): Puzzle {
  const name = fields.text('the name').text;
  if (advice) adviseOnName(fields.latest, fields.log);
  const question = fields.text('the question').text;
  const answer = fields.text('the answer').text;
  if (advice) adviseOnAnswer(fields.latest, fields.log);
  const attempts = fields.integer('the number of attempts');
  if (!fields.hasFailed && attempts.value < 1) {
    const message = `a puzzle cannot have ${attempts.value} attempts; expected 1 or more`;
    fields.log.error(attempts, message);
  }
  return { name, question, answer, attempts: attempts.value };
}

export function readPuzzles(source: Source, { advice = false } = {}): Parsed<Puzzle[]> {
  return readRecordFile(source, puzzlesFormat, (lines, log) => {
    const puzzles: Puzzle[] = [];
    for (const fields of recordsIn(lines, layout, log)) {
      const puzzle = readPuzzle(fields, advice);
      if (!log.failed) puzzles.push(puzzle);
    }
    return puzzles;
  });
}

/** Warns if a world has more puzzles than rooms to put them in. `file` is the puzzles file. */
export function puzzlesLeftOut(
  file: string,
  world: Pick<World, 'rooms' | 'puzzles' | 'story'>,
): ProblemList {
  const log = new ProblemLog(file);
  const { puzzles, rooms } = randomPuzzlesOf(world);
  if (puzzles.length > rooms.length) {
    const leftOut = pluralise(puzzles.length - rooms.length, 'puzzle is', 'puzzles are');
    const places = pluralise(rooms.length + world.story.places.length, 'room');
    log.warn(undefined, `${leftOut} left out: a room holds one, and only ${places} can be reached`);
  }
  return log.finish(undefined);
}
