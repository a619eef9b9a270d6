import { createContext, useContext, useLayoutEffect } from 'react';
import type { AnyGame, GameDefinition, GameFile, GameStore } from '@/core/state/host';
import type { OpenGames } from './open-stores';
import type { NavigationAction, OnPick, Overlay, Route } from './navigation';
import { askYesNo } from './questions';
import type { LoadedGame } from './view';

/** What a screen can ask of the app. */
export type Navigator = {
  readonly games: readonly LoadedGame[];
  readonly entryOf: (game: AnyGame) => LoadedGame;
  readonly waiting: OpenGames['waiting'];
  readonly push: (route: Route) => void;
  /** Opens a game on a file, and shows it. */
  readonly start: (
    game: AnyGame,
    file: GameFile<unknown>,
    options?: object,
    isSideGame?: boolean,
  ) => void;
  /** Shows the picker of a game's files. */
  readonly pick: <Value>(
    game: AnyGame & Pick<GameDefinition<Value, never, never>, 'files'>,
    onPick: OnPick<Value>,
    offersEditor?: boolean,
  ) => void;
  /** A game that is left waits in the launcher, unless its store is given here to be closed. */
  readonly back: (closing?: GameStore) => void;
  /** The one way to open a dialog. It closes itself once it is answered. */
  readonly ask: (overlay: Overlay) => void;
  readonly dismiss: (overlay: Overlay) => void;
  readonly quit: () => void;
};

export function createNavigator(
  games: readonly LoadedGame[],
  openGames: OpenGames,
  dispatch: (action: NavigationAction) => void,
  quit: () => void,
): Navigator {
  const push = (route: Route): void => dispatch({ type: 'push', route });
  const ask = (overlay: Overlay): void => dispatch({ type: 'ask', overlay });

  /** Asks first if closing one of these games would lose something. */
  function closing(closed: readonly AnyGame[], then: () => void): void {
    const loss = closed.map((game) => openGames.waiting(game)?.loss?.()).find(Boolean);
    if (loss === undefined) return then();
    ask(
      askYesNo(
        { title: 'Lose it?', text: loss, yes: 'Yes, lose it', no: 'No, go back' },
        (isYes) => isYes && then(),
      ),
    );
  }

  return {
    games,
    entryOf: (game) => games.find((entry) => entry.game === game)!,
    waiting: openGames.waiting,
    push,
    start: (game, ...rest) =>
      closing([game], () => push({ screen: 'game', game, store: openGames.open(game, ...rest) })),
    pick: (game, onPick, offersEditor = true) =>
      push({ screen: 'picker', game, onPick: onPick as OnPick, offersEditor }),
    back(store) {
      if (store) openGames.close(store);
      dispatch({ type: 'back' });
    },
    ask,
    dismiss: (overlay) => dispatch({ type: 'dismiss', overlay }),
    quit: () =>
      closing(
        games.map(({ game }) => game),
        quit,
      ),
  };
}

export const NavigatorContext = createContext<Navigator | undefined>(undefined);

export const useNavigator = (): Navigator => useContext(NavigatorContext)!;

/** Asks for as long as a game's own state calls for it. `overlay` must be memoised. */
export function useAsking(overlay: Overlay | undefined): void {
  const { ask, dismiss } = useNavigator();
  useLayoutEffect(() => {
    if (!overlay) return undefined;
    ask(overlay);
    return () => dismiss(overlay);
  }, [overlay, ask, dismiss]);
}
