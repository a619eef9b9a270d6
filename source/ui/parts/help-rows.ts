import { largest } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { inTwoColumns, pad, widthOf } from '../../core/text/width';
import type { Size } from '../contexts';
import { type Binding, labelOf } from '../keys';
import { wrap } from './wrap';

export type HelpSection = {
  readonly title: string;
  readonly entries: readonly (readonly [term: string, help: string])[];
};

export function keysSection(bindings: readonly Binding[]): HelpSection {
  const entries = bindings.map(
    ({ keys, label, help }) => [label ?? keys.map(labelOf).join(' '), help] as const,
  );
  return {
    title: 'Keys',
    entries: [...entries, ['Ctrl+Z', 'Suspend; fg comes back'], ['Ctrl+C', 'Quit at once']],
  };
}

function sectionRows({ title, entries }: HelpSection, width: number): Row[] {
  const termWidth =
    Math.min(largest(entries.map(([term]) => widthOf(term))), Math.floor(width * 0.6)) + 2;
  const rows = entries.flatMap(([term, help]) =>
    wrap(help, width - termWidth).map((row, index) => [
      span(pad(index === 0 ? term : '', termWidth), 'accent'),
      ...row,
    ]),
  );
  return [[strong(title)], ...rows, []];
}

/** In two columns where one would need scrolling and two have room. */
export function helpRows(sections: readonly HelpSection[], { width, height }: Size): Row[] {
  const laidOut = (columnWidth: number): Row[] =>
    sections.flatMap((section) => sectionRows(section, columnWidth)).slice(0, -1);
  const single = laidOut(width);
  if (single.length <= height || width < 120) return single;
  return inTwoColumns(laidOut((width >> 1) - 2), width);
}
