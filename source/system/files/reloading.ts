import type { ProblemList } from '@/core/reading/problem';
import type { ManagedStore, Reloads } from '@/core/state/host';
import { type Message, say } from '@/core/state/message';
import { createStore } from '@/core/state/store';
import { causeOf } from '../process/failure';
import { createLatest, unlessAborted } from '../threads/latest';
import { stampOfAll, watchFiles } from './watch-files';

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
