// The machinery behind `--watch`: it notices saved files and reloads them into a running game.
import { dirname, join } from 'node:path';
import type { ProblemList } from '@/core/reading/problem';
import type { ManagedStore, Reloads } from '@/core/state/host';
import type { Message } from '@/core/state/reducer';
import { createPlainStore } from '@/core/state/store';
import { createLatest, unlessAborted } from '../threads/latest';
import { namesIn, stampOfAll } from './paths';

/** Editors save in several steps, and the file may be empty or missing in between. */
const debounceMs = 120;
const pollMs = 100;

/**
 * Watches the files, and those in the same folders whose names match `others`, and returns a function
 * that stops. It polls, because `fs.watch` goes silent when git or an editor replaces the folder.
 */
function watchFiles(
  paths: readonly string[],
  others: RegExp | undefined,
  onChange: () => void,
): () => void {
  const folders = [...new Set(paths.map(dirname))];
  const othersIn = (folder: string): string[] =>
    others ? namesIn(folder).flatMap((name) => (others.test(name) ? join(folder, name) : [])) : [];
  const currentStamp = (): string => stampOfAll([...paths, ...folders.flatMap(othersIn)]);
  let stamp = currentStamp();
  // This timer also fires once at the start, which runs the first review.
  const debounce = setTimeout(onChange, debounceMs);
  const polling = setInterval(() => {
    const previous = stamp;
    stamp = currentStamp();
    if (stamp !== previous) debounce.refresh();
  }, pollMs);
  return () => {
    clearTimeout(debounce);
    clearInterval(polling);
  };
}

/** Tells `withReloading` which files a game uses and how to reload them. */
export type Reloader<State, Action> = {
  readonly paths: (state: State) => readonly string[];
  /** Reads the files again, and returns the action that updates the game, if one is needed. */
  readonly reload: (state: State) => ProblemList & { readonly action: Action | undefined };
  /** Reloading is postponed while this returns true. */
  readonly isBusy?: (state: State) => boolean;
  /** Runs slow checks. It restarts whenever one of `paths` or `reviewedFiles` changes. */
  readonly review?: (
    state: State,
    report: (topic: string, result: Message | undefined) => void,
    signal: AbortSignal,
  ) => void;
  /** Matches the names of other files that `review` reads, in the same folders as `paths`. */
  readonly reviewedFiles?: RegExp;
};

type ReloadingStore<State, Action> = ManagedStore<State, Action> & {
  /** Reloads at once. A caller that has just written the files can change the action with `adapt`. */
  readonly reloadNow: (adapt?: (action: Action) => Action) => void;
};

/** Wraps a store so that it reloads its files whenever they are saved. */
export function withReloading<State, Action>(
  store: ManagedStore<State, Action>,
  reloader: Reloader<State, Action>,
  problemList: ProblemList,
): ReloadingStore<State, Action> {
  const reloads = createPlainStore<Reloads>({ problemList, checkResults: {} });
  const status = (): Reloads => reloads.snapshot().state;
  const report = (topic: string, result: Message | undefined): void =>
    reloads.dispatch({ checkResults: { ...status().checkResults, [topic]: result } });
  const state = (): State => store.snapshot().state;
  let paths: readonly string[] = [];
  let stamp = '';
  let isPostponed = false;
  let stopWatching = (): void => {};
  const review = createLatest();

  function reloadNow(adapt?: (action: Action) => Action): void {
    if (!adapt && stampOfAll(paths) === stamp) return;
    stamp = stampOfAll(paths);
    const { action, ...read } = reloader.reload(state());
    reloads.dispatch({ problemList: read });
    if (action) store.dispatch(adapt?.(action) ?? action);
  }

  function onChange(): void {
    isPostponed = reloader.isBusy?.(state()) ?? false;
    if (isPostponed) return;
    reloadNow();
    const signal = review.start();
    reloader.review?.(state(), unlessAborted(signal, report), signal);
  }

  /** Runs after every action, because the game may no longer be busy or may have opened other files. */
  function updateWatcher(): void {
    if (isPostponed) onChange();
    const current = reloader.paths(state());
    if (current.join() === paths.join()) return;
    stopWatching();
    [paths, stamp] = [current, stampOfAll(current)];
    stopWatching = watchFiles(paths, reloader.reviewedFiles, onChange);
  }

  updateWatcher();
  const unsubscribe = store.subscribe(updateWatcher);
  return {
    ...store,
    reloads,
    reloadNow,
    close(isInterrupted) {
      unsubscribe();
      stopWatching();
      review.cancel();
      return store.close?.(isInterrupted);
    },
  };
}
