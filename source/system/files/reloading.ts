import { accessSync, constants, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ProblemList } from '@/core/reading/problem';
import type { ManagedStore, Reloads } from '@/core/state/host';
import { type Message, say } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { causeOf } from '../process/exit';
import { createLatest, unlessAborted } from '../threads/latest';
import { stampOfAll, statOf } from './paths';

/** Editors save in several steps, and some leave the file empty or away in between. */
const settleMilliseconds = 120;

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

type Listeners = { readonly onChange: () => void; readonly onError: (error: unknown) => void };

/**
 * Watches these files, and any beside them that `others` matches, until the returned function is
 * called. It watches their grandparent folder, since editors replace files and git replaces
 * folders.
 */
function watchFiles(
  paths: readonly string[],
  others: RegExp | undefined,
  { onChange, onError }: Listeners,
): () => void {
  const files = paths.flatMap((path) => [
    resolve(path),
    ...(statOf(path) ? [realpathSync(path)] : []),
  ]);
  const folders = [...new Set(files.map(dirname))];
  const parents = folders.map(dirname).filter(isReadable);
  const wanted = new Set([...files, ...folders, ...parents].map((path) => path.toLowerCase()));
  const isOther = (path: string): boolean =>
    folders.includes(dirname(path)) && !!others?.test(path);
  const ignored = (path: string): boolean =>
    !wanted.has(resolve(path).toLowerCase()) && !isOther(resolve(path));
  let timer: NodeJS.Timeout | undefined;

  function settle(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, settleMilliseconds);
  }

  const started = import('chokidar').then(({ watch }) =>
    watch([...parents, ...folders.filter((folder) => !parents.includes(dirname(folder)))], {
      depth: 1,
      ignoreInitial: true,
      ignored,
      atomic: false,
    })
      .on('all', settle)
      // A file may have been saved since it was read.
      .on('ready', settle)
      .on('error', onError),
  );
  return () => {
    clearTimeout(timer);
    void started.then((watcher) => watcher.close());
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
    tell: (topic: string, remark: Message) => void,
    signal: AbortSignal,
  ) => void;
  readonly reviewedFiles?: RegExp;
};

type News =
  | { readonly type: 'read'; readonly problemList: ProblemList }
  | { readonly type: 'reviewed'; readonly topic: string; readonly remark: Message };

function reduceReloads(state: Reloads, news: News): { state: Reloads } {
  return {
    state:
      news.type === 'read'
        ? { ...state, problemList: news.problemList, count: state.count + 1 }
        : { ...state, remarks: { ...state.remarks, [news.topic]: news.remark } },
  };
}

/** The same store, which now follows its files as they are saved, for `--watch`. */
export function withReloading<State, Action>(
  store: ManagedStore<State, Action>,
  reloader: Reloader<State, Action>,
  problemList: ProblemList,
): ManagedStore<State, Action> {
  const reloads = createStore(reduceReloads, { state: { problemList, count: 0, remarks: {} } });
  const tell = (topic: string, remark: Message): void =>
    reloads.dispatch({ type: 'reviewed', topic, remark });
  const state = (): State => store.snapshot().state;
  let paths: readonly string[] = [];
  let stamp = '';
  let isDue = false;
  let stopWatching = (): void => {};
  const review = createLatest();

  function onChange(): void {
    isDue = reloader.isBusy?.(state()) ?? false;
    if (isDue) return;
    if (stampOfAll(paths) !== stamp) {
      stamp = stampOfAll(paths);
      const { action, ...read } = reloader.reload(state());
      reloads.dispatch({ type: 'read', problemList: read });
      if (action) store.dispatch(action);
    }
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
    const onError = (error: unknown): void =>
      tell('watching', say(`Changes may be missed: ${causeOf(error)}.`, 'bad'));
    stopWatching = watchFiles(paths, reloader.reviewedFiles, { onChange, onError });
  }

  follow();
  const unsubscribe = store.subscribe(follow);
  return {
    ...store,
    reloads,
    close(isInterrupted) {
      unsubscribe();
      stopWatching();
      review.cancel();
      return store.close?.(isInterrupted);
    },
  };
}
