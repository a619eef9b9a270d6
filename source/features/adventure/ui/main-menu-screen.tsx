import { type ReactElement, useState } from 'react';
import type { LoadedFile } from '@/core/reading/problem';
import type { Message } from '@/core/state/reducer';
import { Menu } from '@/ui/components/menu';
import { MenuPage } from '@/ui/components/menu-page';
import { Screen } from '@/ui/components/screen';
import { Line } from '@/ui/components/text/line';
import { wrappedProblems } from '@/ui/components/text/message-rows';
import { Notice } from '@/ui/components/text/notice';
import { Prose } from '@/ui/components/text/prose';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { askSeed } from '@/ui/navigation/questions';
import { summaryOf } from '../model/play/describe';
import { mainMenu } from '../model/session/menus';
import type { Session, SessionAction } from '../model/session/state';
import type { World } from '../model/world';
import { WorldPreview } from './world-preview';

export type MenuProps = {
  readonly session: Session;
  readonly said: readonly Message[];
  readonly alert: string | undefined;
  readonly dispatch: (action: SessionAction) => void;
};

export type PickWorld = (take: (world: LoadedFile<World>) => void) => void;
type Props = MenuProps & { readonly pickWorld: PickWorld };

/** The four options. A game in progress stands above them, so that Enter goes back to it. */
export function MainMenuScreen({ session, said, alert, dispatch, pickWorld }: Props): ReactElement {
  const { back, ask } = useNavigator();
  const [selected, select] = useState(0);
  const { world, seed, timeline } = session;
  const change = (changed: Partial<Pick<Session, 'world' | 'seed'>>): void =>
    dispatch({ type: 'changeWorld', world, seed, ...changed });
  useKeys([
    key('o', 'world', 'Open another world for New Game', () =>
      pickWorld((file) => change({ world: file })),
    ),
    key('s', 'seed', 'Fix where the puzzles of a new game go', () =>
      ask(askSeed((chosen) => change({ seed: chosen }))),
    ),
    goBack(back, 'back', 'Go to the launcher; the game waits'),
  ]);

  const items = [
    ...(timeline
      ? [{ label: 'Resume', key: 'r', choose: () => dispatch({ type: 'resume' }) }]
      : []),
    ...mainMenu.map(({ label, action }) => ({ label, choose: () => dispatch(action) })),
  ];
  const news = said.filter(({ kind }) => kind !== 'echo');
  return (
    <Screen title="Adventure" place="Main menu" alert={alert}>
      <MenuPage
        title="Main Menu"
        menu={<Menu items={items} selected={selected} onSelect={select} />}
        remarks={
          timeline && (
            <>
              <Prose bold>Game in progress</Prose>
              <Prose tone="dim">{`${summaryOf(timeline.present)}${session.isAuthor || alert ? '' : '\nOnce played, it stays under Continue.'}`}</Prose>
            </>
          )
        }
        sideTitle="World"
      >
        <Notice messages={news} />
        {news.length > 0 && <Line />}
        {world.value && <WorldPreview value={world.value} />}
        {seed !== undefined && <Prose tone="dim">{`Puzzles are placed by seed ${seed}.\n`}</Prose>}
        <Prose>{(width) => wrappedProblems(world, width)}</Prose>
      </MenuPage>
    </Screen>
  );
}
