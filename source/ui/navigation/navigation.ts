import type { ReactElement } from 'react';
import type { Lifecycle } from '@/core/state/host';
import type { MenuItem } from '../components/menu/use-menu-keys';
import type { HelpSection } from '../input/bindings';

/** A screen, with the store that it shows if it has one. */
export type Route = {
  readonly screen: ReactElement;
  readonly store?: Lifecycle;
  /** Where the route waits once it is left. Without a slot, leaving closes its store. */
  readonly slot?: string | undefined;
};

type Dialog = {
  readonly title: string;
  readonly text?: string | undefined;
  readonly onCancel?: (() => void) | undefined;
};

export type Choice = Dialog & {
  readonly kind: 'choice';
  /** The selected item's `about` stands in for the dialog's text. */
  readonly items: readonly (MenuItem & { readonly about?: string })[];
  readonly selected?: number;
  /** Makes `y` and `n` choose the items at these places. */
  readonly yesNo?: Readonly<Record<'y' | 'n', number>>;
};

export type Question = Dialog & {
  readonly kind: 'question';
  /** The answer that an empty line stands for. Without one, an empty line cancels. */
  readonly offered?: string | undefined;
  readonly complete?: (text: string) => readonly string[];
  /** Returns what is wrong with the answer, if anything is, and is then asked again. */
  readonly answer: (text: string) => string | undefined | void;
  /** It can come up in a pasted list of commands, whose next line then answers it. */
  readonly sendsPastedLines?: boolean;
  /** What was wrong with the answer when the question was last asked. */
  readonly fault?: string | undefined;
};

export type Overlay =
  Choice | Question | { readonly kind: 'help'; readonly sections: readonly HelpSection[] };

/** Two stacks. The last overlay, or without one the last route, gets the keys and the clicks. */
export type Navigation = {
  readonly routes: readonly { readonly id: number; readonly route: Route }[];
  readonly overlays: readonly { readonly id: number; readonly overlay: Overlay }[];
  /** Each gets an id, so that it never takes over the state of one that stood in its place. */
  readonly opened: number;
};

export type NavigationAction =
  | { readonly type: 'push'; readonly route: Route }
  | { readonly type: 'back' }
  | { readonly type: 'ask' | 'dismiss'; readonly overlay: Overlay };

export const emptyNavigation: Navigation = { routes: [], overlays: [], opened: 0 };

export function reduceNavigation(state: Navigation, action: NavigationAction): Navigation {
  const { routes, overlays, opened: id } = state;
  switch (action.type) {
    case 'push':
      return { ...state, routes: [...routes, { id, route: action.route }], opened: id + 1 };
    case 'back':
      return { ...state, routes: routes.slice(0, Math.max(1, routes.length - 1)) };
    case 'ask':
      return { ...state, overlays: [...overlays, { id, overlay: action.overlay }], opened: id + 1 };
    case 'dismiss':
      return { ...state, overlays: overlays.filter(({ overlay }) => overlay !== action.overlay) };
  }
}
