import type { ReactElement } from 'react';

export type Settings = {
  readonly outFolder: string;
  readonly saveFolder: string | undefined;
  readonly threads: number | undefined;
};

export type GameName = 'island' | 'adventure' | 'coffee';

export type Opened = {
  readonly screen: ReactElement;
  /** Keeps what would be lost. A signal or a crash is an interruption, and a quit is not. */
  readonly close?: (isInterrupted: boolean) => void | Promise<void>;
};

/** What the screens share for as long as the program runs. */
export type Shell = {
  readonly settings: Settings;
  readonly opened: Map<GameName | 'editor' | 'trial', Opened>;
  /** Printed once the terminal is given back. */
  readonly farewell: Set<string>;
  readonly quit: () => void;
};

export function createShell(settings: Settings, quit: () => void): Shell {
  return { settings, opened: new Map(), farewell: new Set(), quit };
}
