import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { span, strong } from '@/core/text/span';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { MenuList } from '@/ui/components/menu/menu-list';
import { useMenuKeys } from '@/ui/components/menu/use-menu-keys';
import { fill, Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { useStore } from '@/ui/components/use-store';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import manifest from '../../../package.json';
import { Banner } from './banner';

const groups = ['Play', 'Create', 'Check'] as const;

/** Lists the entries by group. A "continue" entry comes first, if it has something to continue. */
function listEntries(all: readonly LauncherEntry[], app: AppContext): LauncherEntry[] {
  const describeSavedGame = all.flatMap((entry) => {
    const about = entry.describeSavedGame?.(app);
    return about === undefined ? [] : { ...entry, about: `${entry.about} ${about}` };
  });
  const listed = [...describeSavedGame, ...all.filter((entry) => !entry.describeSavedGame)];
  return groups.flatMap((name) => listed.filter(({ group }) => group === name));
}

type Props = { readonly app: AppContext; readonly entries: readonly LauncherEntry[] };

export function LauncherScreen({ app, entries: all }: Props): ReactElement {
  const { resume, isWaiting, quit, navigation } = app.navigator;
  const { isNarrow, isWide, isShort } = useBreakpoints();
  // List the entries again each time the launcher reappears, because there may be a new autosave.
  const isShown = useStore(navigation).state.routes.length === 1;
  const entries = useMemo(() => (isShown ? listEntries(all, app) : all), [all, app, isShown]);
  const [selectedTitle, select] = useState<string>();
  const selected = Math.max(
    0,
    entries.findIndex((entry) => entry.title === selectedTitle),
  );
  const { slot, title, about, Cover, pickFile } = entries[selected]!;

  const menu = useMenuKeys({
    items: entries.map((entry) => ({
      label: entry.title,
      key: entry.key,
      choose: () => (entry.slot && isWaiting(entry.slot) ? resume(entry.slot) : entry.start(app)),
    })),
    selected,
    onSelect: (index) => select(entries[index]!.title),
  });
  useKeys([
    pickFile && key('o', 'open a file', 'Choose the file to open', () => pickFile(app)),
    key('q', 'quit', 'Quit', quit),
  ]);

  // A short terminal gets one pane, because three sets of borders would leave too few rows.
  const panes = isShort ? [groups] : groups.map((name) => [name]);
  const inProgress = [strong('In progress.', 'good'), span(' Enter goes back to it.')];
  return (
    <Screen
      title="mice-tui"
      status={`version ${manifest.version}`}
      footer={slot && isWaiting(slot) && <Line row={inProgress} />}
    >
      <Box {...fill()} flexDirection="column" alignItems="center" justifyContent="center">
        <Banner />
        <Box width={isWide ? 112 : '100%'} height={25}>
          <Box flexDirection="column" flexShrink={0} width={isNarrow ? '50%' : 31} minWidth={28}>
            {panes.map((names) => {
              const isListed = ({ group }: LauncherEntry): boolean => names.includes(group);
              const count = entries.filter(isListed).length;
              return (
                <Pane key={names[0]} title={names.join(', ')} flexGrow={1} flexBasis={count + 2}>
                  <MenuList menu={menu} from={entries.findIndex(isListed)} count={count} />
                </Pane>
              );
            })}
          </Box>
          <Pane title={title} {...fill()}>
            <Prose maxLines={isNarrow ? undefined : 3}>{about}</Prose>
            {!isNarrow && (
              <Box {...fill()} flexDirection="column" marginTop={1}>
                {isShown && <Cover app={app} />}
              </Box>
            )}
          </Pane>
        </Box>
      </Box>
    </Screen>
  );
}
