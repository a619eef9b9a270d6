import { useState } from 'react';
import { clamp, largest } from '../../core/text/numbers';
import { type Row, span } from '../../core/text/span';
import { blank, rowWidth, pad, spread, truncateRow, widthOf } from '../../core/text/width';
import type { Bindings } from '../keys';

export type MenuItem = {
  readonly label: string;
  /** Shown dimly after the label, and at the far end of the line. */
  readonly detail?: string | undefined;
  readonly aside?: string | undefined;
  readonly isFaulty?: boolean | undefined;
  readonly choose: () => void;
};

export type Selection = readonly [index: number, select: (index: number) => void];

export type Menu = {
  readonly selected: number;
  readonly select: (index: number) => void;
  readonly bindings: Bindings;
  readonly rows: (width: number, height: number) => Row[];
};

function rowOf(
  { label, detail, aside, isFaulty }: MenuItem,
  index: number,
  isSelected: boolean,
  [width, labelWidth]: [number, number],
): Row {
  const left = [
    span(`${isSelected ? '›' : ' '} ${index < 9 ? index + 1 : ' '}  `, 'dim'),
    span(detail ? pad(label, labelWidth) : label),
    span(detail ? `  ${detail}` : '', isFaulty ? 'bad' : 'dim'),
  ];
  const row = aside ? spread(left, [span(`${aside} `, 'dim')], width) : truncateRow(left, width);
  const filled = [...row, span(blank(width - rowWidth(row)))];
  return isSelected
    ? filled.map(({ text }) => ({ text, tone: 'accent', inverse: true, bold: true }))
    : row;
}

/**
 * A list to choose from with arrows, j and k, numbers and Enter. Its selection may live outside.
 */
export function useMenu(items: readonly MenuItem[], selection?: Selection): Menu {
  const own = useState(0);
  const [wanted, select] = selection ?? own;
  const last = items.length - 1;
  const selected = clamp(wanted, 0, last);
  const targets: Record<string, number> = {
    up: selected === 0 ? last : selected - 1,
    down: selected === last ? 0 : selected + 1,
    pageup: selected - 10,
    pagedown: selected + 10,
    home: 0,
    end: last,
  };
  const move = (name: string): void => select(clamp(targets[name]!, 0, last));
  const numbers = items.slice(0, 9).map((_, index) => String(index + 1));

  return {
    selected,
    select,
    bindings: [
      { keys: ['up', 'down'], label: '↑↓', hint: 'select', help: 'Select', run: move },
      {
        keys: ['j', 'k'],
        help: 'Select the next or the one before',
        run: (name) => move(name === 'j' ? 'down' : 'up'),
      },
      last > 9 && { keys: ['pageup', 'pagedown', 'home', 'end'], help: 'Move further', run: move },
      {
        keys: ['enter'],
        hint: 'choose',
        help: 'Choose what is selected',
        run: () => items[selected]?.choose(),
      },
      {
        keys: numbers,
        label: last > 0 ? `1-${numbers.length}` : '1',
        help: 'Choose by number',
        run(name) {
          select(Number(name) - 1);
          items[Number(name) - 1]!.choose();
        },
      },
    ],
    rows(width, height) {
      const labelWidth = Math.min(
        largest(items.map(({ label }) => widthOf(label))),
        Math.floor(width / 3),
      );
      const top = clamp(selected - (height >> 1), 0, Math.max(0, items.length - height));
      return items
        .slice(top, top + height)
        .map((item, row) => rowOf(item, top + row, top + row === selected, [width, labelWidth]));
    },
  };
}
