import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../core/text/numbers';
import type { Row } from '../../core/text/span';
import { type Size, useBodySize } from '../contexts';
import type { Menu } from '../hooks/use-menu';
import { Lines } from './lines';
import { innerSize, Pane } from './pane';

type Props = {
  readonly title: string;
  readonly menu: Menu;
  /** Above both panes. */
  readonly banner?: (size: Size) => readonly Row[];
  /** Under the menu, where there is room. */
  readonly remarks: (width: number) => readonly Row[];
  readonly sideTitle: string;
  readonly side: (size: Size) => readonly Row[];
  /** In a larger terminal the page is centred: stretched, it would be mostly empty. */
  readonly largest: Size;
};

/** A short menu with a larger pane beside it, or in a narrow terminal under it. */
export function MenuPage({
  title,
  menu,
  banner,
  remarks,
  sideTitle,
  side,
  largest,
}: Props): ReactElement {
  const body = useBodySize();
  const width = Math.min(body.width, largest.width);
  const above = banner?.({ width, height: body.height }) ?? [];
  const height = Math.min(body.height - above.length, largest.height);
  const isStacked = width < 70;
  const menuWidth = isStacked ? width : clamp(Math.floor(width * 0.3), 32, 44);
  const items = menu.rows(menuWidth - 4, height);
  const menuSize = { width: menuWidth, height: isStacked ? items.length + 2 : height };
  const sideSize = isStacked
    ? { width, height: height - menuSize.height }
    : { width: width - menuWidth, height };
  const rows = isStacked ? items : [[], ...items, [], ...remarks(menuWidth - 4)];
  return (
    <Box
      flexDirection="column"
      marginLeft={(body.width - width) >> 1}
      marginTop={(body.height - above.length - height) >> 1}
    >
      <Lines rows={above} width={width} />
      <Box flexDirection={isStacked ? 'column' : 'row'}>
        <Pane title={title} rows={rows} {...menuSize} />
        <Pane title={sideTitle} rows={side(innerSize(sideSize))} {...sideSize} />
      </Box>
    </Box>
  );
}
