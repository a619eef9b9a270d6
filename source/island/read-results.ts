import { limits } from './limits';
import { parseBetween, wholeNumber } from '../core/text/numbers';
import { ProblemLog, type Reading } from '../core/reading/problem';
import { parseSeed, type Seed } from '../core/state/random';
import { filledLines, type Line, type Source, type Spot, wholeLine } from '../core/reading/source';
import { quote, trimTrailing } from '../core/text/text';
import { houseRules, ruleNames, type Rules } from './rules';
import { byEnding, type ByEnding, type Ending } from './tally';

export type Claim = {
  readonly count: number;
  /** The number as printed, whose digits are its precision. Without `%` it may be a fraction. */
  readonly share: { readonly digits: string; readonly hasSign: boolean } | undefined;
};

/** A results file from any program, as it stands: nothing in it has been checked. */
export type Results = {
  readonly mapName: string | undefined;
  readonly simulations: number;
  readonly seed: Seed | undefined;
  readonly claims: ByEnding<Claim>;
  readonly grid: readonly (readonly number[])[];
  /** The house rules that the file names, if it has such a line. */
  readonly rules: Partial<Rules> | undefined;
};

/** In the order in which they are tried: "Simulations escaped" is a count of escapes. */
const fields = {
  escaped: { pattern: /escape/i, label: 'Mouse Escapes' },
  eaten: { pattern: /eaten/i, label: 'Mouse Eaten' },
  drowned: { pattern: /drown/i, label: 'Mouse Drowns' },
  starved: { pattern: /starv/i, label: 'Mouse Starves' },
  seed: { pattern: /seed/i, label: 'Random Seed' },
  simulations: {
    pattern:
      /^\W*((number|num|no|total)\W*)?(of\W*)?(simulations?|sims|runs)\W*((ran|run|count)\W*)?$/i,
    label: 'Number of Simulations',
  },
  rules: { pattern: /house *rules/i, label: 'House Rules' },
  mapName: { pattern: /name/i, label: 'Map Name' },
};

type Field = keyof typeof fields;
type Entry = { readonly text: string; readonly spot: Spot };

const fieldNames = Object.keys(fields) as Field[];
const longestLabel = 60;
const longestFigures = 400;

function labelledEntry(line: Line): [Field, Entry] | undefined {
  const head = line.text.trimStart().slice(0, longestLabel);
  const [label] = /^[^:=]*[:=]/.exec(head) ?? /^\D*?(?=[-{]*\d)/.exec(head) ?? [''];
  const field = fieldNames.find((name) => fields[name].pattern.test(label));
  if (!field) return undefined;
  const text = line.text.trimStart().slice(label.length).trim();
  return [field, { text, spot: { line, start: line.text.lastIndexOf(text), length: text.length } }];
}

const figuresOf = ({ text }: Entry): string =>
  trimTrailing(text.slice(0, longestFigures).replace(/[{}()[\]"]/g, ' '), ' ,;').trim();

function readClaim(entry: Entry, log: ProblemLog): Claim | undefined {
  const figures = figuresOf(entry);
  const parts = figures.includes('|')
    ? /^([^|]*)\|(.*)$/.exec(figures)
    : /^(\d{1,3}(?:[, ]\d{3})+(?![\d.%])|\d+)(?:$|[ ,;-]+(.*)$)/.exec(figures);
  const count = parseBetween(parts?.[1]?.trim() ?? '', 0, limits.simulations);
  const rest = parts?.[2]?.trim() ?? '';
  const share = /^%? *(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d{1,3})? *%?$/i.exec(rest);
  if (count === undefined || (rest !== '' && !share)) {
    const expected = 'expected a count and perhaps its percentage, such as "215 | 21.50%"';
    return log.error(entry.spot, `cannot read ${quote(entry.text)}; ${expected}`);
  }
  if (!share) return { count, share: undefined };
  const digits = share[1]!.replace(',', '.') + (share[2] ?? '');
  return { count, share: { digits, hasSign: rest.includes('%') } };
}

function readRules(entry: Entry, log: ProblemLog): Partial<Rules> {
  const words = figuresOf(entry).toLowerCase().split(/[ =]+/);
  const rules: Partial<Record<keyof Rules, unknown>> = {};
  for (let index = 0; index < words.length; index += 2) {
    const name = ruleNames.find((rule) => `--${houseRules[rule].flag}` === words[index]);
    const value = name && houseRules[name].parse(words[index + 1] ?? '');
    if (name && value !== undefined) rules[name] = value;
    else log.error(entry.spot, 'unknown house rule; expected flags such as "--blocked-cat wait"');
  }
  return rules as Partial<Rules>;
}

/** One tile past the largest island is enough to show that a grid is of the wrong size. */
function gridRow({ text }: Line): number[] {
  const row: number[] = [];
  for (const [digits] of text.matchAll(/\d+/g)) {
    if (row.push(Number(digits)) > limits.islandSide) break;
  }
  return row;
}

export function readResults(source: Source): Reading<Results> {
  const log = new ProblemLog(source.file);
  const entries = new Map<Field, Entry>();
  const grid: number[][] = [];
  for (const line of filledLines(source)) {
    if (!/[^\d\s,;|[\]{}"]/.test(line.text)) {
      if (grid.length <= limits.islandSide && /\d/.test(line.text)) grid.push(gridRow(line));
      continue;
    }
    const [field, entry] = labelledEntry(line) ?? [];
    if (!field || !entry) continue;
    const first = entries.get(field)?.spot.line.number;
    if (first === undefined) entries.set(field, entry);
    else {
      const message = `line ${first} already gives "${fields[field].label}"; expected one run in a file`;
      log.error(wholeLine(line), message);
    }
  }

  function required<T>(field: Field, read: (entry: Entry) => T | undefined): T | undefined {
    const entry = entries.get(field);
    return entry ? read(entry) : log.error(undefined, `there is no "${fields[field].label}:" line`);
  }
  const simulations = required(
    'simulations',
    (entry) =>
      parseBetween(figuresOf(entry), 1, limits.simulations) ??
      log.error(
        entry.spot,
        `the number of simulations is ${quote(entry.text)}; expected ${wholeNumber(1, limits.simulations).expected}`,
      ),
  );
  const claims = byEnding((ending: Ending) => required(ending, (entry) => readClaim(entry, log))!);
  const [seedEntry, rulesEntry] = [entries.get('seed'), entries.get('rules')];
  const seed = seedEntry && parseSeed(figuresOf(seedEntry));
  if (seed === undefined && !log.failed) {
    log.warn(seedEntry?.spot, 'there is no 64-bit seed, so the run cannot be repeated');
  }
  const rules = rulesEntry && readRules(rulesEntry, log);
  const mapName = entries.get('mapName')?.text;
  return log.finish({ mapName, simulations: simulations!, seed, claims, grid, rules });
}
