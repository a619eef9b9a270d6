import { createContext, useContext } from 'react';
import type { Size } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import type { InputRouter } from '../input/router';

export type Terminal = { readonly size: Size; readonly theme: Theme; readonly input: InputRouter };

export const TerminalContext = createContext<Terminal | undefined>(undefined);

export const useTerminal = (): Terminal => useContext(TerminalContext)!;

export const useTheme = (): Theme => useTerminal().theme;

/** A large terminal has space for more panes than 80×24, and a huge one has space for them all. */
type Breakpoints = Record<
  'isNarrow' | 'isWide' | 'isShort' | 'isTall' | 'isLarge' | 'isHuge',
  boolean
>;

/**
 * The breakpoints by which a screen chooses its layout. Screens use these in place of the exact
 * size, and leave the arithmetic to Ink.
 */
export function useBreakpoints(): Breakpoints {
  const { width, height } = useTerminal().size;
  return {
    isNarrow: width < 72,
    isWide: width >= 130,
    isShort: height < 23,
    isTall: height >= 33,
    isLarge: width >= 105 && height >= 28,
    isHuge: width >= 175 && height >= 48,
  };
}
