import { dirname } from 'node:path';
import type { Game } from '../model/game';
import { reduceSession, startSession } from '../model/session/reducer';
import type { Session, SessionAction, SessionEffect } from '../model/session/state';
import { createStore, type Store } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { randomSeed } from '@/system/process/entropy';
import { causeOf } from '@/system/process/failure';
import { isBuiltIn, shownPath, typedPath } from '@/system/files/paths';
import { autosave, withFreeAutosave } from './saves/autosaves';
import { loadContinued } from './saves/load-save';
import { defaultSaveFolder, listSaves, saveGame, savePath } from './saves/saves';
import { reloadWorld } from './worlds';
import { recordAdventure } from '@/features/plans/io/record';

export type AdventureStore = Store<Session, SessionAction> & {
  /** Until the function returned is called, only the latest autosave is kept; then it is written. */
  readonly holdAutosaves: () => () => void;
};

export type AdventureSetup = Pick<Session, 'world' | 'seed' | 'files' | 'isAuthor'> & {
  readonly saveFolder?: string | undefined;
  /** Where `script` writes its plans. */
  readonly outFolder?: string | undefined;
  /** What Continue should open at once. */
  readonly continued?: Extract<SessionAction, { type: 'loaded' }>;
};

export type AdventureHost = {
  /** A person is playing, not a script, so every change is saved. */
  readonly autosaves: boolean;
  readonly onQuit: () => void;
  readonly onWritten?: (path: string) => void;
};

/** `named` is a path, or the name of a save in the save folder. */
export function readContinued(
  named: string,
  folder = defaultSaveFolder(),
): Extract<SessionAction, { type: 'loaded' | 'refused' }> {
  const path = savePath(named, folder);
  const { value, ...problemList } = loadContinued(path);
  if (!value) return { type: 'refused', problemList };
  const continued = 'game' in value ? { game: withFreeAutosave(folder, value.game) } : value;
  return { type: 'loaded', path: shownPath(path), continued, problemList };
}

/** The adventure's reducer, joined to the files that its requests are about. */
export function openAdventure(setup: AdventureSetup, host: AdventureHost): AdventureStore {
  const { world, seed, isAuthor, files = world.value?.files } = setup;
  const folder = setup.saveFolder ?? defaultSaveFolder();
  let holds = 0;
  /** The latest of each game, since a pasted list can start another. */
  const held = new Map<string, Game>();

  function writeHeld(): void {
    const games = [...held.values()];
    held.clear();
    for (const game of games) {
      let fault: string | undefined;
      try {
        const path = autosave(folder, game);
        host.onWritten?.(path);
      } catch (error) {
        fault = causeOf(error);
      }
      if (fault !== store.snapshot().state.autosaveFault)
        store.dispatch({ type: 'autosaved', fault });
    }
  }

  function handleEffect(effect: SessionEffect): SessionAction | void {
    if (effect.type === 'autosave' && host.autosaves) held.set(effect.game.id, effect.game);
    // Any other request may read an autosave, or be the last.
    if (effect.type !== 'autosave' || holds === 0) writeHeld();
    switch (effect.type) {
      case 'autosave':
        return;
      case 'quit':
        host.onQuit();
        return;
      case 'list':
        return { type: 'listed', saves: listSaves(folder) };
      case 'load':
        return readContinued(typedPath(effect.path), folder);
      case 'readWorld':
        return { type: 'worldRead', world: reloadWorld(effect.files) };
      case 'save': {
        const path = saveGame(folder, effect.saveName, effect.game, effect.replace);
        if (path === undefined) return { type: 'nameTaken', saveName: effect.saveName };
        host.onWritten?.(path);
        return { type: 'saved', path: printable(path) };
      }
      case 'script': {
        // An author's plans go where they are then played after each change.
        const map = isAuthor ? effect.world.files?.paths[0] : undefined;
        const isBeside = map !== undefined && !isBuiltIn(map);
        const path = recordAdventure(effect, isBeside ? dirname(map) : (setup.outFolder ?? '.'));
        host.onWritten?.(path);
        return { type: 'scripted', path: printable(path) };
      }
    }
  }

  function attempt(effect: SessionEffect): SessionAction | void {
    try {
      return handleEffect(effect);
    } catch (error) {
      const loss = effect.type === 'save' ? ' The game goes on, but is not saved.' : '';
      return { type: 'failed', reason: causeOf(error) + loss };
    }
  }

  function holdAutosaves(): () => void {
    let isReleased = false;
    holds++;
    return () => {
      if (isReleased) return;
      isReleased = true;
      if (--holds === 0) writeHeld();
    };
  }

  const session = startSession({
    world,
    seed,
    files,
    isAuthor,
    autosaves: host.autosaves,
    entropy: randomSeed(),
  });
  const opening = setup.continued ? reduceSession(session.state, setup.continued) : session;
  const store = createStore(reduceSession, opening, (effect, answer) => {
    const action = attempt(effect);
    if (action) answer(action);
  });
  return { ...store, holdAutosaves };
}
