// Each function here starts a store, joins it to the shell, and returns the screen that shows it.
import { join } from 'node:path';
import type { ReactElement } from 'react';
import type { House } from '../coffee/house';
import { reduceCoffee, startCoffee } from '../coffee/session';
import type { Message } from '../core/message';
import { createStore } from '../core/store';
import { printable } from '../core/text';
import { type AdventureSetup, openAdventure } from '../host/open-adventure';
import { openWatch, type WatchSetup } from '../host/open-watch';
import { isBuiltIn } from '../host/paths';
import { dataFolder, makeFolder } from '../host/saves';
import { createNumbered } from '../host/write-file';
import { isUnsaved, reduceEditor, startEditor } from '../island/editor';
import type { Island } from '../island/island';
import type { Rules } from '../island/rules';
import { isFinishing } from '../island/watch';
import { writeIsland } from '../island/write-island';
import { AdventureScreen } from './adventure/adventure-screen';
import { CoffeeScreen } from './coffee/coffee-screen';
import { EditorScreen } from './island/editor-screen';
import { IslandScreen } from './island/island-screen';
import type { GameName, Shell } from './shell';

type EditorSetup = {
  readonly island: Island;
  readonly path: string | undefined;
  readonly rules: Rules;
};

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

function islandScreen(shell: Shell, setup: WatchSetup, isTrial: boolean): ReactElement {
  const store = openWatch(setup, { ...shell.settings, onWritten: shell.noteWritten });
  const keep = async (isInterrupted: boolean): Promise<void> => {
    const isCutShort = isInterrupted || isFinishing(store.snapshot().state);
    await store.settle();
    if (isCutShort) store.dispatch({ type: 'write' });
    const { results } = store.snapshot().state;
    if (results && 'failure' in results) shell.farewell.add(results.failure);
  };
  shell.keepers.add(keep);
  const end = (): void => {
    shell.keepers.delete(keep);
    void keep(false);
  };
  return <IslandScreen store={store} onLeave={isTrial ? end : undefined} />;
}

function editorScreen(shell: Shell, { island, path, rules }: EditorSetup): ReactElement {
  const ownPath = path === undefined || isBuiltIn(path) ? undefined : path;
  const store = createStore(reduceEditor, { state: startEditor(island, ownPath, rules) });
  // A signal leaves no time to ask, so the work is put where it can be found again.
  const keep = (): void => {
    const { state } = store.snapshot();
    if (!isUnsaved(state)) return;
    const folder = join(dataFolder(), 'recovered');
    makeFolder(folder);
    const copy = createNumbered(folder, 'island', writeIsland(state.timeline.present));
    shell.farewell.add(`Your unsaved island is in ${printable(copy)}`);
  };
  shell.keepers.add(keep);
  return <EditorScreen store={store} onLeave={() => shell.keepers.delete(keep)} />;
}

function adventureScreen(shell: Shell, setup: AdventureSetup): ReactElement {
  const host = { autosaves: true, onQuit: shell.quit, onWritten: shell.noteWritten };
  return (
    <AdventureScreen
      store={openAdventure({ ...setup, saveFolder: shell.settings.saveFolder }, host)}
    />
  );
}

function coffeeScreen({ house, origin, notes }: CoffeeSetup): ReactElement {
  return <CoffeeScreen store={createStore(reduceCoffee, startCoffee(house, origin, notes))} />;
}

/** A game waits when it is left, in place of any earlier one of its kind. The other screens end. */
export function openScreen(shell: Shell, start: Start): ReactElement {
  const waiting = (name: GameName, screen: ReactElement): ReactElement => {
    shell.games.set(name, screen);
    return screen;
  };
  switch (start.screen) {
    case 'island':
      return waiting('island', islandScreen(shell, start.setup, false));
    case 'adventure':
      return waiting('adventure', adventureScreen(shell, start.setup));
    case 'coffee':
      return waiting('coffee', coffeeScreen(start.setup));
    case 'trial':
      return islandScreen(shell, start.setup, true);
    case 'editor':
      return editorScreen(shell, start.setup);
  }
}
