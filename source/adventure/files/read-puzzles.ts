import { counted } from '../../core/text/numbers';
import { ProblemLog, type Reading } from '../../core/reading/problem';
import type { Source } from '../../core/reading/source';
import { type Puzzle, type Room, routesFrom } from '../world';
import type { Fields } from './fields';
import { recordLines, recordsIn } from './records';

const layout = 'name~question~answer~attempts';

export function readPuzzle(fields: Fields): Puzzle {
  const name = fields.text('the name').text;
  const question = fields.text('the question').text;
  const answer = fields.text('the answer').text;
  const attempts = fields.integer('the number of attempts');
  if (!fields.hasFailed && attempts.value < 1) {
    fields.log.error(
      attempts,
      `a puzzle cannot have ${attempts.value} attempts; expected 1 or more`,
    );
  }
  return { name, question, answer, attempts: attempts.value };
}

export function readPuzzles(source: Source, rooms: readonly Room[] | undefined): Reading<Puzzle[]> {
  const log = new ProblemLog(source.file);
  const puzzles: Puzzle[] = [];
  for (const fields of recordsIn(recordLines(source, layout, log), layout, log)) {
    const puzzle = readPuzzle(fields);
    if (!log.failed) puzzles.push(puzzle);
  }
  const places = rooms ? routesFrom(rooms, 0).size : Infinity;
  if (puzzles.length > places) {
    const leftOut = counted(puzzles.length - places, 'puzzle is', 'puzzles are');
    log.warn(
      undefined,
      `${leftOut} left out: a room holds one, and only ${counted(places, 'room')} can be reached`,
    );
  }
  return log.finish(puzzles);
}
