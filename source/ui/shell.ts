import type { ReactElement } from 'react';
import { printable } from '../core/text';

export type Settings = {
  readonly outFolder: string;
  readonly saveFolder: string | undefined;
  readonly threads: number | undefined;
};

export type GameName = 'island' | 'adventure' | 'coffee';

/** What the screens share for as long as the program runs. */
export type Shell = {
  readonly settings: Settings;
  /** The screen of each game that has been started, to come back to from the launcher. */
  readonly games: Map<GameName, ReactElement>;
  /** Lines to print once the terminal is given back. */
  readonly farewell: Set<string>;
  /** Run before the program ends, to keep what would be lost. A quit is not an interruption. */
  readonly keepers: Set<(isInterrupted: boolean) => void | Promise<void>>;
  readonly noteWritten: (path: string) => void;
  readonly quit: () => void;
};

export function createShell(settings: Settings, quit: () => void): Shell {
  const farewell = new Set<string>();
  const noteWritten = (path: string): void => void farewell.add(`Wrote ${printable(path)}`);
  return { settings, games: new Map(), farewell, keepers: new Set(), noteWritten, quit };
}
