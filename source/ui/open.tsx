import type { ReactElement } from 'react';
import { reduceCoffee, startCoffee } from '../coffee/session';
import type { House } from '../coffee/house';
import type { Message } from '../core/state/message';
import { createStore } from '../core/state/store';
import { printable } from '../core/text/text';
import { type AdventureSetup, openAdventure } from '../host/games/open-adventure';
import { type EditorSetup, openEditor } from '../host/games/open-editor';
import { openWatch } from '../host/games/open-watch';
import type { WatchSetup } from '../island/watch/watch';
import { AdventureScreen } from './adventure/adventure-screen';
import { CoffeeScreen } from './coffee/coffee-screen';
import { EditorScreen } from './editor/editor-screen';
import { IslandScreen } from './island/island-screen';
import type { Opened, Shell } from './shell';

type CoffeeSetup = {
  readonly house: House;
  readonly origin: string;
  readonly notes: readonly Message[];
};

/** A screen to open. A trial is a run of the island that is being edited. */
export type Start =
  | { readonly screen: 'island' | 'trial'; readonly setup: WatchSetup }
  | { readonly screen: 'editor'; readonly setup: EditorSetup }
  | { readonly screen: 'adventure'; readonly setup: AdventureSetup }
  | { readonly screen: 'coffee'; readonly setup: CoffeeSetup };

/** Starts a store, and returns the screen that shows it. `onLeave` closes it for good. */
function begin(shell: Shell, start: Start, onLeave: () => void): Opened {
  const { settings, farewell } = shell;
  const onWritten = (path: string): void => void farewell.add(`Wrote ${printable(path)}`);
  switch (start.screen) {
    case 'island':
    case 'trial': {
      const store = openWatch(start.setup, {
        ...settings,
        onWritten,
        onUnwritten: (report) => farewell.add(report),
      });
      const screen = (
        <IslandScreen store={store} onLeave={start.screen === 'trial' ? onLeave : undefined} />
      );
      return { screen, close: store.close };
    }
    case 'editor': {
      const store = openEditor(start.setup, onWritten);
      const close = (isInterrupted: boolean): void => {
        const copy = isInterrupted ? store.rescue() : undefined;
        if (copy) farewell.add(`Your unsaved island is in ${printable(copy)}`);
      };
      return { screen: <EditorScreen store={store} onLeave={onLeave} />, close };
    }
    case 'adventure': {
      const setup = { ...start.setup, saveFolder: settings.saveFolder };
      const store = openAdventure(setup, { autosaves: true, onQuit: shell.quit, onWritten });
      return { screen: <AdventureScreen store={store} /> };
    }
    case 'coffee': {
      const { house, origin, notes } = start.setup;
      return {
        screen: (
          <CoffeeScreen store={createStore(reduceCoffee, startCoffee(house, origin, notes))} />
        ),
      };
    }
  }
}

/**
 * One of each screen is open at a time. A game waits when it is left, until another replaces it.
 */
export function openScreen(shell: Shell, start: Start): ReactElement {
  const close = (): void => {
    void shell.opened.get(start.screen)?.close?.(false);
    shell.opened.delete(start.screen);
  };
  close();
  const opened = begin(shell, start, close);
  shell.opened.set(start.screen, opened);
  return opened.screen;
}
