import { dirname, resolve } from 'node:path';
import { accepted, type LoadedFile } from '@/core/reading/problem';
import type { ManagedStore } from '@/core/state/host';
import type { Seed } from '@/core/state/random';
import { say } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { fold, printable } from '@/core/text/text';
import { isBuiltIn, parseTypedPath } from '@/system/files/paths';
import { withReloading } from '@/system/files/reloading';
import { createNumbered, makeFolder } from '@/system/files/write-file';
import { randomSeed } from '@/system/process/clock';
import { causeOf } from '@/system/process/exit';
import { createLatest } from '@/system/threads/latest';
import type { Recording, TextGame, TextGameHost } from '@/text-game/model/conversation';
import type { Game } from '../model/game';
import { runToEnd } from '../model/search/budget';
import { findHint, type Hint } from '../model/search/hint';
import { promptFor } from '../model/session/menus';
import { reduceSession, startSession } from '../model/session/reducer';
import type {
  ScriptEffect,
  Session,
  SessionAction,
  SessionEffect,
  SessionStep,
} from '../model/session/state';
import { writeTranscript } from '../model/session/transcript';
import type { World, WorldChoice } from '../model/world';
import { createAuthorHandler } from './author/handler';
import { worldReloader } from './reloader';
import { autosave } from './saves/autosaves';
import { defaultSaveFolder, listSaves, readContinued, saveGame } from './saves/saves';
import { runInSlices } from './slices';
import { filesOf, placeOfMap } from './world-files';
import { reloadWorld } from './worlds';

export type AdventureStore = ManagedStore<Session, SessionAction>;

export type AdventureOptions = WorldChoice & {
  readonly seed?: Seed;
  readonly watch?: true;
  /** What Continue should open at once. */
  readonly continued?: Extract<SessionAction, { type: 'loaded' }>;
};

/** What the plan writer needs to replay a game: the world's files, the seed and the lines. */
export function adventureRecording({ world, seed, lines }: ScriptEffect): Recording<Session> {
  const { map, ...others } = world.files?.choice ?? {};
  const named = Object.entries(others).filter(([, path]) => path !== undefined);
  const files = { game: map && resolve(placeOfMap(map)), ...Object.fromEntries(named) };
  const menu = startSession({ world: accepted(world), seed, entropy: seed }).state;
  const opening = reduceSession(menu, { type: 'newGame' });
  return { title: world.title, files, seed, opening, reduce: reduceSession, lines };
}

/** Creates the store for the pure reducer, and carries out its effects, such as writing saves. */
function open(
  world: LoadedFile<World | undefined>,
  host: TextGameHost,
  options: AdventureOptions = {},
): AdventureStore {
  const { seed, continued, watch: isAuthor } = options;
  const folder = host.saveFolder ?? defaultSaveFolder();
  /** The games waiting to be autosaved, by id. A pasted list of commands can start several games. */
  const unsaved = new Map<string, Game>();
  const hintSearch = createLatest();

  function noteWritten(path: string): string {
    host.printAfterExit(`Wrote ${printable(path)}`);
    return printable(path);
  }

  function writeAutosaves(): void {
    for (const [id, game] of unsaved) {
      unsaved.delete(id);
      let error: string | undefined;
      try {
        noteWritten(autosave(folder, game));
      } catch (thrown) {
        error = causeOf(thrown);
      }
      if (error !== store.snapshot().state.autosaveError)
        store.dispatch({ type: 'autosaved', error });
    }
  }

  /** On a screen the search runs between key presses. Plain mode needs the answer at once. */
  function searchForHint(game: Game): SessionAction | void {
    const found = (hint: Hint): SessionAction => ({ type: 'hintFound', game, hint });
    if (host.repliesAtOnce) return found(runToEnd(findHint(game)));
    runInSlices(findHint(game), (hint) => store.dispatch(found(hint)), hintSearch.start());
  }

  function handleEffect(effect: SessionEffect): SessionAction | void {
    // Write waiting autosaves first, because any other effect may read them or end the program.
    if (effect.type !== 'autosave') writeAutosaves();
    switch (effect.type) {
      case 'autosave':
        if (host.autosaves) unsaved.set(effect.game.id, effect.game);
        host.whenIdle(writeAutosaves);
        return;
      case 'author':
      case 'answer':
        return handleAuthorEffect?.(effect);
      case 'findHint':
        return searchForHint(effect.game);
      case 'quit':
        host.quit();
        return;
      case 'list':
        return { type: 'listed', saves: listSaves(folder) };
      case 'load':
        return readContinued(parseTypedPath(effect.path), folder);
      case 'readWorld':
        return { type: 'worldRead', world: reloadWorld(effect.files) };
      case 'save': {
        const path = saveGame(folder, effect.saveName, effect.game, effect.replace);
        if (path === undefined) return { type: 'nameTaken', saveName: effect.saveName };
        return { type: 'saved', path: noteWritten(path) };
      }
      case 'transcript': {
        makeFolder(host.outFolder);
        const text = writeTranscript(shown.map(({ kind, text }) => say(printable(text), kind)));
        const path = noteWritten(
          createNumbered(host.outFolder, 'transcript', `${printable(effect.title)}\n\n${text}`),
        );
        return { type: 'report', message: say(`Wrote the transcript ${path}`, 'good') };
      }
      case 'script': {
        // An author's plans go in the world's folder, where they are run after each change.
        const map = isAuthor ? effect.world.files?.paths[0] : undefined;
        const place = map !== undefined && !isBuiltIn(map) ? dirname(map) : host.outFolder;
        const path = noteWritten(host.recordPlan(adventureRecording(effect), place));
        return { type: 'report', message: say(`Wrote the plan ${path}`, 'good') };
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
  const shown = [...(opening.messages ?? [])];

  /** The store keeps only its latest messages, but a transcript needs those of the whole game. */
  function reduceAndRemember(state: Session, action: SessionAction): SessionStep {
    const step = reduceSession(state, action);
    for (const message of step.messages ?? []) {
      if (message.kind === 'opening') shown.length = 0;
      shown.push(message);
    }
    return step;
  }

  const store = createStore(reduceAndRemember, opening, (effect, answer) => {
    let action: SessionAction | void;
    try {
      action = handleEffect(effect);
    } catch (error) {
      const outcome = effect.type === 'save' ? ' The game goes on, but is not saved.' : '';
      action = { type: 'failed', reason: causeOf(error) + outcome };
    }
    if (action) answer(action);
  });
  // An author wants to see the world at once, so skip the main menu.
  if (isAuthor && !continued) store.dispatch({ type: 'newGame' });

  /** The warning to show if leaving now would lose moves. */
  function unsavedWork(): string | undefined {
    const { autosaveError, timeline, lastSaved } = store.snapshot().state;
    const isLost = autosaveError !== undefined && timeline?.present !== lastSaved;
    return isLost ? `Your adventure is not saved. ${autosaveError}` : undefined;
  }

  function close(): void {
    hintSearch.cancel();
    const lost = unsavedWork();
    if (lost) host.printAfterExit(lost);
  }

  const managed = { ...store, unsavedWork, close };
  const watched = isAuthor && withReloading(managed, worldReloader(host), world);
  const handleAuthorEffect = watched && createAuthorHandler(watched, host);
  return watched ?? managed;
}

/** The adventure opens even if its world cannot be read, because a save needs no other file. */
export const adventureGame: TextGame<World | undefined, Session, SessionAction, AdventureOptions> =
  {
    open,
    // Plain mode has no Esc key, so "/mm" opens the menu from anywhere, even from a question.
    actionFor: (text) => (fold(text) === '/mm' ? { type: 'menu' } : { type: 'line', text }),
    question: promptFor,
  };
