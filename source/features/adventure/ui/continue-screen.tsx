import { Box, Spacer } from 'ink';
import { type ReactElement, useState } from 'react';
import { Menu } from '@/ui/components/menu/menu';
import { fill, Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Notice } from '@/ui/components/text/notice';
import { Prose } from '@/ui/components/text/prose';
import { goBack } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { usePathItem } from '@/ui/picker/use-path-item';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { continueMenu } from '../model/session/menus';
import type { SaveEntry } from '../model/session/state';
import type { MenuProps } from './main-menu-screen';

type Props = MenuProps & { readonly saves: readonly SaveEntry[] };

/** The list of saved games, whose last row asks for a path. */
export function ContinueScreen({ session, saves, messages, alert, dispatch }: Props): ReactElement {
  const { isNarrow, isWide } = useBreakpoints();
  const [selected, select] = useState(0);
  const choices = continueMenu(session, saves);
  const items = [
    ...choices.map(({ label, detail, time, isDamaged, action }) => ({
      label,
      detail,
      // Only a wide list has room for the year. A narrow one shows the time only below the list.
      aside: isNarrow ? undefined : time?.slice(isWide ? 0 : 'yyyy-'.length),
      hasError: isDamaged,
      choose: () => dispatch(action),
    })),
    usePathItem('a save', (path) => dispatch({ type: 'load', path })),
  ];
  useKeys([goBack(() => dispatch({ type: 'cancel' }))]);

  const chosen = choices[selected];
  const about = chosen
    ? [chosen.detail, chosen.time].filter(Boolean).join(' · ')
    : `${choices.length === 0 ? 'There are no saved games yet. ' : ''}A path can name a save, or a map file with visited flags.`;
  return (
    <Screen title="Adventure" subtitle="Continue" alert={alert}>
      <Pane title="Saved games" {...fill()}>
        <Menu items={items} selected={selected} onSelect={select} />
        <Spacer />
        <Box flexDirection="column" flexShrink={0} marginTop={1}>
          <Prose tone="dim" maxLines={2}>
            {about}
          </Prose>
          <Notice messages={messages} />
        </Box>
      </Pane>
    </Screen>
  );
}
