import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, type Spot, wholeLine } from '@/core/reading/source';
import { parseWhole } from '@/core/text/numbers';
import { formatNumber, quote, trimTrailing } from '@/core/text/text';
import { limits } from './island';

const counts = {
  runs: { noun: 'number of simulations', max: limits.simulations },
  width: { noun: 'width', max: limits.islandSide },
  height: { noun: 'height', max: limits.islandSide },
};

type Count = keyof typeof counts;
type Field = 'name' | Count;

/** A number from the header, and its place in the file. The value is undefined if it is invalid. */
export type HeaderNumber = { readonly value: number | undefined; readonly spot: Spot };
export type Header = { readonly name: string } & Readonly<Record<Count, HeaderNumber>>;

const headerAdvice = 'A map starts with four lines: name, simulations, width, height';

const fields: readonly Field[] = ['name', 'runs', 'width', 'height'];

/** The labels that people put before a value, as in "Width: 10". */
const labels: Record<Field, RegExp> = {
  name: /^"?(map |island )?name"? ?[:=,;]/i,
  runs: /^"?((number|num|no\.?|#) ?(of )?)?(simulations?|sims|runs)( to (be )?run)?"?(?=[ :=,;\d])/i,
  width: /^"?((map )?width( of map)?|columns|cols)"?(?=[ :=,;\d])/i,
  height: /^"?((map )?height( of map)?|rows)"?(?=[ :=,;\d])/i,
};

/** The start of a row of the grid: at least three single digits, with separators between them. */
const threeTiles = /^[\s"]*(-?\d"?[\s,;"]+){2,}-?\d/;

/** Removes the empty cells and the quotes that a spreadsheet adds when it saves a line. */
function cellText(text: string): string {
  let cell = trimTrailing(text, ' ,;').trim();
  while (/[,;]""$/.test(cell.slice(-3))) cell = trimTrailing(cell.slice(0, -2), ' ,;');
  const isQuoted = /^".*"$/s.test(cell) && !cell.slice(1, -1).replaceAll('""', '').includes('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function readName(text: string): string {
  return cellText(text.trim().replace(labels.name, ''));
}

function readCount(line: SourceLine, count: Count, log: ProblemLog): HeaderNumber {
  const { noun, max } = counts[count];
  const whole = cellText(line.text);
  const text = labels[count].test(whole)
    ? cellText(whole.replace(labels[count], '').replace(/^[ :=,;]+/, ''))
    : whole;
  const spot = { line, start: Math.max(0, line.text.lastIndexOf(text)), length: text.length };
  const value = parseWhole(text);
  if (!value) {
    log.error(
      spot,
      `the ${noun} is ${quote(text)}; expected a positive whole number. ${headerAdvice}`,
    );
  } else if (value > max) {
    log.error(spot, `the ${noun} is ${quote(text)}, past the limit of ${formatNumber(max)}`);
  }
  return { value: value && value <= max ? value : undefined, spot };
}

/** Reads the four lines above the grid. Lines that have a label may come in any order. */
export function readHeader(lines: readonly SourceLine[], log: ProblemLog): Header | undefined {
  if (lines.length < fields.length) {
    const last = lines.at(-1);
    return log.error(
      last && wholeLine(last),
      'the file ends too soon; expected a name, the number of simulations, the width and the height, a line each, then the grid',
    );
  }
  const hasLaterName = lines.slice(1).some(({ text }) => labels.name.test(text.trim()));
  const lineOf = new Map<Field, SourceLine>();
  const unlabelled = lines.filter((line, index) => {
    // A name such as "Rows of Palms" looks like a label, so line 1 is the name unless another line
    // is labelled as the name.
    const isLabel = (field: Field): boolean =>
      labels[field].test(line.text.trim()) && (index > 0 || field === 'name' || hasLaterName);
    const field = fields.find((candidate) => !lineOf.has(candidate) && isLabel(candidate));
    if (field) lineOf.set(field, line);
    return !field;
  });
  for (const field of fields) if (!lineOf.has(field)) lineOf.set(field, unlabelled.shift()!);

  const gridRow = lines.slice(1).find(({ text }) => threeTiles.test(text.slice(0, 60)));
  if (gridRow) {
    return log.error(
      wholeLine(gridRow),
      `the grid starts too soon, so a line is missing above it. ${headerAdvice}`,
    );
  }
  const count = (field: Count): HeaderNumber => readCount(lineOf.get(field)!, field, log);
  return {
    name: readName(lineOf.get('name')!.text),
    runs: count('runs'),
    width: count('width'),
    height: count('height'),
  };
}

/**
 * Whether a name can be written on line 1 without a label or quotes. It must be read back
 * unchanged, and must not look like JSON, a comment or a labelled value.
 */
export function isPlainName(name: string): boolean {
  return /[^\s,;"]/.test(name) && readName(name) === name && !/^[[{/]|[:=]/.test(name);
}
