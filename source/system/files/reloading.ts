import type { ProblemList } from '@/core/reading/problem';
import type { GameStore, Reloader, Reloads } from '@/core/state/host';
import { type Message, say } from '@/core/state/message';
import { createStore } from '@/core/state/store';
import { stampOfAll, watchFiles } from './watch-files';
import { causeOf } from '../process/failure';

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
export function withReloading(
  store: GameStore,
  reloader: Reloader<unknown, unknown>,
  problemList: ProblemList,
): GameStore {
  const reloads = createStore(reduceReloads, { state: { problemList, count: 0, remarks: {} } });
  const tell = (topic: string, remark: Message): void =>
    reloads.dispatch({ type: 'reviewed', topic, remark });
  const state = (): unknown => store.snapshot().state;
  let paths: readonly string[] = [];
  let stamp = '';
  let isDue = false;
  let stopWatching = (): void => {};
  let review = new AbortController();

  function startReview(): void {
    review.abort();
    review = new AbortController();
    const { signal } = review;
    reloader.review?.(state(), (topic, remark) => signal.aborted || tell(topic, remark), signal);
  }

  function onChange(): void {
    isDue = reloader.isBusy?.(state()) ?? false;
    if (isDue) return;
    if (stampOfAll(paths) !== stamp) {
      stamp = stampOfAll(paths);
      const { action, ...read } = reloader.reload(state());
      reloads.dispatch({ type: 'read', problemList: read });
      if (action) store.dispatch(action as never);
    }
    startReview();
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
      review.abort();
      return store.close?.(isInterrupted);
    },
  };
}
