import type { AnyGame, GameFile, GameStore, Host } from '@/core/state/host';
import { causeOf } from '@/system/process/failure';
import { withReloading } from '@/system/files/reloading';

export type Settings = Pick<Host, 'outFolder' | 'saveFolder' | 'threads'>;

/** The stores that are running. A game waits when it is left, until the next of its kind opens. */
export type OpenGames = {
  /** A side game, such as the trial of an island being edited, replaces none and never waits. */
  readonly open: (
    game: AnyGame,
    file: GameFile<unknown>,
    options?: object,
    isSideGame?: boolean,
  ) => GameStore;
  readonly waiting: (game: AnyGame) => GameStore | undefined;
  readonly close: (store: GameStore) => void;
  readonly holdAutosaves: () => () => void;
  /** Closes them all, and returns what is left to tell the user. */
  readonly closeAll: (isInterrupted: boolean) => Promise<string[]>;
};

export function createOpenGames(settings: Settings, quit: () => void): OpenGames {
  const notes = new Set<string>();
  const host: Host = { ...settings, autosaves: true, quit, noteForExit: (text) => notes.add(text) };
  const stores = new Map<GameStore, AnyGame | undefined>();
  const waiting: OpenGames['waiting'] = (game) => [...stores].find(([, of]) => of === game)?.[0];

  let closing: Promise<unknown> = Promise.resolve();

  function close(store: GameStore | undefined, isInterrupted = false): void {
    if (!store || !stores.delete(store)) return;
    const keep = async (): Promise<void> => store.close?.(isInterrupted);
    closing = Promise.all([closing, keep().catch((failure) => notes.add(causeOf(failure)))]);
  }

  return {
    waiting,
    close,
    open(game, file, options, isSideGame) {
      if (!isSideGame) close(waiting(game));
      const opened = game.open(file, host, options);
      const reloader = options && 'watch' in options ? game.reloader : undefined;
      const store = reloader ? withReloading(opened, reloader, file) : opened;
      stores.set(store, isSideGame ? undefined : game);
      return store;
    },
    holdAutosaves() {
      const releases = [...stores.keys()].map((store) => store.holdAutosaves?.());
      return () => releases.forEach((release) => release?.());
    },
    async closeAll(isInterrupted) {
      for (const store of stores.keys()) close(store, isInterrupted);
      await closing;
      return [...notes];
    },
  };
}
