import { type ReactElement, useMemo, useState } from 'react';
import type { LoadedFile } from '@/core/reading/problem';
import type { Message } from '@/core/state/reducer';
import { capitalise } from '@/core/text/text';
import { isBuiltIn } from '@/system/files/paths';
import { MenuList } from '@/ui/components/menu/menu-list';
import { MenuPage } from '@/ui/components/menu/menu-page';
import { type MenuItem, useMenuKeys } from '@/ui/components/menu/use-menu-keys';
import { Pane } from '@/ui/components/pane';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import { Notice } from '@/ui/components/text/notice';
import { Prose } from '@/ui/components/text/prose';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { askSeed } from '@/ui/navigation/questions';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { builtInWorldList, loadBuiltInWorld } from '../io/worlds';
import { summaryOf } from '../model/play/describe';
import { mainMenu } from '../model/session/menus';
import type { Session, SessionAction } from '../model/session/state';
import type { World } from '../model/world';
import { WorldPreview } from './world-preview';

export type MenuProps = {
  readonly session: Session;
  readonly messages: readonly Message[];
  readonly alert: string | undefined;
  readonly dispatch: (action: SessionAction) => void;
};

/** Opens other screens from the menu. They are passed in as props to avoid an import cycle. */
export type WorldLinks = {
  readonly pick: (take: (world: LoadedFile<World>) => void) => void;
  readonly buildAnother: () => void;
  /** Whether the user chose the world that the session started with. */
  readonly wasWorldNamed: boolean;
};

type Props = MenuProps & { readonly links: WorldLinks };

/**
 * The four options that the assignment requires, with other worlds to play or build below them. If
 * a game is in progress, Resume comes first, so that Enter returns to it.
 */
export function MainMenuScreen({ session, messages, alert, dispatch, links }: Props): ReactElement {
  const { back, ask } = useNavigator();
  const { isShort } = useBreakpoints();
  const { world, seed, timeline, isAuthor } = session;
  // The default world has no story, so a player who has not chosen one is first offered Mousehold.
  const isDefaultWorld = !links.wasWorldNamed && isBuiltIn(world.value?.files?.paths[0] ?? '');
  const [selected, select] = useState(
    isDefaultWorld && !timeline && !isAuthor ? mainMenu.length : 0,
  );
  const change = (changed: Partial<Pick<Session, 'world' | 'seed'>>): void =>
    dispatch({ type: 'changeWorld', world, seed, ...changed });
  const options: MenuItem[] = [
    ...(timeline
      ? [{ label: 'Resume', key: 'r', choose: () => dispatch({ type: 'resume' }) }]
      : []),
    ...mainMenu.map(({ label, action }) => ({
      label,
      isDimmed: action.type === 'askSaveName' && !timeline,
      choose: () => dispatch(action),
    })),
  ];
  const toPlay = builtInWorldList.map(({ name, description }, index): MenuItem => ({
    label: capitalise(name),
    key: 'abcdefg'[index],
    detail: description,
    choose() {
      change({ world: loadBuiltInWorld(name) });
      dispatch({ type: 'newGame' });
    },
  }));
  const worlds = isAuthor
    ? [{ label: 'Another world', key: 'w', choose: links.buildAnother }]
    : toPlay;
  const menu = useMenuKeys({ items: [...options, ...worlds], selected, onSelect: select });
  useKeys([
    key('o', 'world', 'Open another world for New Game', () =>
      links.pick((file) => {
        change({ world: file });
        select(timeline ? 1 : 0);
      }),
    ),
    key('s', 'seed', 'Fix where the puzzles of a new game go', () =>
      ask(askSeed((chosen) => change({ seed: chosen }))),
    ),
    goBack(back, 'back', 'Go to the launcher; the game waits'),
  ]);

  const selectedWorld = isAuthor ? undefined : builtInWorldList[selected - options.length]?.name;
  const shown = useMemo(
    () => (selectedWorld ? loadBuiltInWorld(selectedWorld) : world),
    [selectedWorld, world],
  );
  const replies = messages.filter(({ kind }) => kind !== 'echo');

  return (
    <Screen title="Adventure" subtitle="Main menu" alert={alert}>
      <MenuPage
        title="Main Menu"
        menu={<MenuList menu={menu} count={options.length} />}
        remarks={
          timeline && (
            <>
              <Prose bold>Game in progress</Prose>
              <Prose tone="dim">{`${summaryOf(timeline.present)}${timeline.present.isDraft || alert ? '' : '\nOnce played, it stays under Continue.'}`}</Prose>
            </>
          )
        }
        sideTitle={selectedWorld ? 'World' : 'New Game plays'}
        below={
          <Pane
            title={isAuthor ? 'Or build' : 'Or play a built-in world'}
            flexShrink={isShort ? 1 : 0}
            minHeight={3}
          >
            <MenuList menu={menu} from={options.length} />
          </Pane>
        }
      >
        <Notice messages={replies} />
        {replies.length > 0 && <Line />}
        {shown.value && <WorldPreview value={shown.value} />}
        {seed !== undefined && <Prose tone="dim">{`Puzzles are placed by seed ${seed}.\n`}</Prose>}
        <Prose>{(width) => wrappedProblems(shown, width)}</Prose>
      </MenuPage>
    </Screen>
  );
}
