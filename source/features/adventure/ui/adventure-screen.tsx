import { type ReactElement, useMemo } from 'react';
import { useStore } from '@/ui/components/use-store';
import type { Overlay } from '@/ui/navigation/navigation';
import { useAsking } from '@/ui/navigation/navigator';
import { askToReplace, askYesNo } from '@/ui/navigation/questions';
import type { AdventureStore } from '../io/game';
import type { Mode } from '../model/session/state';
import { ContinueScreen } from './continue-screen';
import { MainMenuScreen, type WorldLinks } from './main-menu-screen';
import { PlayScreen } from './play-screen';

/** The dialog that asks the question of a mode, if it has one. */
function dialogFor(
  mode: Mode,
  error: string | undefined,
  { dispatch }: AdventureStore,
): Overlay | undefined {
  const onCancel = (): void => dispatch({ type: 'cancel' });
  switch (mode.name) {
    case 'naming':
      return {
        kind: 'question',
        title: 'Save as',
        text: 'Type a name, or press Enter for the one offered.',
        error,
        sendsPastedLines: true,
        defaultValue: mode.defaultValue,
        answer: (saveName) => dispatch({ type: 'save', saveName, replace: false }),
        onCancel,
      };
    case 'overwrite':
      return askToReplace(`A save called "${mode.saveName}" exists.`, (isYes) =>
        dispatch(
          isYes
            ? { type: 'save', saveName: mode.saveName, replace: true }
            : { type: 'askSaveName' },
        ),
      );
    case 'asking': {
      const { text, choices, asides, defaultValue, error } = mode.question;
      const answer = (typed: string): void => dispatch({ type: 'answer', text: typed });
      const dialog = { title: mode.title, text, error, onCancel };
      if (!choices)
        return { ...dialog, kind: 'question', defaultValue, answer, sendsPastedLines: true };
      const items = choices.map((label, index) => ({
        label,
        aside: asides?.[index],
        choose: () => answer(String(index + 1)),
      }));
      return { ...dialog, kind: 'choice', items };
    }
    case 'confirm':
      return askYesNo({ title: 'Are you sure?', text: mode.question }, (isYes) =>
        dispatch(isYes ? mode.yes : { type: 'cancel' }),
      );
    default:
      return undefined;
  }
}

type Props = { readonly store: AdventureStore; readonly links: WorldLinks };

/** Shows the screen and the dialog for the session's mode. */
export function AdventureScreen({ store, links }: Props): ReactElement {
  const { state: session, messages } = useStore(store);
  const { mode, timeline, screen } = session;
  const menuProps = { session, dispatch: store.dispatch, alert: store.unsavedWork?.() };
  const error = messages.find(({ kind }) => kind === 'bad');
  useAsking(useMemo(() => dialogFor(mode, error?.text, store), [mode, error, store]));
  if (mode.name === 'continue')
    return <ContinueScreen {...menuProps} saves={mode.saves} messages={messages} />;
  if (screen === 'play' && timeline) return <PlayScreen game={timeline.present} store={store} />;
  return (
    <MainMenuScreen {...menuProps} links={links} messages={mode.name === 'menu' ? messages : []} />
  );
}
