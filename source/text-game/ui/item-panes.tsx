import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, type Span } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { Clickable } from '@/ui/components/clickable';
import { List } from '@/ui/components/list';
import { fill, Pane, type PaneProps } from '@/ui/components/pane';
import { Label } from '@/ui/components/text/label';
import { Line, Lines } from '@/ui/components/text/line';

export type ItemList = {
  readonly title: string;
  readonly count: number;
  readonly item: (index: number) => Span;
  readonly whenEmpty?: string;
  /** A picture to show beside the items. */
  readonly picture?: readonly Row[];
  readonly onClick?: (index: number) => void;
};

type Props = Omit<PaneProps, 'title'> & { readonly list: ItemList };

export function ItemPane({ list, ...box }: Props): ReactElement {
  const { title, count, item, whenEmpty = '', picture = [], onClick } = list;
  return (
    <Pane
      title={title}
      note={count > 2 && picture.length === 0 ? formatNumber(count) : undefined}
      {...fill()}
      {...box}
    >
      <Box {...fill()}>
        <Box {...fill()} flexDirection="column">
          {count === 0 && <Line row={[span(whenEmpty, 'dim')]} />}
          <List count={count} onClick={onClick}>
            {(index) => <Line row={[item(index)]} />}
          </List>
        </Box>
        <Box flexDirection="column" flexShrink={0}>
          <Lines rows={picture} />
        </Box>
      </Box>
    </Pane>
  );
}

const maxItemsInLine = 12;

/** Shows all the lists on one line, for a narrow terminal. */
export function ItemStrip({ lists }: { readonly lists: readonly ItemList[] }): ReactElement {
  return (
    <Pane title={lists[0]!.title} flexShrink={0}>
      <Box height={1} gap={1}>
        {lists.map(({ title, count, item, whenEmpty = '', onClick }, place) => (
          <Box key={title} gap={1} overflowX="hidden">
            {place > 0 && <Line row={[span(`│ ${title}:`, 'dim')]} />}
            {count === 0 && <Label tone="dim">{whenEmpty}</Label>}
            {Array.from({ length: Math.min(count, maxItemsInLine) }, (_, index) => (
              <Clickable key={index} onClick={() => onClick?.(index)}>
                <Line row={[item(index), span(index < count - 1 ? ',' : '')]} />
              </Clickable>
            ))}
          </Box>
        ))}
      </Box>
    </Pane>
  );
}
