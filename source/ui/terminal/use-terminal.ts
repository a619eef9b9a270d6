import { createContext, useContext } from 'react';
import type { Size } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { InputRouter } from '../input/router';

export type Terminal = { readonly size: Size; readonly theme: Theme; readonly input: InputRouter };

export const TerminalContext = createContext<Terminal | undefined>(undefined);

export const useTerminal = (): Terminal => useContext(TerminalContext)!;

export const useTheme = (): Theme => useTerminal().theme;

/** A roomy terminal has space for more panes than 80×24, and a vast one for all of them. */
type Shape = Record<'isNarrow' | 'isWide' | 'isLow' | 'isTall' | 'isRoomy' | 'isVast', boolean>;

/** What a screen may know of the terminal's size, to choose between its layouts. */
export function useShape(): Shape {
  const { width, height } = useTerminal().size;
  return {
    isNarrow: width < 72,
    isWide: width >= 130,
    isLow: height < 23,
    isTall: height >= 33,
    isRoomy: width >= 105 && height >= 28,
    isVast: width >= 175 && height >= 48,
  };
}
