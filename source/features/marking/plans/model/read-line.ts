// Reads one line of a plan. The format comes from RegTest, a Python tool that tests text adventures.
// The parts of RegTest that we lack are reported, so that they are not silently taken for text.
import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, type Spot, wholeLine } from '@/core/reading/source';
import { seedParser } from '@/core/state/random';
import { didYouMean, nearest } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import type { TestDraft } from './link-tests';
import { type Expectation, fileOptions, type Instruction, type Setup } from './plan';

/** A step, a reference to another test, or a change to the test's game or to its other settings. */
export type LineMeaning =
  | Instruction
  | { readonly type: 'include'; readonly name: string }
  | { readonly type: 'needs'; readonly name: string }
  | { readonly type: 'setup'; readonly change: Partial<Setup> }
  | {
      readonly type: 'setting';
      readonly change: Pick<TestDraft, 'reason' | 'remark' | 'isOptional'>;
    };

const maxPatternLength = 1000;

/** Advice on Python syntax that JavaScript would silently treat as plain text. */
function pythonAdvice(pattern: string): string | undefined {
  // Escapes and character classes are matched whole, so that their contents are skipped.
  for (const [part] of pattern.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|\{,\d*\}/g)) {
    if (part === '\\Z') return 'write (?![^]) for \\Z';
    if (part === '\\A') return 'write (?<![^]) for \\A';
    if (part.startsWith('{')) return `write {0${part.slice(1)} for ${part}`;
  }
  return undefined;
}

function readExpectation(line: SourceLine, log: ProblemLog): Expectation | undefined {
  const spot = wholeLine(line);
  const whole = line.text.trim();
  const isNegated = whole.startsWith('!');
  const rest = whole.slice(isNegated ? 1 : 0).trim();
  const isPattern = rest.startsWith('/');
  const text = rest.slice(isPattern ? 1 : 0).trim();
  if (text === '') return log.error(spot, `nothing follows ${quote(whole)}; expected some text`);
  if (!isPattern) return { type: 'text', text, isNegated };
  if (text.length > maxPatternLength) {
    return log.error(spot, `this pattern is over the limit of ${maxPatternLength} characters`);
  }
  if (/[^\\]\/[gimsu]*$/.test(text)) {
    log.warn(
      spot,
      'a pattern needs no closing slash, so this one must match too; (?i) ignores case',
    );
  }
  const advice = pythonAdvice(text);
  if (advice) return log.error(spot, `patterns here are JavaScript's, not Python's: ${advice}`);
  // `(?i)` is Python's way to ignore case. JavaScript needs a flag instead.
  const source = text.replace(/^\(\?i\)/, '');
  try {
    const pattern = new RegExp(source, source === text ? 'm' : 'im');
    return { type: 'pattern', text, pattern, isNegated };
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    return log.error(spot, `this is not a regular expression: ${cause}`);
  }
}

/** How many names of kept replies follow each of these instructions. */
const nameCounts = { restart: 0, keep: 1, beyond: 1, recall: 1, same: 2, different: 2 };
const messageOptions = ['because', 'skip because', 'remark'];
const optionNames = [
  ...fileOptions,
  'seed',
  'needs',
  'optional',
  ...messageOptions,
  ...Object.keys(nameCounts),
];

function readInstruction(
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
  return type === 'same' || type === 'different' ? { type, names: [name, other] } : { type, name };
}

/** Reads a line that starts with two stars. */
function readOption(line: SourceLine, log: ProblemLog): LineMeaning | undefined {
  const spot = wholeLine(line);
  const [written = '', ...rest] = line.text.trim().slice(2).split(':');
  const name = written.trim().toLowerCase();
  const value = rest.join(':').trim();
  const file = fileOptions.find((option) => option === name);
  if (file) {
    if (value === '') return log.error(spot, `expected a path after "${file}:"`);
    const start = line.text.lastIndexOf(value);
    const named = { path: value, spot: { line, start, length: value.length } };
    return { type: 'setup', change: { [file]: named } };
  }
  if (name === 'seed') {
    const seed = seedParser.parse(value);
    if (seed !== undefined) return { type: 'setup', change: { seed } };
    return log.error(spot, `the seed is ${quote(value)}; expected ${seedParser.expected}`);
  }
  if (name === 'needs') {
    return value ? { type: name, name: value } : log.error(spot, 'expected a test after "needs:"');
  }
  if (messageOptions.includes(name)) {
    if (value === '') return log.error(spot, `expected a sentence after "${name}:"`);
    const reason = { text: value, isSkip: name === 'skip because' };
    return { type: 'setting', change: name === 'remark' ? { remark: value } : { reason } };
  }
  if (name === 'optional') {
    if (value === '') return { type: 'setting', change: { isOptional: true } };
    return log.error(spot, 'expected nothing after "optional"');
  }
  if (Object.hasOwn(nameCounts, name)) {
    return readInstruction(name as keyof typeof nameCounts, value, spot, log);
  }
  if (name === 'interpreter' || name === 'remformat') {
    log.warn(spot, `"${name}" is ignored: a plan never names a program to run, but --program does`);
    return undefined;
  }
  const hint = didYouMean(name, optionNames) || ' Expected a line such as "** game: PATH".';
  return log.error(spot, `unknown option ${quote(written.trim())}.${hint}`);
}

/** The words that RegTest allows in braces before an expectation, as in `{vital} text`. */
const regTestModifiers =
  'status graphic graphics invert vital json count hyperlink image include char timer'.split(' ');

export function readPlanLine(line: SourceLine, log: ProblemLog): LineMeaning | undefined {
  const text = line.text.trim();
  const spot = wholeLine(line);
  if (text.startsWith('**')) return readOption(line, log);
  if (text.startsWith('>{include}')) {
    const name = text.slice('>{include}'.length).trim();
    if (name !== '') return { type: 'include', name };
    return log.error(spot, 'expected the name of a test after "{include}"');
  }
  const [, braced = ''] = /^!?\s*\{(\w+)(?:[ =][^}]*)?\}/.exec(text) ?? [];
  if (/^>\{[a-z_]+\}/.test(text) || regTestModifiers.includes(braced)) {
    return log.error(spot, "RegTest's modifiers in braces are not supported, except >{include}");
  }
  if (/^>\s+\{(include|char|timer|hyperlink|mouse|arrange|refresh)\}/.test(text)) {
    log.warn(spot, 'this is typed as plain text; a modifier has no space before its brace');
  }
  if (nearest(braced, regTestModifiers)) {
    log.warn(spot, 'this is not a modifier, so the reply must contain it, braces included');
  }
  if (text.startsWith('>')) return { type: 'command', text: text.slice(1).trim() };
  return readExpectation(line, log);
}
