import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { span } from '@/core/text/span';
import { fold } from '@/core/text/text';
import { goBack, key } from '../../input/bindings';
import { useKeys } from '../../input/use-keys';
import { CommandLine } from '../command-line';
import { Line } from '../text/line';
import { MenuList } from './menu-list';
import { type MenuItem, type MenuSelection, useMenuKeys } from './use-menu-keys';

/** A list with more items than this can be filtered by default. */
const shortList = 9;

type Props = MenuSelection & { readonly isFilterable?: boolean };

/** The indexes of the items that contain every word of the filter. */
function matchesOf(items: readonly MenuItem[], filter: string): number[] {
  const words = fold(filter).split(' ');
  return items.flatMap(({ label, detail = '', isPinned }, index) => {
    const isMatch =
      filter === '' || isPinned || words.every((word) => fold(`${label} ${detail}`).includes(word));
    return isMatch ? index : [];
  });
}

/** A list to choose from with the keys or the mouse. `/` narrows a long one down. */
export function Menu({
  items,
  selected,
  onSelect,
  isFilterable = items.length > shortList,
}: Props): ReactElement {
  const [filter, setFilter] = useState<string>();
  const shown = matchesOf(items, filter ?? '');
  const menu = useMenuKeys({
    items: shown.map((index) => items[index]!),
    selected: shown.indexOf(selected),
    onSelect: (place) => onSelect(shown[place]!),
  });
  useKeys([
    isFilterable &&
      key('/', 'filter', 'Show only the lines that contain some words', () => setFilter('')),
    filter !== undefined && {
      ...goBack(() => setFilter(undefined), 'show all', 'End the filter'),
      hasPriority: true,
    },
  ]);

  function filterBy(text: string): void {
    setFilter(text);
    onSelect(matchesOf(items, text)[0] ?? selected);
  }
  function chooseMatch(): void {
    setFilter(undefined);
    menu.choose(menu.selected);
  }
  return (
    <>
      {filter !== undefined && (
        <Box flexShrink={0}>
          <CommandLine
            prompt="/"
            placeholder="type to filter"
            onChange={filterBy}
            onSubmit={chooseMatch}
            submitHint="choose"
          />
        </Box>
      )}
      {shown.length === 0 && <Line row={[span('Nothing matches.', 'dim')]} />}
      {/* While filtering, characters go to the filter, so the shortcut keys are hidden. */}
      <MenuList menu={filter === undefined ? menu : { ...menu, keys: shown.map(() => ' ') }} />
    </>
  );
}
