import type { ReactElement } from 'react';
import { largest } from '@/core/text/numbers';
import { type Row, type Size, span, strong } from '@/core/text/span';
import { inTwoColumns, pad, widthOf } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import { ScrollPane } from '../components/scroll-pane';
import { key, type HelpSection } from '../input/bindings';
import { useKeys } from '../input/use-keys';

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

/** Uses two columns if one would need scrolling and the terminal is wide enough. */
function helpRows(sections: readonly HelpSection[], { width, height }: Size): Row[] {
  const laidOut = (columnWidth: number): Row[] =>
    sections.flatMap((section) => sectionRows(section, columnWidth)).slice(0, -1);
  const single = laidOut(width);
  if (single.length <= height || width < 120) return single;
  return inTwoColumns(laidOut((width >> 1) - 2), width);
}

type Props = { readonly sections: readonly HelpSection[]; readonly close: () => void };

export function HelpDialog({ sections, close }: Props): ReactElement {
  useKeys([key('escape f1 ctrl+b ? q enter', 'close', 'Close', close)]);
  return (
    <ScrollPane
      title="Help"
      rows={(size) => helpRows(sections, size)}
      width="100%"
      marginBottom={-1}
      isDialog
    />
  );
}
