import { reduceSession, startSession } from '../../adventure/session';
import type { Session, SessionAction, SessionRequest } from '../../adventure/session-types';
import { createStore, type Store } from '../../core/state/store';
import { printable } from '../../core/text/text';
import { randomSeed } from '../process/entropy';
import { causeOf } from '../process/failure';
import { shownPath, typedPath } from '../files/paths';
import {
  autosave,
  defaultSaveFolder,
  listSaves,
  loadContinued,
  saveGame,
  savePath,
  withFreeAutosave,
} from '../files/saves';

export type AdventureStore = Store<Session, SessionAction> & {
  /** Until the function returned is called, only the latest autosave is kept; then it is written. */
  readonly holdAutosaves: () => () => void;
};

export type AdventureSetup = Pick<Session, 'world' | 'seed'> & {
  readonly saveFolder?: string | undefined;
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
  const { value, ...findings } = loadContinued(path);
  if (!value) return { type: 'refused', findings };
  const continued = 'game' in value ? { game: withFreeAutosave(folder, value.game) } : value;
  return { type: 'loaded', path: shownPath(path), continued, findings };
}

/** The adventure's reducer, joined to the files that its requests are about. */
export function openAdventure(setup: AdventureSetup, host: AdventureHost): AdventureStore {
  const folder = setup.saveFolder ?? defaultSaveFolder();
  let autosaveFault: string | undefined;
  let holds = 0;
  /** The latest of each game, since a pasted list can start another. */
  const held = new Map<string, SessionRequest>();

  function perform(request: SessionRequest): SessionAction | void {
    switch (request.type) {
      case 'quit':
        writeHeld();
        host.onQuit();
        return;
      case 'list':
        writeHeld();
        return { type: 'listed', saves: listSaves(folder) };
      case 'load':
        writeHeld();
        return readContinued(typedPath(request.path), folder);
      case 'save': {
        const path = saveGame(folder, request.saveName, request.game, request.replace);
        if (path === undefined) return { type: 'nameTaken', saveName: request.saveName };
        host.onWritten?.(path);
        return { type: 'saved', path: printable(path) };
      }
      case 'autosave': {
        if (!host.autosaves) return;
        if (holds > 0) return void held.set(request.game.id, request);
        const path = autosave(folder, request.game);
        autosaveFault = undefined;
        host.onWritten?.(path);
        return;
      }
    }
  }

  function attempt(request: SessionRequest): SessionAction | void {
    try {
      return perform(request);
    } catch (error) {
      const reason = `${causeOf(error)} The game goes on, but is not saved.`;
      if (request.type !== 'autosave') return { type: 'failed', reason };
      // Said once, not after every move.
      if (reason === autosaveFault) return;
      autosaveFault = reason;
      return { type: 'failed', reason: `Autosave failed. ${reason}` };
    }
  }

  const session = startSession({ world: setup.world, seed: setup.seed, entropy: randomSeed() });
  const opening = setup.continued ? reduceSession(session.state, setup.continued) : session;
  const store = createStore(reduceSession, opening, (request, answer) => {
    const action = attempt(request);
    if (action) answer(action);
  });

  function writeHeld(): void {
    const [requests, holdsBefore] = [[...held.values()], holds];
    held.clear();
    holds = 0;
    const answers = requests.map(attempt);
    holds = holdsBefore;
    for (const action of answers) if (action) store.dispatch(action);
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

  return { ...store, holdAutosaves };
}
