import { type Parsed, ProblemLog } from '@/core/reading/problem';
import {
  filledLines,
  type Source,
  type SourceLine,
  type Spot,
  wholeLine,
} from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { grouped } from '@/core/text/numbers';
import { quote } from '@/core/text/text';
import type { Instruction, Plan, PlanLine, Setup } from './plan';
import { readExpectation, readOption } from './read-line';

const mostLines = 50_000;

/** A test while it is being read. */
type Draft = { name: string; spot: Spot; setup: Setup; lines: PlanLine[]; kept: Set<string> };

function readLine(line: SourceLine, log: ProblemLog): Instruction | Partial<Setup> | undefined {
  const text = line.text.trim();
  if (text.startsWith('**')) return readOption(line, log);
  if (/^>?\{(include|char|timer|hyperlink|status|invert|count=\d+|vital)\}/.test(text)) {
    return log.error(wholeLine(line), "RegTest's modifiers in braces are not supported");
  }
  if (text.startsWith('>')) return { type: 'command', text: text.slice(1).trim() };
  return readExpectation(line, log);
}

function add(test: Draft, step: Instruction, line: SourceLine, log: ProblemLog): void {
  if (step.type === 'keep') test.kept.add(step.name);
  const used = 'names' in step ? step.names : 'name' in step ? [step.name] : [];
  for (const name of used.filter((one) => !test.kept.has(one))) {
    const hint = test.kept.size > 100 ? '' : didYouMean(name, test.kept);
    log.error(wholeLine(line), `this test has not kept a reply as ${quote(name)}.${hint}`);
  }
  test.lines.push({ ...step, line: line.number });
}

function checkWhole(tests: readonly Draft[], log: ProblemLog): void {
  if (tests.length === 0) log.error(undefined, 'the plan has no tests; "* name" starts one');
  const gameless = tests.find(({ setup }) => !setup.game);
  if (gameless) log.error(gameless.spot, 'no game is named; expected "** game: PATH" above this');
  const names = new Set<string>();
  for (const { name, spot, lines } of tests) {
    if (names.has(name)) log.warn(spot, `an earlier test is called ${quote(name)} too`);
    names.add(name);
    if (!lines.some((step) => 'isNegated' in step || 'names' in step)) {
      log.warn(spot, 'this test expects nothing of any reply');
    }
  }
}

/** An option above the first test holds for them all, and one inside a test for that test. */
export function readPlan(source: Source): Parsed<Plan> {
  const log = new ProblemLog(source.file);
  const drafts: Draft[] = [];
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
      drafts.push({ name, spot, setup: shared.setup, lines: [], kept: new Set() });
      continue;
    }
    const read = readLine(line, log);
    const test = drafts.at(-1);
    const owner = test ?? shared;
    if (!read) continue;
    if (!('type' in read)) owner.setup = { ...owner.setup, ...read };
    else if (test) add(test, read, line, log);
    else log.error(spot, 'this line is in no test; expected "* name" above it, or # before it');
  }
  if (!log.failed) checkWhole(drafts, log);
  const tests = drafts.map(({ name, spot, setup, lines }) => ({
    name,
    line: spot.line.number,
    setup,
    lines,
  }));
  return log.finish({ file: source.file, tests });
}
