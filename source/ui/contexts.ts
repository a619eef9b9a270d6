import { createContext, type ReactElement, useContext } from 'react';
import type { Keyboard } from './keyboard';
import type { Start } from './open';
import type { Shell } from './shell';
import type { Theme } from './theme';

export type Size = { readonly width: number; readonly height: number };

export type Terminal = { readonly size: Size; readonly theme: Theme; readonly keyboard: Keyboard };

/** Screens lie on a stack, and only the top one is mounted. What must outlive one is in a store. */
export type Navigator = {
  readonly shell: Shell;
  /** Starts a game or an editor, and shows it. */
  readonly open: (start: Start) => void;
  /** Shows a game that was left. */
  readonly push: (screen: ReactElement) => void;
  readonly back: () => void;
};

export const TerminalContext = createContext<Terminal | undefined>(undefined);
export const NavigatorContext = createContext<Navigator | undefined>(undefined);

export const useTerminal = (): Terminal => useContext(TerminalContext)!;
export const useNavigator = (): Navigator => useContext(NavigatorContext)!;

/** Below this, a notice is shown in place of the screen. */
export const smallest: Size = { width: 40, height: 16 };

/** The part of the terminal between a screen's header and its last two lines. */
export function useBodySize(): Size {
  const { width, height } = useTerminal().size;
  return { width: Math.max(width, smallest.width), height: Math.max(height, smallest.height) - 3 };
}
