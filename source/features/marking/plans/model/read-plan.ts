import { type Parsed, ProblemLog } from '@/core/reading/problem';
import { filledLines, type Source, type Spot, wholeLine } from '@/core/reading/source';
import { grouped, quote } from '@/core/text/text';
import { linkTests, type TestDraft, withoutParts } from './link-tests';
import type { Instruction, Plan, Setup, Test } from './plan';
import { type Directive, readPlanLine } from './read-line';

const mostLines = 50_000;

function add(test: TestDraft, read: Instruction | Directive, spot: Spot): void {
  switch (read.type) {
    case 'needs':
      return void test.needs.push({ name: read.name, spot });
    case 'because':
    case 'skip because':
      return void (test.reason = { text: read.words, isSkip: read.type === 'skip because' });
    case 'remark':
      return void (test.remark = read.words);
    case 'optional':
      return void (test.isOptional = true);
    default:
      test.lines.push({ ...read, line: spot.line.number, reason: test.reason, spot });
  }
}

function checkWhole(drafts: readonly TestDraft[], tests: readonly Test[], log: ProblemLog): void {
  if (tests.length === 0) log.error(undefined, 'the plan has no tests; "* name" starts one');
  const gameless = drafts.find(({ setup }) => !setup.game);
  if (gameless) log.error(gameless.spot, 'no game is named; expected "** game: PATH" above this');
  const names = new Set<string>();
  for (const [index, { name, spot }] of drafts.entries()) {
    if (names.has(name)) log.warn(spot, `an earlier test is called ${quote(name)} too`);
    names.add(name);
    if (!tests[index]!.lines.some((step) => 'isNegated' in step || 'names' in step)) {
      log.warn(spot, 'this test expects nothing of any reply');
    }
  }
}

/** An option above the first test holds for them all, and one inside a test for that test. */
export function readPlan(source: Source): Parsed<Plan> {
  const log = new ProblemLog(source.file);
  const drafts: TestDraft[] = [];
  const shared: { setup: Setup } = { setup: { seed: '1' } };
  let count = 0;
  for (const line of filledLines(source)) {
    const text = line.text.trim();
    if (text.startsWith('#')) continue;
    const spot = wholeLine(line);
    if (++count > mostLines) {
      log.error(spot, `the plan is past the limit of ${grouped(mostLines)} lines`);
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
    if (!('type' in read)) owner.setup = { ...owner.setup, ...read };
    else if (test) add(test, read, spot);
    else log.error(spot, 'this line is in no test; expected "* name" above it, or # before it');
  }
  const tests = linkTests(drafts, log);
  if (!log.failed) checkWhole(withoutParts(drafts), tests, log);
  return log.finish({ file: source.file, tests });
}
