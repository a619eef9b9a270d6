// Lays out a diagnosis for people to read, in the terminal and on the screen.
import type { ClassEntry } from '@/core/text/class-table';
import { clamp, sum } from '@/core/text/numbers';
import { type Row, span, strong, type Tone } from '@/core/text/span';
import { capitalise, pluralise, formatNumber, printable } from '@/core/text/text';
import {
  findTile,
  sizeOfIsland,
  Tile,
  tileAt,
  tileGlyphs,
  type Island,
} from '@/features/island/model/map/island';
import { type Diagnosis, type DiagnosisProgress, type Verdict, verdicts } from './diagnosis';
import { summarise } from './wording';

const verdictTones: Record<Verdict, Tone> = {
  inconsistent: 'bad',
  unreadable: 'warn',
  consistent: 'good',
  reproduced: 'good',
};

/** Of a larger island, only this much is shown, centred on the mouse's start. */
const viewport = { width: 38, height: 30 };

function slipRows({ slips }: Diagnosis): Row[] {
  return slips.flatMap(({ code, message }, index) => [
    [strong(index === 0 ? 'Likely slip: ' : 'Also fits:   '), strong(code, 'warn')],
    [span('  '), span(message)],
  ]);
}

/** A table of the file's counts beside the expected ones. */
export function countRows({ counts, grid }: Pick<Diagnosis, 'counts' | 'grid'>): Row[] {
  if (counts.length === 0) return [];
  const line = (label: string, seen: number, expected: number, misfit: string | false): Row => [
    span(
      `  ${label.padEnd(8)}${formatNumber(seen).padStart(16)}${formatNumber(expected).padStart(16)}`,
    ),
    misfit ? strong(`  ${misfit}`, 'bad') : span('  fits', 'good'),
  ];
  const rows = counts.map(({ ending, seen, expected, isOff }) =>
    line(capitalise(ending), seen, expected, isOff && (seen > expected ? 'too many' : 'too few')),
  );
  if (grid)
    rows.push(line('Grid', sum(grid.seen), sum(grid.expected), !grid.fits && 'does not fit'));
  return [[span(`${'yours'.padStart(26)}${'expected'.padStart(16)}`, 'dim')], ...rows];
}

/** The island, with a mark beside each tile that has too many visits or too few. */
export function islandRows(island: Island, { grid }: Diagnosis): Row[] {
  if (!grid?.outliers.some((mark) => mark !== 0)) return [];
  const size = sizeOfIsland(island);
  const start = findTile(island, Tile.mouse)!;
  const visibleRange = (centre: number, side: 'width' | 'height'): number[] => {
    const length = Math.min(size[side], viewport[side]);
    const first = clamp(centre - Math.floor(length / 2), 0, size[side] - length);
    return Array.from({ length }, (_, index) => first + index);
  };
  const [columns, rows] = [visibleRange(start.x, 'width'), visibleRange(start.y, 'height')];
  const isCut = columns.length < size.width || rows.length < size.height;
  const part = isCut ? ` (from row ${rows[0]! + 1}, column ${columns[0]! + 1})` : '';
  return [
    [
      span('Visits that are '),
      strong('+', 'bad'),
      span(' too high and '),
      strong('-', 'accent'),
      span(` too low${part}:`),
    ],
    ...rows.map((y) => [
      span('  '),
      ...columns.map((x) => {
        const glyph = tileGlyphs[tileAt(island, { x, y })]!;
        const mark = grid.outliers[y * size.width + x]!;
        if (mark === 0) return span(`${glyph} `, 'dim');
        const sign = mark > 0 ? '+' : '-';
        return strong(glyph === '.' ? sign + sign : glyph + sign, mark > 0 ? 'bad' : 'accent');
      }),
    ]),
    [span('  ~ water  . land  = bridge  o hole  * cheese  M mouse  C cat', 'dim')],
  ];
}

/**
 * The report on one file. `appendix` is the drawing of the island, or the file's problems. `wrap`
 * breaks a row of prose into rows that fit a pane.
 */
export function reportRows(
  diagnosis: Diagnosis,
  appendix: readonly Row[],
  wrap = (row: Row): Row[] => [row],
): Row[] {
  const { verdict, findings } = diagnosis;
  const heading = [strong('Verdict: '), strong(verdict, verdictTones[verdict])];
  const parts = [
    [heading, ...slipRows(diagnosis).flatMap(wrap)],
    countRows(diagnosis),
    findings.flatMap((finding) => wrap([span(finding)])),
    appendix,
  ];
  return parts.flatMap((part) => (part.length > 0 ? [[], ...part] : [])).slice(1);
}

/** For example "40 files: 3 inconsistent, 37 consistent." */
export function describeClass(diagnoses: readonly Diagnosis[]): string {
  const totals = verdicts.flatMap((verdict) => {
    const count = diagnoses.filter((diagnosis) => diagnosis.verdict === verdict).length;
    return count > 0 ? [`${formatNumber(count)} ${verdict}`] : [];
  });
  return `${pluralise(diagnoses.length, 'file')}: ${totals.join(', ')}.`;
}

export function fileEntry(diagnosis: Diagnosis): ClassEntry {
  const { file, verdict, slips, copies } = diagnosis;
  const needsAttention = slips.length > 0 || copies || verdict === 'reproduced';
  return {
    name: printable(file),
    verdict: strong(verdict.padEnd(14), verdictTones[verdict]),
    summary: [span(summarise(diagnosis), needsAttention ? 'warn' : 'dim')],
    isFailing: verdict === 'inconsistent' || verdict === 'unreadable',
  };
}

export const describeProgress = ({ filesDone, files }: DiagnosisProgress): string =>
  files > 1 ? `${formatNumber(filesDone)} of ${pluralise(files, 'file')}` : 'Testing';
