import { Box } from 'ink';
import type { ReactElement } from 'react';
import { largest } from '@/core/text/numbers';
import type { Colour, Style } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';
import { List } from '../list';
import { Label } from '../text/label';
import type { MenuControls } from './use-menu-keys';

const highlight: Colour = { hex: '#005faf', basic: 'blue' };
const maxLabelWidth = 26;

/**
 * `from` and `count` select a range of the items, so that one menu can be split over several panes.
 */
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
        const { label, detail, aside, isFaulty, isDimmed } = items[index]!;
        const isSelected = index === selected;
        const selectedStyle: Style = isSelected
          ? { tone: 'paper', back: highlight, bold: true }
          : {};
        return (
          <Box
            height={1}
            flexShrink={0}
            gap={2}
            backgroundColor={colourOf(isSelected ? highlight : undefined)}
          >
            <Box flexShrink={0}>
              <Label
                tone="dim"
                {...selectedStyle}
              >{`${isSelected ? '›' : ' '} ${keys[index]}`}</Label>
            </Box>
            <Box
              {...(detail ? { width: labelWidth, flexShrink: 0 } : { flexGrow: 1, flexBasis: 0 })}
            >
              <Label
                tone={isDimmed ? 'border' : undefined}
                {...selectedStyle}
                inverse={isSelected && colours === 'none'}
              >
                {label}
              </Label>
            </Box>
            {detail && (
              <Box flexGrow={1} flexBasis={0}>
                <Label tone={isFaulty ? 'bad' : 'dim'} {...selectedStyle}>
                  {detail}
                </Label>
              </Box>
            )}
            {aside && (
              <Box flexShrink={0} paddingRight={1}>
                <Label tone="dim" {...selectedStyle}>
                  {aside}
                </Label>
              </Box>
            )}
          </Box>
        );
      }}
    </List>
  );
}
