import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../core/numbers';
import type { Row } from '../../core/span';
import type { Size } from '../contexts';
import type { Menu } from '../hooks/use-menu';
import { innerSize, Pane } from './pane';

type Props = Size & {
  readonly title: string;
  readonly menu: Menu;
  /** Under the menu, where there is room. */
  readonly remarks?: (width: number) => readonly Row[];
  readonly sideTitle: string;
  readonly side: (size: Size) => readonly Row[];
};

/** A short menu with a larger pane beside it, or in a narrow terminal under it. */
export function MenuPage({
  title,
  menu,
  remarks,
  sideTitle,
  side,
  width,
  height,
}: Props): ReactElement {
  const isStacked = width < 70;
  const menuWidth = isStacked ? width : clamp(Math.floor(width * 0.3), 32, 44);
  const items = menu.rows(menuWidth - 4, height);
  const menuSize = { width: menuWidth, height: isStacked ? items.length + 2 : height };
  const sideSize = isStacked
    ? { width, height: height - menuSize.height }
    : { width: width - menuWidth, height };
  const rows = isStacked ? items : [[], ...items, [], ...(remarks?.(menuWidth - 4) ?? [])];
  return (
    <Box flexDirection={isStacked ? 'column' : 'row'}>
      <Pane title={title} rows={rows} {...menuSize} />
      <Pane title={sideTitle} rows={side(innerSize(sideSize))} {...sideSize} />
    </Box>
  );
}
