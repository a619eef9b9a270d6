import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, largest } from '@/core/text/numbers';
import type { Colour, Style } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import { key } from '../input/bindings';
import { useKeys } from '../input/use-keys';
import { useTheme } from '../terminal/use-terminal';
import { List } from './list';
import { Label } from './text/label';

export type MenuItem = {
  readonly label: string;
  /** Chooses it in place of a number, and leaves the others theirs. */
  readonly key?: string | undefined;
  /** Shown dimly after the label, and at the far end of the line. */
  readonly detail?: string | undefined;
  readonly aside?: string | undefined;
  readonly isFaulty?: boolean | undefined;
  readonly choose: () => void;
};

type Props = {
  readonly items: readonly MenuItem[];
  readonly selected: number;
  readonly onSelect: (index: number) => void;
};

const highlight: Colour = { hex: '#005faf', basic: 'blue' };
const widestLabel = 26;

function keysOf(items: readonly MenuItem[]): string[] {
  let number = 0;
  return items.map(({ key }) => key ?? (++number <= 9 ? String(number) : ' '));
}

/** A list to choose from with arrows, j and k, numbers, Enter and the mouse. */
export function Menu({ items, selected, onSelect }: Props): ReactElement {
  const { colourOf, colours } = useTheme();
  const last = items.length - 1;
  const keys = keysOf(items);
  const numbers = keys.filter((key) => /\d/.test(key));
  const move = (by: number): void => onSelect(clamp(selected + by, 0, last));
  const step = (name: string): void =>
    onSelect((selected + (['up', 'k'].includes(name) ? last : 1)) % items.length);
  const leaps: Record<string, number> = { pageup: -10, pagedown: 10, home: -last, end: last };

  function choose(index: number): void {
    onSelect(index);
    items[index]?.choose();
  }

  const byKey = (name: string): void => choose(keys.indexOf(name));
  useKeys([
    { keys: ['up', 'down'], label: '↑↓', hint: 'select', help: 'Select', run: step },
    { keys: ['j', 'k'], help: 'Select the next or the one before', run: step },
    last > 9 && {
      keys: Object.keys(leaps),
      help: 'Move further',
      run: (name) => move(leaps[name]!),
    },
    key('enter', 'choose', 'Choose what is selected', () => choose(selected)),
    { keys: numbers, label: `1-${numbers.length}`, help: 'Choose by number', run: byKey },
    ...items.map(({ key, label }) => key !== undefined && { keys: [key], help: label, run: byKey }),
  ]);

  const labelWidth = largest(items.map(({ label }) => widthOf(truncate(label, widestLabel))));
  return (
    <List count={items.length} focus={{ index: selected, move }} onClick={choose}>
      {(index) => {
        const { label, detail, aside, isFaulty } = items[index]!;
        const isSelected = index === selected;
        const lit: Style = isSelected ? { tone: 'paper', back: highlight, bold: true } : {};
        return (
          <Box
            height={1}
            flexShrink={0}
            gap={2}
            backgroundColor={colourOf(isSelected ? highlight : undefined)}
          >
            <Box flexShrink={0}>
              <Label tone="dim" {...lit}>{`${isSelected ? '›' : ' '} ${keys[index]}`}</Label>
            </Box>
            <Box
              {...(detail ? { width: labelWidth, flexShrink: 0 } : { flexGrow: 1, flexBasis: 0 })}
            >
              <Label {...lit} inverse={isSelected && colours === 'none'}>
                {label}
              </Label>
            </Box>
            {detail && (
              <Box flexGrow={1} flexBasis={0}>
                <Label tone={isFaulty ? 'bad' : 'dim'} {...lit}>
                  {detail}
                </Label>
              </Box>
            )}
            {aside && (
              <Box flexShrink={0} paddingRight={1}>
                <Label tone="dim" {...lit}>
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
