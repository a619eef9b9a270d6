// The details that are shown under a failure: the island, the figures and the program's output.
import { type Row, type Span, span, strong, type Tone } from '@/core/text/span';
import { nonBlankLinesOf, printable, shorten } from '@/core/text/text';
import { tileGlyphs, tileNames, widthOfIsland } from '@/features/island/model/map/island';
import { asGrid } from '@/features/island/model/rules/cells';
import { alignGrid } from '@/features/island/model/simulation/write-results';
import type { GridComparison } from '@/features/verify/model/diagnosis';
import { countRows } from '@/features/verify/model/report';
import type { SlipCode } from '@/features/verify/model/slips/slips';
import { describeSlip } from '@/features/verify/model/wording';
import type { Misfit } from './fit';
import type { TrialIsland } from './trial-island';
import type { ProgramOutput } from './trial-run';

const indented = (text: string, tone?: Tone): Row => [span(`  ${text}`, tone)];

const drawTile = (glyph: string): Span =>
  '~.'.includes(glyph) ? span(` ${glyph}`, 'dim') : strong(` ${glyph}`);

/** Of a picture with more rows than this, only the tiles around the mouse are shown. */
const maxPictureRows = 23;

export function pictureRows({ picture }: TrialIsland): Row[] {
  const y = picture.findIndex((row) => row.includes('M'));
  const x = picture[y]!.indexOf('M');
  const isCut = picture.length > maxPictureRows;
  const around = isCut ? 3 : Infinity;
  const shown = picture
    .slice(Math.max(0, y - around), y + around + 1)
    .map((row) => [...row.slice(Math.max(0, x - around), x + around + 1)]);
  const legend = tileNames
    .map((name, tile) => `${tileGlyphs[tile]} ${name}`)
    .filter((entry) => shown.some((row) => row.includes(entry[0]!)));
  const size = `${picture[0]!.length - 2}×${picture.length - 2}`;
  return [
    [span(isCut ? `The middle of the island, which has ${size} tiles:` : 'The island:')],
    ...shown.map((row) => [span(' '), ...row.map(drawTile)]),
    indented(legend.join('  '), 'dim'),
  ];
}

export const exportRow = ({ exportName }: TrialIsland): Row => [
  span('To debug with this map: ', 'dim'),
  span(`mice-tui export ${exportName}`),
];

export const namedSlipRows = (codes: readonly SlipCode[]): Row[] =>
  codes
    .map(describeSlip)
    .map(({ code, message }, index) => [
      strong(index === 0 ? 'Likely mistake: ' : 'Or else: '),
      span(message),
      span(` (${code})`, 'dim'),
    ]);

/** A wider grid of numbers would not fit in the terminal. */
const maxGridWidth = 8;

function gridRows(island: TrialIsland, { seen, expected }: GridComparison): Row[] {
  const width = island.picture[0]!.length;
  if (width > maxGridWidth) return [];
  const part = (visits: Float64Array): Row[] =>
    alignGrid(asGrid(visits, widthOfIsland(island)).map((row) => row.slice(0, width))).map((row) =>
      indented(row),
    );
  return [
    [span('Your grid for these tiles:')],
    ...part(seen),
    [span('A correct one is close to:')],
    ...part(expected),
  ];
}

export function misfitRows(island: TrialIsland, misfit: Misfit): Row[] {
  const { grid, contradictions, slips } = misfit;
  return [
    ...countRows(misfit),
    ...(grid && !grid.fits ? gridRows(island, grid) : []),
    ...contradictions.map((sentence) => [span(sentence)]),
    ...namedSlipRows(slips),
  ];
}

const shownLines = 8;

/** Both ends of standard error are shown, because a stack trace names its cause first or last. */
export function outputRows({ printed, errorOutput }: ProgramOutput): Row[] {
  const errors = nonBlankLinesOf(errorOutput);
  const half = shownLines / 2;
  const parts = {
    'The end of what it printed:': nonBlankLinesOf(printed).slice(-half),
    'On standard error:':
      errors.length > shownLines ? [...errors.slice(0, half), '…', ...errors.slice(-half)] : errors,
  };
  return Object.entries(parts).flatMap(([heading, lines]) =>
    lines.length > 0
      ? [[span(heading)], ...lines.map((line) => indented(shorten(printable(line), 200), 'dim'))]
      : [],
  );
}
