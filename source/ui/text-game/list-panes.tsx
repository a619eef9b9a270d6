import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, grouped } from '../../core/text/numbers';
import { type Row, type Span, span } from '../../core/text/span';
import type { Size } from '../contexts';
import { Pane } from '../parts/pane';
import type { Arrangement } from './arrange';

export type ItemList = {
  readonly title: string;
  readonly count: number;
  /** Called only for what can be seen: a room may hold a great many items. */
  readonly item: (index: number) => Span;
  readonly whenEmpty: string;
};

function firstItems({ count, item, whenEmpty }: ItemList, most: number): Span[] {
  if (count === 0) return [span(whenEmpty, 'dim')];
  const shown = count > most ? most - 1 : count;
  const rest =
    count > most
      ? [
          span(
            `${shown > 0 ? 'and ' : ''}${grouped(count - shown)} ${shown > 0 ? 'more' : 'items'}`,
            'dim',
          ),
        ]
      : [];
  return [...Array.from({ length: shown }, (_, index) => item(index)), ...rest];
}

function inOneLine(list: ItemList, isLabelled: boolean): Row {
  const items = firstItems(list, 12).flatMap((item, index) => [span(index > 0 ? ', ' : ''), item]);
  return isLabelled ? [span(`  │  ${list.title}: `, 'dim'), ...items] : items;
}

/** Side by side the lists are of one width. One above the other, they share by what they hold. */
function sizesOf(
  lists: readonly ItemList[],
  { width, height }: Size,
  isSideBySide: boolean,
): Size[] {
  const [first, second] = lists;
  if (!first || !second) return [{ width, height }];
  if (isSideBySide)
    return [width >> 1, width - (width >> 1)].map((share) => ({ width: share, height }));
  const lower = clamp(
    Math.min(second.count + 2, Math.max(height >> 1, height - first.count - 2)),
    Math.max(3, Math.floor(height * 0.4)),
    height - 3,
  );
  return [height - lower, lower].map((share) => ({ width, height: share }));
}

type Props = { readonly lists: readonly ItemList[]; readonly arrangement: Arrangement };

/** The inventory pane, and in the adventure the one for what lies here. */
export function ListPanes({ lists, arrangement: { shape, lists: size } }: Props): ReactElement {
  if (shape === 'stacked') {
    return (
      <Pane
        title={lists[0]!.title}
        rows={[lists.flatMap((list, index) => inOneLine(list, index > 0))]}
        {...size}
      />
    );
  }
  const sizes = sizesOf(lists, size, shape === 'columns');
  return (
    <Box flexDirection={shape === 'columns' ? 'row' : 'column'}>
      {lists.map((list, index) => (
        <Pane
          key={list.title}
          title={list.title}
          rows={firstItems(list, sizes[index]!.height - 2).map((item) => [item])}
          {...sizes[index]!}
        />
      ))}
    </Box>
  );
}
