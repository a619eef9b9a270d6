import { dirname, join, resolve } from 'node:path';
import { accepted, type LoadedFile } from '@/core/reading/problem';
import type { ManagedStore } from '@/core/state/host';
import type { Seed } from '@/core/state/random';
import { createStore } from '@/core/state/store';
import { fold, printable } from '@/core/text/text';
import { isBuiltIn, typedPath } from '@/system/files/paths';
import { withReloading } from '@/system/files/reloading';
import { randomSeed } from '@/system/process/clock';
import { causeOf } from '@/system/process/exit';
import type { Recording, TextGame, TextGameHost } from '@/text-game/model/conversation';
import type { Game } from '../model/game';
import { runToEnd } from '../model/search/budget';
import { findHint, type Hint } from '../model/search/hint';
import { promptFor } from '../model/session/menus';
import { reduceSession, startSession } from '../model/session/reducer';
import type { ScriptEffect, Session, SessionAction, SessionEffect } from '../model/session/state';
import type { World, WorldChoice } from '../model/world';
import { openDesk } from './author/desk';
import { worldReloader } from './reloader';
import { autosave } from './saves/autosaves';
import { defaultSaveFolder, listSaves, readContinued, saveGame } from './saves/saves';
import { runInSlices } from './slices';
import { filesOf, optionalKinds, worldFileIn } from './world-files';
import { reloadWorld } from './worlds';

export type AdventureStore = ManagedStore<Session, SessionAction>;

export type AdventureOptions = WorldChoice & {
  readonly seed?: Seed;
  readonly watch?: true;
  /** What Continue should open at once. */
  readonly continued?: Extract<SessionAction, { type: 'loaded' }>;
};

export function adventureRecording({ world, seed, lines }: ScriptEffect): Recording<Session> {
  const { paths: [map] = [], choice = {} } = world.files ?? {};
  const isWhole = map !== undefined && worldFileIn(dirname(map), 'map') === join(map);
  const others = optionalKinds.flatMap((kind) =>
    choice[kind] === undefined ? [] : [[kind, choice[kind]] as const],
  );
  const files = { game: isWhole ? resolve(dirname(map)) : map, ...Object.fromEntries(others) };
  const menu = startSession({ world: accepted(world), seed, entropy: seed }).state;
  const opening = reduceSession(menu, { type: 'newGame' });
  return { title: world.title, files, seed, opening, reduce: reduceSession, lines };
}

/** The adventure's reducer, joined to the files that its effects are about. */
function open(
  world: LoadedFile<World | undefined>,
  host: TextGameHost,
  options: AdventureOptions = {},
): AdventureStore {
  const { seed, continued, watch: isAuthor } = options;
  const folder = host.saveFolder ?? defaultSaveFolder();
  /** The latest state of each game that is not yet autosaved: a pasted list can start another. */
  const unsaved = new Map<string, Game>();
  let hintSearch: AbortController | undefined;

  function noteWritten(path: string): string {
    host.noteForExit(`Wrote ${printable(path)}`);
    return printable(path);
  }

  function writeAutosaves(): void {
    for (const [id, game] of unsaved) {
      unsaved.delete(id);
      let fault: string | undefined;
      try {
        noteWritten(autosave(folder, game));
      } catch (error) {
        fault = causeOf(error);
      }
      if (fault !== store.snapshot().state.autosaveFault)
        store.dispatch({ type: 'autosaved', fault });
    }
  }

  /** With a screen, the search runs between keys. Without one, the reply cannot wait. */
  function searchForHint(game: Game): SessionAction | void {
    const found = (hint: Hint): SessionAction => ({ type: 'hintFound', game, hint });
    if (host.repliesAtOnce) return found(runToEnd(findHint(game)));
    hintSearch?.abort();
    hintSearch = new AbortController();
    runInSlices(findHint(game), (hint) => store.dispatch(found(hint)), hintSearch.signal);
  }

  function handleEffect(effect: SessionEffect): SessionAction | void {
    // Any other effect may read an autosave, or be the last.
    if (effect.type !== 'autosave') writeAutosaves();
    switch (effect.type) {
      case 'autosave':
        if (host.autosaves) unsaved.set(effect.game.id, effect.game);
        host.whenIdle(writeAutosaves);
        return;
      case 'author':
      case 'answer':
        return desk?.(effect);
      case 'findHint':
        return searchForHint(effect.game);
      case 'quit':
        host.quit();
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
        return { type: 'saved', path: noteWritten(path) };
      }
      case 'script': {
        // An author's plans go beside the world, where they are played after each change.
        const map = isAuthor ? effect.world.files?.paths[0] : undefined;
        const place = map !== undefined && !isBuiltIn(map) ? dirname(map) : host.outFolder;
        return {
          type: 'scripted',
          path: noteWritten(host.recordPlan(adventureRecording(effect), place)),
        };
      }
    }
  }

  const files = world.value ? world.value.files : filesOf({ ...options, place: world.path });
  const session = startSession({
    world,
    seed,
    files,
    isAuthor,
    autosaves: host.autosaves,
    entropy: randomSeed(),
  });
  const opening = continued ? reduceSession(session.state, continued) : session;
  const store = createStore(reduceSession, opening, (effect, answer) => {
    let action: SessionAction | void;
    try {
      action = handleEffect(effect);
    } catch (error) {
      const outcome = effect.type === 'save' ? ' The game goes on, but is not saved.' : '';
      action = { type: 'failed', reason: causeOf(error) + outcome };
    }
    if (action) answer(action);
  });
  // An author came to see the world, not its menu.
  if (isAuthor && !continued) store.dispatch({ type: 'newGame' });

  function loss(): string | undefined {
    const { autosaveFault, timeline, kept } = store.snapshot().state;
    const isLost = autosaveFault !== undefined && timeline?.present !== kept;
    return isLost ? `Your adventure is not saved. ${autosaveFault}` : undefined;
  }

  function close(): void {
    hintSearch?.abort();
    const lost = loss();
    if (lost) host.noteForExit(lost);
  }

  const managed = { ...store, loss, close };
  const watched = isAuthor && withReloading(managed, worldReloader(host), world);
  const desk =
    watched &&
    openDesk({
      host,
      session: () => store.snapshot().state,
      dispatch: store.dispatch,
      reload: watched.reloadNow,
    });
  return watched ?? managed;
}

/** It opens even if its world cannot be read, since a save needs no other file. */
export const adventureGame: TextGame<World | undefined, Session, SessionAction, AdventureOptions> =
  {
    open,
    // Plain mode has no Esc, and during a puzzle "mm" is an answer.
    actionFor: (text) => (fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text }),
    question: promptFor,
  };
