import { dirname, join } from 'node:path';
import type { ProblemList } from '@/core/reading/problem';
import type { ManagedStore, Reloads } from '@/core/state/host';
import type { Message } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { createLatest, unlessAborted } from '../threads/latest';
import { namesIn, stampOfAll } from './paths';

/** Editors save in several steps, and some leave the file empty or away in between. */
const settleMilliseconds = 120;

const pollMilliseconds = 100;

/**
 * Watches these files, and any beside them that `others` matches, until the returned function is
 * called. It polls their paths. The system's own notices follow a folder and not its name, so they
 * stop when git or an editor replaces the folder.
 */
function watchFiles(
  paths: readonly string[],
  others: RegExp | undefined,
  onChange: () => void,
): () => void {
  const folders = [...new Set(paths.map(dirname))];
  const othersIn = (folder: string): string[] =>
    others ? namesIn(folder).flatMap((name) => (others.test(name) ? join(folder, name) : [])) : [];
  const look = (): string => stampOfAll([...paths, ...folders.flatMap(othersIn)]);
  let seen = look();
  // It also runs once at the start, for the first review.
  const settling = setTimeout(onChange, settleMilliseconds);
  const polling = setInterval(() => {
    const before = seen;
    seen = look();
    if (seen !== before) settling.refresh();
  }, pollMilliseconds);
  return () => {
    clearTimeout(settling);
    clearInterval(polling);
  };
}

/** How a running store follows its files as they are saved. */
export type Reloader<State, Action> = {
  readonly paths: (state: State) => readonly string[];
  /** Reads them again. There is no action if the store is to go on as it is. */
  readonly reload: (state: State) => ProblemList & { readonly action: Action | undefined };
  /** Puts a reload off. */
  readonly isBusy?: (state: State) => boolean;
  /** Slow checks, begun anew after each change to the files or to the `reviewedFiles` beside them. */
  readonly review?: (
    state: State,
    tell: (topic: string, remark: Message | undefined) => void,
    signal: AbortSignal,
  ) => void;
  readonly reviewedFiles?: RegExp;
};

type News =
  | { readonly type: 'read'; readonly problemList: ProblemList }
  | { readonly type: 'reviewed'; readonly topic: string; readonly remark: Message | undefined };

function reduceReloads(state: Reloads, news: News): { state: Reloads } {
  return {
    state:
      news.type === 'read'
        ? { ...state, problemList: news.problemList, count: state.count + 1 }
        : { ...state, remarks: { ...state.remarks, [news.topic]: news.remark } },
  };
}

export type ReloadingStore<State, Action> = ManagedStore<State, Action> & {
  /**
   * Reloads without waiting for the watcher. With `adapt`, the caller has just written the files, and
   * may add to the action.
   */
  readonly reloadNow: (adapt?: (action: Action) => Action) => void;
};

/** The same store, which now follows its files as they are saved, for `--watch`. */
export function withReloading<State, Action>(
  store: ManagedStore<State, Action>,
  reloader: Reloader<State, Action>,
  problemList: ProblemList,
): ReloadingStore<State, Action> {
  const reloads = createStore(reduceReloads, { state: { problemList, count: 0, remarks: {} } });
  const tell = (topic: string, remark: Message | undefined): void =>
    reloads.dispatch({ type: 'reviewed', topic, remark });
  const state = (): State => store.snapshot().state;
  let paths: readonly string[] = [];
  let stamp = '';
  let isDue = false;
  let stopWatching = (): void => {};
  const review = createLatest();

  function reloadNow(adapt?: (action: Action) => Action): void {
    if (!adapt && stampOfAll(paths) === stamp) return;
    stamp = stampOfAll(paths);
    const { action, ...read } = reloader.reload(state());
    reloads.dispatch({ type: 'read', problemList: read });
    if (action) store.dispatch(adapt?.(action) ?? action);
  }

  function onChange(): void {
    isDue = reloader.isBusy?.(state()) ?? false;
    if (isDue) return;
    reloadNow();
    const signal = review.start();
    reloader.review?.(state(), unlessAborted(signal, tell), signal);
  }

  /** The player may have opened another file. */
  function follow(): void {
    if (isDue) onChange();
    const now = reloader.paths(state());
    if (now.join() === paths.join()) return;
    stopWatching();
    [paths, stamp] = [now, stampOfAll(now)];
    stopWatching = watchFiles(paths, reloader.reviewedFiles, onChange);
  }

  follow();
  const unsubscribe = store.subscribe(follow);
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
