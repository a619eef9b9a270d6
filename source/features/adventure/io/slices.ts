import type { Search } from '../model/search/budget';

const sliceMilliseconds = 5;

/** Runs a search a few milliseconds at a time, so that the app can read keys in between. */
export function runInSlices<Result>(
  search: Search<Result>,
  onResult: (result: Result) => void,
  signal?: AbortSignal,
): void {
  function work(): void {
    if (signal?.aborted) return;
    for (const until = performance.now() + sliceMilliseconds; performance.now() < until;) {
      const step = search.next();
      if (step.done) return onResult(step.value);
    }
    setImmediate(work);
  }
  setImmediate(work);
}
