import { Box } from 'ink';
import type { ReactElement } from 'react';
import { largest } from '@/core/text/numbers';
import type { Colour, Row, Style } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';
import { List } from '../list';
import { fill } from '../pane';
import { Label } from '../text/label';
import { Line } from '../text/line';
import type { MenuControls } from './use-menu-keys';

const highlight: Colour = { hex: '#005faf', basic: 'blue' };
const highlighted: Style = { tone: 'paper', background: highlight, bold: true };
const maxLabelWidth = 26;

/** `from` and `count` select a range of the items, so that a menu can span several panes. */
type Props = { readonly menu: MenuControls; readonly from?: number; readonly count?: number };

export function MenuList({
  menu,
  from = 0,
  count = menu.items.length - from,
}: Props): ReactElement {
  const { colourOf, colours } = useTheme();
  const { items, selected, keys, move, choose } = menu;
  const labels = items.slice(from, from + count).map(({ label }) => truncate(label, maxLabelWidth));
  const labelWidth = largest(labels.map(widthOf));
  return (
    <List
      count={count}
      focus={{ index: selected - from, move }}
      onClick={(line) => choose(from + line)}
    >
      {(line) => {
        const index = from + line;
        const { label, detail, aside, asideTone = 'dim', hasError, isDimmed } = items[index]!;
        const isSelected = index === selected;
        const selectedStyle = isSelected ? highlighted : {};
        const styled = (text: string, style: Style): Row => [{ text, ...style, ...selectedStyle }];
        const labelStyle: Style = {
          tone: isDimmed ? 'border' : undefined,
          inverse: isSelected && colours === 'none',
        };
        return (
          <Box
            height={1}
            flexShrink={0}
            gap={2}
            backgroundColor={colourOf(isSelected ? highlight : undefined)}
          >
            <Line row={styled(`${isSelected ? '›' : ' '} ${keys[index]}`, { tone: 'dim' })} />
            <Box {...(detail ? { width: labelWidth, flexShrink: 0 } : fill())}>
              <Label>{styled(label, labelStyle)}</Label>
            </Box>
            {detail && (
              <Box {...fill()}>
                <Label>{styled(detail, { tone: hasError ? 'bad' : 'dim' })}</Label>
              </Box>
            )}
            {aside && <Line row={styled(`${aside} `, { tone: asideTone })} />}
          </Box>
        );
      }}
    </List>
  );
}
