import type { ReactElement } from 'react';
import type { AdventureStore } from '../../host/games/open-adventure';
import { useStore } from '../hooks/use-store';
import { ContinueScreen } from './continue-screen';
import { MainMenuScreen } from './main-menu-screen';
import { PlayScreen } from './play-screen';

/** The session's mode decides which screen shows, as it decides what plain mode asks. */
export function AdventureScreen({ store }: { readonly store: AdventureStore }): ReactElement {
  const { state: session, said, transcript } = useStore(store);
  const { mode, timeline } = session;
  const shared = { session, said, dispatch: store.dispatch };
  if (mode.name === 'play' && timeline) {
    return <PlayScreen game={timeline.present} transcript={transcript} dispatch={store.dispatch} />;
  }
  return mode.name === 'continue' ? (
    <ContinueScreen {...shared} saves={mode.saves} />
  ) : (
    <MainMenuScreen {...shared} />
  );
}
