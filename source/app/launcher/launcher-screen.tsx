import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { span, strong } from '@/core/text/span';
import type { AppContext, LauncherEntry } from '@/features/feature';
import { useMenuKeys } from '@/ui/components/menu/use-menu-keys';
import { centred, fill, Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { useStore } from '@/ui/components/use-store';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import manifest from '../../../package.json';
import { Banner } from './banner';
import { EntryPanes, groups } from './entry-panes';

/** How many recent files the launcher lists. Older ones can be found in the file pickers. */
const maxOwnFiles = 3;

/**
 * Lists the entries by group. A "continue" entry comes first, if it has something to continue, and
 * the files that the user opened most recently come last.
 */
function listEntries(all: readonly LauncherEntry[], app: AppContext): LauncherEntry[] {
  const continued = all.flatMap((entry) => {
    const about = entry.describeSavedGame?.(app);
    return about === undefined ? [] : { ...entry, about: `${entry.about} ${about}` };
  });
  const own = app.recent
    .list()
    .flatMap((file) => all.flatMap((entry) => entry.entryForFile?.(file) ?? []))
    .slice(0, maxOwnFiles);
  const listed = [...continued, ...all.filter((entry) => !entry.describeSavedGame), ...own];
  return groups.flatMap((name) => listed.filter(({ group }) => group === name));
}

/** Identifies an entry. Two of the user's files can share a title, so `about` is added for those. */
const idOf = ({ group, title, about }: LauncherEntry): string =>
  group === 'Yours' ? title + about : title;

type Props = { readonly app: AppContext; readonly entries: readonly LauncherEntry[] };

export function LauncherScreen({ app, entries: all }: Props): ReactElement {
  const { resume, isResumable, isOver, quit, navigation } = app.navigator;
  const { isNarrow, isWide, isShort } = useBreakpoints();
  // List the entries again each time the launcher reappears, because there may be a new autosave.
  const isShown = useStore(navigation).state.routes.length === 1;
  const entries = useMemo(() => (isShown ? listEntries(all, app) : all), [all, app, isShown]);
  const [selectedId, select] = useState<string>();
  const selected = Math.max(
    0,
    entries.findIndex((entry) => idOf(entry) === selectedId),
  );
  const { slot, title, about, Cover, pickFile, edit } = entries[selected]!;

  const menu = useMenuKeys({
    items: entries.map((entry) => ({
      label: entry.title,
      key: entry.key,
      choose: () => (entry.slot && isResumable(entry.slot) ? resume(entry.slot) : entry.start(app)),
    })),
    selected,
    onSelect: (index) => select(idOf(entries[index]!)),
  });
  useKeys([
    pickFile && key('o', 'open a file', 'Choose the file to open', () => pickFile(app)),
    edit && key('e', 'edit', 'Edit this file', () => edit(app)),
    key('q', 'quit', 'Quit', quit),
  ]);

  const state = slot && isResumable(slot) && (isOver(slot) ? 'Finished.' : 'In progress.');
  const stateLine = state && (
    <Line row={[strong(state, 'good'), span(' Enter goes back to it.')]} />
  );
  // A narrow terminal has no room for a pane beside the menu, so the description goes underneath.
  const narrowFooter = stateLine || <Prose maxLines={3}>{about}</Prose>;
  return (
    <Screen
      title="mice-tui"
      status={`version ${manifest.version}`}
      footer={isNarrow ? narrowFooter : stateLine}
      footerHeight={isNarrow ? 3 : 1}
    >
      <Box {...fill()} {...centred}>
        {!(isNarrow && isShort) && <Banner />}
        <Box width={isWide ? 112 : '100%'} height={25}>
          <EntryPanes entries={entries} menu={menu} flexShrink={0} width={isNarrow ? '100%' : 31} />
          {!isNarrow && (
            <Pane title={title} {...fill()}>
              <Prose maxLines={3}>{about}</Prose>
              <Box {...fill()} flexDirection="column" marginTop={1}>
                {isShown && <Cover app={app} />}
              </Box>
            </Pane>
          )}
        </Box>
      </Box>
    </Screen>
  );
}
