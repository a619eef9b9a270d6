import { type ReactElement, useMemo } from 'react';
import type { Session, SessionAction } from '../../../adventure/session-types';
import type { GameStore } from '../../../core/state/game';
import type { Snapshot } from '../../../core/state/store';
import type { Overlay } from '../../app/navigation';
import { useAsking } from '../../app/navigator';
import { askToReplace } from '../../app/questions';
import { useStore } from '../../app/use-store';
import { ContinueScreen } from './continue-screen';
import { MainMenuScreen } from './main-menu-screen';
import { PlayScreen } from './play-screen';

type Store = GameStore<Session, SessionAction>;

function dialogFor(
  { state: { mode }, said }: Snapshot<Session>,
  { dispatch }: Store,
): Overlay | undefined {
  switch (mode.name) {
    case 'naming':
      return {
        kind: 'question',
        title: 'Save as',
        text: 'Type a name, or press Enter for the one offered.',
        fault: said.find(({ kind }) => kind === 'bad')?.text,
        offered: mode.offered,
        answer: (saveName) => dispatch({ type: 'save', saveName, replace: false }),
        onCancel: () => dispatch({ type: 'menu' }),
      };
    case 'overwrite':
      return askToReplace(`A save called "${mode.saveName}" exists.`, (isYes) =>
        dispatch(
          isYes
            ? { type: 'save', saveName: mode.saveName, replace: true }
            : { type: 'askSaveName' },
        ),
      );
    default:
      return undefined;
  }
}

/** The session's mode decides which screen and dialog show, as it decides what plain mode asks. */
export function AdventureScreen({ store }: { readonly store: Store }): ReactElement {
  const snapshot = useStore(store);
  const { state: session, said, transcript } = snapshot;
  const { mode, timeline } = session;
  const { dispatch } = store;
  useAsking(useMemo(() => dialogFor(snapshot, store), [snapshot, store]));
  if (mode.name === 'play' && timeline) {
    return <PlayScreen game={timeline.present} transcript={transcript} store={store} />;
  }
  if (mode.name === 'continue') {
    return <ContinueScreen session={session} saves={mode.saves} said={said} dispatch={dispatch} />;
  }
  return (
    <MainMenuScreen session={session} said={mode.name === 'menu' ? said : []} dispatch={dispatch} />
  );
}
