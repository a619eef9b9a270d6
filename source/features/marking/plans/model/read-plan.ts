import { type Parsed, ProblemLog } from '@/core/reading/problem';
import { nonBlankLines, type Source, wholeLine } from '@/core/reading/source';
import { formatNumber, quote } from '@/core/text/text';
import { linkTests, type TestDraft } from './link-tests';
import type { Setup, Test } from './plan';
import { readPlanLine } from './read-line';

const maxLines = 50_000;

function checkTests(tests: readonly Test[], log: ProblemLog): void {
  if (tests.length === 0) log.error(undefined, 'the plan has no tests; "* name" starts one');
  const withoutGame = tests.find(({ setup }) => !setup.game);
  if (withoutGame)
    log.error(withoutGame.spot, 'no game is named; expected "** game: PATH" above this');
  const names = new Set<string>();
  for (const { name, spot, lines } of tests) {
    if (names.has(name)) log.warn(spot, `an earlier test is called ${quote(name)} too`);
    names.add(name);
    if (!lines.some(({ type }) => ['text', 'pattern', 'same', 'different'].includes(type))) {
      log.warn(spot, 'this test does not check any reply');
    }
  }
}

/** An option above the first test applies to every test. One inside a test applies only to it. */
export function readPlan(source: Source): Parsed<Test[]> {
  const log = new ProblemLog(source.file);
  const drafts: TestDraft[] = [];
  const shared: { setup: Setup } = { setup: { seed: '1' } };
  let count = 0;
  for (const line of nonBlankLines(source)) {
    const text = line.text.trim();
    if (text.startsWith('#')) continue;
    const spot = wholeLine(line);
    if (++count > maxLines) {
      log.error(spot, `the plan is over the limit of ${formatNumber(maxLines)} lines`);
      break;
    }
    if (/^\*(?!\*)/.test(text)) {
      const name = text.slice(1).trim();
      if (name === '') log.error(spot, 'this test has no name; expected one after the star');
      drafts.push({ name, spot, setup: shared.setup, lines: [], needs: [] });
      continue;
    }
    const read = readPlanLine(line, log);
    const test = drafts.at(-1);
    const owner = test ?? shared;
    if (!read) continue;
    if (read.type === 'setup') owner.setup = { ...owner.setup, ...read.change };
    else if (!test)
      log.error(spot, 'this line is outside any test; expected "* name" above it, or # before it');
    else if (read.type === 'setting') Object.assign(test, read.change);
    else if (read.type === 'needs') test.needs.push({ name: read.name, spot });
    else test.lines.push({ ...read, line: line.number, reason: test.reason, spot });
  }
  const tests = linkTests(drafts, log);
  if (!log.failed) checkTests(tests, log);
  return log.finish(tests);
}
