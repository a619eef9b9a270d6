import { Box, type BoxProps } from 'ink';
import type { ReactElement } from 'react';
import type { LauncherEntry } from '@/features/feature';
import { MenuList } from '@/ui/components/menu/menu-list';
import type { MenuControls } from '@/ui/components/menu/use-menu-keys';
import { Pane } from '@/ui/components/pane';
import { useMeasure } from '@/ui/terminal/use-measure';

type Group = LauncherEntry['group'];

export const groups: readonly Group[] = ['Play', 'Create', 'Check', 'Yours'];

/** Ways to divide the groups into panes, best first. Each pane needs two rows for its border. */
const layouts: readonly (readonly (readonly Group[])[])[] = [
  groups.map((name) => [name]),
  [['Play'], ['Create', 'Check'], ['Yours']],
  [groups],
];

type Props = BoxProps & { readonly entries: readonly LauncherEntry[]; readonly menu: MenuControls };

/** The launcher's menu, in as many panes as there is room for. A single pane scrolls if it must. */
export function EntryPanes({ entries, menu, ...box }: Props): ReactElement {
  const [ref, { height }] = useMeasure();
  const hasEntries = (name: Group): boolean => entries.some(({ group }) => group === name);
  const choices = layouts.map((layout) =>
    layout.map((names) => names.filter(hasEntries)).filter((names) => names.length > 0),
  );
  const spareRows = (panes: readonly unknown[]): number =>
    height - entries.length - 2 * panes.length;
  const panes = choices.find((each) => spareRows(each) >= 0) ?? choices.at(-1)!;
  // Ink would round each pane's share of the spare rows separately, which can cut off a border. So
  // each share is a whole number of rows, and the last pane takes what is left.
  const share = Math.floor(spareRows(panes) / panes.length);
  return (
    <Box ref={ref} flexDirection="column" {...box}>
      {panes.map((names, index) => {
        const isListed = ({ group }: LauncherEntry): boolean => names.includes(group);
        const count = entries.filter(isListed).length;
        const isLast = index === panes.length - 1;
        return (
          <Pane
            key={names[0]}
            title={names.length === groups.length ? 'Menu' : names.join(', ')}
            note={share < 0 ? `${menu.selected + 1} of ${count}` : undefined}
            flexBasis={isLast ? 0 : count + 2 + share}
            flexGrow={isLast ? 1 : 0}
          >
            <MenuList menu={menu} from={entries.findIndex(isListed)} count={count} />
          </Pane>
        );
      })}
    </Box>
  );
}
