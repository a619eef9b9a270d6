import { type ReactElement, useState } from 'react';
import { summaryOf } from '../../adventure/describe';
import { mainMenu } from '../../adventure/menus';
import type { Session, SessionAction } from '../../adventure/session-types';
import type { Message } from '../../core/state/message';
import { type Row, span, strong } from '../../core/text/span';
import { type Size, useNavigator } from '../contexts';
import { useMenu } from '../hooks/use-menu';
import { goBack } from '../keys';
import { FilePicker } from '../parts/file-picker';
import { MenuPage } from '../parts/menu-page';
import { PromptDialog } from '../parts/prompt-dialog';
import { askSeed } from '../parts/questions';
import { ReplaceDialog } from '../parts/replace-dialog';
import { type Backdrop, Screen } from '../parts/screen';
import { messageRows, wrappedProblems } from '../parts/message-rows';
import { wrap } from '../parts/wrap';
import { worldRows, worldShelf } from './world-shelf';

export type MenuProps = {
  readonly session: Session;
  readonly said: readonly Message[];
  readonly dispatch: (action: SessionAction) => void;
};

function sideRows({ world, seed }: Session, said: readonly Message[], { width }: Size): Row[] {
  const block = (rows: Row[]): Row[] => (rows.length > 0 ? [...rows, []] : []);
  const news = said
    .filter(({ kind }) => kind !== 'echo')
    .flatMap((message) => messageRows(message, width));
  return [
    ...block(news),
    ...block(world.value ? worldRows(world.value, width) : []),
    ...block(
      seed === undefined ? [] : wrap(`Puzzles are placed by seed ${seed}.`, width, { tone: 'dim' }),
    ),
    ...wrappedProblems(world, width),
  ];
}

function progressRows({ timeline }: Session, width: number): Row[] {
  if (!timeline) return [];
  return [
    [strong('Game in progress')],
    ...wrap(summaryOf(timeline.present), width, { tone: 'dim' }),
  ];
}

/** The four options, and the questions that saving asks over them. */
export function MainMenuScreen({ session, said, dispatch }: MenuProps): ReactElement {
  const { back } = useNavigator();
  const [dialog, setDialog] = useState<'world' | 'seed'>();
  const { mode, world, seed, timeline } = session;
  const send = (text: string): void => dispatch({ type: 'line', text });
  const menu = useMenu(
    mainMenu.map(({ label }, index) => ({ label, choose: () => send(String(index + 1)) })),
  );
  const close = (): void => setDialog(undefined);
  const change = (changed: Partial<Pick<Session, 'world' | 'seed'>>): void => {
    close();
    dispatch({ type: 'changeWorld', world, seed, ...changed });
  };

  const over: Backdrop = {
    title: ['Adventure', 'Main menu'],
    body: (
      <MenuPage
        title="Main Menu"
        menu={menu}
        remarks={(width) => progressRows(session, width)}
        sideTitle="World"
        side={(inner) => sideRows(session, mode.name === 'menu' ? said : [], inner)}
        largest={{ width: 112, height: 21 }}
      />
    ),
  };
  const toMenu = (): void => dispatch({ type: 'menu' });

  if (mode.name === 'naming') {
    return (
      <PromptDialog
        over={over}
        title="Save as"
        text="Type a name, or press Enter for the one offered."
        fault={said.find(({ kind }) => kind === 'bad')?.text}
        offered={mode.offered}
        answer={send}
        onCancel={toMenu}
      />
    );
  }
  if (mode.name === 'overwrite') {
    const text = `A save called "${mode.saveName}" exists.`;
    return <ReplaceDialog over={over} text={text} onAnswer={(yes) => send(yes ? 'y' : 'n')} />;
  }
  if (dialog === 'world') {
    return (
      <FilePicker
        shelf={worldShelf}
        onPick={(value, _, findings) => change({ world: { ...findings, value } })}
        onCancel={close}
      />
    );
  }
  if (dialog === 'seed')
    return (
      <PromptDialog
        over={over}
        {...askSeed((chosen) => change({ seed: chosen }))}
        onCancel={close}
      />
    );
  return (
    <Screen
      {...over}
      notice={
        timeline && [
          strong('r resumes your game.', 'good'),
          span(' Once played, it stays under Continue.'),
        ]
      }
      bindings={[
        timeline && { keys: ['r'], hint: 'resume', help: 'Resume the game in progress', run: send },
        ...menu.bindings,
        {
          keys: ['o'],
          hint: 'world',
          help: 'Open another world for New Game',
          run: () => setDialog('world'),
        },
        {
          keys: ['s'],
          hint: 'seed',
          help: 'Fix where the puzzles of a new game go',
          run: () => setDialog('seed'),
        },
        goBack(back, 'back', 'Go to the launcher; the game waits'),
      ]}
    />
  );
}
