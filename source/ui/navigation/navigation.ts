import type { ReactElement } from 'react';
import type { Lifecycle } from '@/core/state/host';
import type { MenuItem } from '../components/menu/use-menu-keys';
import type { HelpSection } from '../input/bindings';

/** A screen, with the store that it shows if it has one. */
export type Route = {
  readonly screen: ReactElement;
  readonly store?: Lifecycle;
  /**
   * A route with a slot keeps running after the user leaves it, and can be resumed by that name.
   * Without a slot, leaving closes its store.
   */
  readonly slot?: string | undefined;
};

type Dialog = {
  readonly title: string;
  readonly text?: string | undefined;
  /** An error message to show from the start, when a question is being asked again. */
  readonly error?: string | undefined;
  readonly onCancel?: (() => void) | undefined;
};

export type Choice = Dialog & {
  readonly kind: 'choice';
  /** If the selected item has an `about`, it is shown in place of the dialog's text. */
  readonly items: readonly (MenuItem & { readonly about?: string })[];
  readonly selected?: number;
  /** The items are "No" and then "Yes", and the keys `n` and `y` choose them. */
  readonly isYesNo?: boolean;
};

export type Question = Dialog & {
  readonly kind: 'question';
  /** The default answer for an empty line. Without a default, an empty line cancels the dialog. */
  readonly defaultValue?: string | undefined;
  readonly complete?: (text: string) => readonly string[];
  /** Receives the answer. If it returns an error message, the dialog shows that and stays open. */
  readonly answer: (text: string) => string | undefined | void;
  /**
   * Lets the next line of a paste answer the question, for questions that can come up in a pasted
   * list of commands.
   */
  readonly sendsPastedLines?: boolean;
};

export type Overlay =
  Choice | Question | { readonly kind: 'help'; readonly sections: readonly HelpSection[] };

/**
 * A stack of screens and a stack of dialogs. Input goes to the top dialog, or to the top screen if
 * no dialog is open.
 */
export type Navigation = {
  readonly routes: readonly { readonly id: number; readonly route: Route }[];
  readonly overlays: readonly { readonly id: number; readonly overlay: Overlay }[];
  /**
   * The next id. Ids are React keys, so that a new screen or dialog never inherits the state of an
   * earlier one.
   */
  readonly nextId: number;
};

export type NavigationAction =
  | { readonly type: 'push'; readonly route: Route }
  | { readonly type: 'back' }
  | { readonly type: 'ask' | 'dismiss'; readonly overlay: Overlay };

export const emptyNavigation: Navigation = { routes: [], overlays: [], nextId: 0 };

export function reduceNavigation(state: Navigation, action: NavigationAction): Navigation {
  const { routes, overlays, nextId: id } = state;
  switch (action.type) {
    case 'push':
      return { ...state, routes: [...routes, { id, route: action.route }], nextId: id + 1 };
    case 'back':
      return { ...state, routes: routes.slice(0, Math.max(1, routes.length - 1)) };
    case 'ask':
      return { ...state, overlays: [...overlays, { id, overlay: action.overlay }], nextId: id + 1 };
    case 'dismiss':
      return { ...state, overlays: overlays.filter(({ overlay }) => overlay !== action.overlay) };
  }
}
