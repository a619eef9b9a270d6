import { type ReactElement, useMemo } from 'react';
import { useStore } from '@/ui/components/use-store';
import type { Overlay } from '@/ui/navigation/navigation';
import { useAsking } from '@/ui/navigation/navigator';
import { askToReplace, askYesNo } from '@/ui/navigation/questions';
import type { AdventureStore } from '../io/game';
import type { Mode } from '../model/session/state';
import { formDialog } from './author/form-dialog';
import { ContinueScreen } from './continue-screen';
import { MainMenuScreen, type WorldLinks } from './main-menu-screen';
import { PlayScreen } from './play-screen';

function dialogFor(
  mode: Mode,
  fault: string | undefined,
  { dispatch }: AdventureStore,
): Overlay | undefined {
  switch (mode.name) {
    case 'naming':
      return {
        kind: 'question',
        title: 'Save as',
        text: 'Type a name, or press Enter for the one offered.',
        fault,
        sendsPastedLines: true,
        offered: mode.offered,
        answer: (saveName) => dispatch({ type: 'save', saveName, replace: false }),
        onCancel: () => dispatch({ type: 'cancel' }),
      };
    case 'overwrite':
      return askToReplace(`A save called "${mode.saveName}" exists.`, (isYes) =>
        dispatch(
          isYes
            ? { type: 'save', saveName: mode.saveName, replace: true }
            : { type: 'askSaveName' },
        ),
      );
    case 'asking':
      return formDialog(mode, dispatch);
    case 'confirm':
      return askYesNo({ title: 'Are you sure?', text: mode.question }, (isYes) =>
        dispatch(isYes ? mode.yes : { type: 'cancel' }),
      );
    default:
      return undefined;
  }
}

type Props = { readonly store: AdventureStore; readonly links: WorldLinks };

/** Shows the screen and the dialog for the session's mode. Plain mode's prompts follow it too. */
export function AdventureScreen({ store, links }: Props): ReactElement {
  const { state: session, said } = useStore(store);
  const { mode, timeline, screen } = session;
  const menuProps = { session, dispatch: store.dispatch, alert: store.loss?.() };
  const error = said.find(({ kind }) => kind === 'bad');
  useAsking(useMemo(() => dialogFor(mode, error?.text, store), [mode, error, store]));
  if (mode.name === 'continue')
    return <ContinueScreen {...menuProps} saves={mode.saves} said={said} />;
  if (screen === 'play' && timeline) return <PlayScreen game={timeline.present} store={store} />;
  return <MainMenuScreen {...menuProps} links={links} said={mode.name === 'menu' ? said : []} />;
}
