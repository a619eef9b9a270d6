import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, type Spot, wholeLine } from '@/core/reading/source';
import { seedParser } from '@/core/state/random';
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { type Expectation, fileOptions, type Instruction, type Setup } from './plan';

const longestPattern = 1000;

export function readExpectation(line: SourceLine, log: ProblemLog): Expectation | undefined {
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
export function readOption(
  line: SourceLine,
  log: ProblemLog,
): Instruction | Partial<Setup> | undefined {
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
