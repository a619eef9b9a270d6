import { type Parsed, ProblemLog } from '@/core/reading/problem';
import { type Source, wholeLine } from '@/core/reading/source';
import { parseSeed, type Seed } from '@/core/state/random';
import { sum, wholeNumber } from '@/core/text/numbers';
import { formatNumber, listOf, quote } from '@/core/text/text';
import { limits } from '@/features/island/model/map/island';
import { houseRules, ruleNames, type Rules } from '@/features/island/model/rules/rules';
import { byEnding, type ByEnding, endings } from '@/features/island/model/simulation/tally';
import { type Entry, findEntries, type ResultsField, resultsFields } from './find-entries';
import { type Count, type PrintedShare, readFigures, withoutBrackets } from './read-figures';
import { readGrid } from './read-grid';

export type ReportedCount = { readonly count: number; readonly share: PrintedShare | undefined };

/** The contents of a results file from any program. Its figures have not been checked yet. */
export type Results = {
  readonly mapName: string | undefined;
  /** The sum of the counts, if the file gives no total. */
  readonly simulations: number;
  readonly seed: Seed | undefined;
  readonly reported: ByEnding<ReportedCount>;
  readonly grid: readonly (readonly number[])[];
  /** The house rules that the file names, if it has such a line. */
  readonly rules: Partial<Rules> | undefined;
};

/** Matches a terminal's colour code. Decoding has replaced its escape character with U+FFFD. */
const colourCode = /\ufffd\[[\d;]{0,40}m/g;

function readRules(entry: Entry, log: ProblemLog): Partial<Rules> {
  const words = withoutBrackets(entry.text).toLowerCase().split(/[ =]+/);
  const rules: Partial<Record<keyof Rules, unknown>> = {};
  for (let index = 0; index < words.length; index += 2) {
    const name = ruleNames.find((rule) => `--${houseRules[rule].flag}` === words[index]);
    const value = name && houseRules[name].parse(words[index + 1] ?? '');
    if (name && value !== undefined) rules[name] = value;
    else log.error(entry.spot, 'unknown house rule; expected flags such as "--blocked-cat wait"');
  }
  return rules as Partial<Rules>;
}

function readTotal(entry: Entry, log: ProblemLog): Count | undefined {
  const { count, share } = readFigures(entry.text) ?? {};
  if (count && count.ifDecimalPoint > 0 && !share) return count;
  const { expected } = wholeNumber(1, limits.simulations);
  return log.error(
    entry.spot,
    `the number of simulations is ${quote(entry.text)}; expected ${expected}`,
  );
}

const isAmbiguous = (count: Count | undefined): boolean =>
  count?.ifDecimalPoint !== count?.ifThousandsSeparator;

/**
 * Decides what the dot in a count such as `100.000` means, by choosing the meaning under which the
 * counts add up to the total. Returns undefined if both meanings do, or neither.
 */
function meaningOfDot(total: Count | undefined, counts: readonly Count[]): keyof Count | undefined {
  if (![total, ...counts].some(isAmbiguous)) return 'ifDecimalPoint';
  const fitting = (['ifThousandsSeparator', 'ifDecimalPoint'] as const).filter(
    (meaning) => sum(counts.map((count) => count[meaning])) === total?.[meaning],
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

export function readResults(source: Source): Parsed<Results> {
  const log = new ProblemLog(source.file);
  const { entries, blocks } = findEntries({ ...source, text: source.text.replace(colourCode, '') });
  const entryOf = (field: ResultsField): Entry | undefined => entries.get(field)?.[1];

  const missing = endings.filter((field) => !entries.has(field));
  const labels = missing.map((field) => `"${resultsFields[field].label}:"`);
  if (missing.length > 0) log.error(undefined, `there is no ${listOf(labels, 'or')} line`);
  for (const ending of endings) {
    const [first, last] = entries.get(ending) ?? [];
    if (!first || !last || first === last) continue;
    const message = `line ${first.spot.line.number} already gives "${resultsFields[ending].label}"; expected one run in a file`;
    log.error(wholeLine(last.spot.line), message);
  }

  const totalEntry = entryOf('simulations');
  const total = totalEntry && readTotal(totalEntry, log);
  const printed = byEnding((ending) => {
    const entry = entryOf(ending);
    const expected = 'expected a count and perhaps its percentage, such as "215 | 21.50%"';
    return (
      entry &&
      (readFigures(entry.text) ??
        log.error(entry.spot, `cannot read ${quote(entry.text)}; ${expected}`))
    );
  });
  const rulesEntry = entryOf('rules');
  const rules = rulesEntry && readRules(rulesEntry, log);
  if (log.failed) return log.finish<Results>(undefined);

  const counts = endings.map((ending) => printed[ending]!.count);
  const dot = meaningOfDot(total, counts);
  if (!dot) {
    const place = [total, ...counts].findIndex(isAmbiguous);
    const { ifDecimalPoint, ifThousandsSeparator } = [total, ...counts][place]!;
    const message = `this may be ${formatNumber(ifDecimalPoint)} or ${formatNumber(ifThousandsSeparator)}, and the sum of the counts does not show which; print it without the dot`;
    return log.fail(entryOf(endings[place - 1] ?? 'simulations')!.spot, message);
  }

  const simulations = total?.[dot] ?? sum(counts.map((count) => count[dot]));
  if (simulations === 0)
    return log.fail(undefined, 'all four counts are 0, so nothing was simulated');

  const seedEntry = entryOf('seed');
  const seed = seedEntry && parseSeed(withoutBrackets(seedEntry.text));
  if (seed === undefined) {
    log.warn(seedEntry?.spot, 'there is no 64-bit seed, so the run cannot be repeated');
  }
  // A prompt such as "Enter the name of the map file:" is followed by a path, not the map's name.
  const name = entryOf('mapName');
  return log.finish({
    mapName: name?.rank === 'prompt' ? undefined : name?.text,
    simulations,
    seed,
    reported: byEnding((ending) => ({ ...printed[ending]!, count: printed[ending]!.count[dot] })),
    grid: readGrid(blocks),
    rules,
  });
}
