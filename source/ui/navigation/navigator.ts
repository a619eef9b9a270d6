import { createContext, type ReactElement, useContext, useLayoutEffect } from 'react';
import type { Host, Lifecycle } from '@/core/state/host';
import { createStore, type Store } from '@/core/state/store';
import { causeOf } from '@/system/process/exit';
import {
  emptyNavigation,
  type Navigation,
  type NavigationAction,
  type Overlay,
  reduceNavigation,
  type Route,
} from './navigation';
import { askYesNo } from './questions';

/** Lets a screen open and close other screens and dialogs. */
export type Navigator = {
  readonly navigation: Store<Navigation, never>;
  readonly push: (screen: ReactElement) => void;
  /**
   * Opens a store and shows its screen. With a `slot`, the store keeps running after the user
   * leaves it, and replaces any store that was in that slot.
   */
  readonly open: <Opened extends Lifecycle>(
    openStore: () => Opened,
    render: (store: Opened) => ReactElement,
    slot?: string,
  ) => void;
  /** Whether a store is still running in this slot. */
  readonly isResumable: (slot: string) => boolean;
  /** Whether the game in this slot has ended. */
  readonly isOver: (slot: string) => boolean;
  readonly resume: (slot: string) => void;
  readonly back: () => void;
  /** Opens a dialog, which closes itself when it is answered. */
  readonly ask: (overlay: Overlay) => void;
  readonly dismiss: (overlay: Overlay) => void;
  readonly quit: () => void;
  readonly closeAll: (isInterrupted: boolean) => Promise<unknown>;
};

export function createNavigator(host: Pick<Host, 'quit' | 'printAfterExit'>): Navigator {
  const navigation = createStore(
    (state: Navigation, action: NavigationAction) => ({ state: reduceNavigation(state, action) }),
    { state: emptyNavigation },
  );
  const { dispatch } = navigation;
  const ask = (overlay: Overlay): void => dispatch({ type: 'ask', overlay });
  /** The routes whose stores are open, including those that are not being shown. */
  const running = new Set<Route>();
  const inSlot = (slot: string | undefined): Route[] =>
    [...running].filter((route) => slot !== undefined && route.slot === slot);
  const closing: Promise<void>[] = [];

  function close(route: Route, isInterrupted = false): void {
    if (!running.delete(route)) return;
    const closeStore = async (): Promise<void> => route.store?.close?.(isInterrupted);
    closing.push(closeStore().catch((error) => host.printAfterExit(causeOf(error))));
  }

  /** Calls `then`, after asking for confirmation if closing these routes would lose work. */
  function confirmClosing(routes: readonly Route[], then: () => void): void {
    const text = routes.map(({ store }) => store?.unsavedWork?.()).find(Boolean);
    if (text === undefined) return then();
    const question = { title: 'Lose it?', text, yes: 'Yes, lose it', no: 'No, go back' };
    ask(askYesNo(question, (isYes) => isYes && then()));
  }

  return {
    navigation,
    push: (screen) => dispatch({ type: 'push', route: { screen } }),
    open: (openStore, render, slot) =>
      confirmClosing(inSlot(slot), () => {
        for (const replaced of inSlot(slot)) close(replaced);
        const store = openStore();
        const route = { screen: render(store), store, slot };
        running.add(route);
        dispatch({ type: 'push', route });
      }),
    isResumable: (slot) => inSlot(slot).length > 0,
    isOver: (slot) => inSlot(slot).some(({ store }) => store?.isOver?.()),
    resume: (slot) => dispatch({ type: 'push', route: inSlot(slot)[0]! }),
    back() {
      const { route } = navigation.snapshot().state.routes.at(-1)!;
      if (route.slot === undefined) close(route);
      dispatch({ type: 'back' });
    },
    ask,
    dismiss: (overlay) => dispatch({ type: 'dismiss', overlay }),
    quit: () => confirmClosing([...running], host.quit),
    closeAll(isInterrupted) {
      for (const route of running) close(route, isInterrupted);
      return Promise.all(closing);
    },
  };
}

export const NavigatorContext = createContext<Navigator | undefined>(undefined);

export const useNavigator = (): Navigator => useContext(NavigatorContext)!;

/**
 * Shows a dialog for as long as `overlay` is defined, so that a store's state can drive it.
 * `overlay` must be memoised.
 */
export function useAsking(overlay: Overlay | undefined): void {
  const { ask, dismiss } = useNavigator();
  useLayoutEffect(() => {
    if (!overlay) return undefined;
    ask(overlay);
    return () => dismiss(overlay);
  }, [overlay, ask, dismiss]);
}
