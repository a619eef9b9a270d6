import { type Parsed, ProblemLog } from '@/core/reading/problem';
import {
  filledLines,
  type Source,
  type SourceLine,
  type Spot,
  wholeLine,
} from '@/core/reading/source';
import { seedParser } from '@/core/state/random';
import { didYouMean } from '@/core/text/nearest';
import { grouped, quote } from '@/core/text/text';
import {
  type Expectation,
  fileOptions,
  type Instruction,
  type Plan,
  type PlanLine,
  type Setup,
} from './plan';

const longestPattern = 1000;

function readExpectation(line: SourceLine, log: ProblemLog): Expectation | undefined {
  const spot = wholeLine(line);
  const whole = line.text.trim();
  const isNegated = whole.startsWith('!');
  const rest = whole.slice(isNegated ? 1 : 0).trim();
  const isPattern = rest.startsWith('/');
  const text = rest.slice(isPattern ? 1 : 0).trim();
  if (text === '') return log.error(spot, `nothing follows ${quote(whole)}; expected some text`);
  if (!isPattern) return { type: 'text', text, isNegated };
  if (text.length > longestPattern) {
    return log.error(spot, `this pattern is past the limit of ${longestPattern} characters`);
  }
  if (/[^\\]\/[gimsu]*$/.test(text)) {
    log.warn(spot, 'a pattern has no closing slash, so this one is looked for; (?i) ignores case');
  }
  // RegTest's patterns are Python's, in which this is how to ignore case.
  const source = text.replace(/^\(\?i\)/, '');
  try {
    const pattern = new RegExp(source, source === text ? 'm' : 'im');
    return { type: 'pattern', text, pattern, isNegated };
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    return log.error(spot, `this is not a regular expression: ${cause}`);
  }
}

const nameCounts = { restart: 0, keep: 1, beyond: 1, same: 2, different: 2 };
const optionNames = [...fileOptions, 'seed', ...Object.keys(nameCounts)];

function readComparison(
  type: keyof typeof nameCounts,
  value: string,
  spot: Spot,
  log: ProblemLog,
): Instruction | undefined {
  const names = value.split(/[\s,]+/, 3).filter(Boolean);
  if (names.length !== nameCounts[type]) {
    const expected = ['nothing', 'one name', 'two names'][nameCounts[type]]!;
    return log.error(spot, `expected ${expected} after "${type}"`);
  }
  if (type === 'restart') return { type };
  const [name = '', other = ''] = names;
  return type === 'keep' || type === 'beyond' ? { type, name } : { type, names: [name, other] };
}

/** A line that starts with two stars either changes the setup or is a step of a test. */
function readOption(line: SourceLine, log: ProblemLog): Instruction | Partial<Setup> | undefined {
  const spot = wholeLine(line);
  const [written = '', ...rest] = line.text.trim().slice(2).split(':');
  const name = written.trim().toLowerCase();
  const value = rest.join(':').trim();
  const file = fileOptions.find((option) => option === name);
  if (file) {
    if (value === '') return log.error(spot, `expected a path after "${file}:"`);
    const start = line.text.lastIndexOf(value);
    return { [file]: { path: value, spot: { line, start, length: value.length } } };
  }
  if (name === 'seed') {
    const seed = seedParser.parse(value);
    if (seed !== undefined) return { seed };
    return log.error(spot, `the seed is ${quote(value)}; expected ${seedParser.expected}`);
  }
  if (Object.hasOwn(nameCounts, name)) {
    return readComparison(name as keyof typeof nameCounts, value, spot, log);
  }
  if (name === 'interpreter' || name === 'remformat') {
    log.warn(spot, `"${name}" is ignored: a plan never names a program to run, but --program does`);
    return undefined;
  }
  const hint = didYouMean(name, optionNames) || ' Expected a line such as "** game: PATH".';
  return log.error(spot, `unknown option ${quote(written.trim())}.${hint}`);
}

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
