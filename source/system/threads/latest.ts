/** For background work where only the newest request matters: `start` cancels the previous one. */
export function createLatest(): { start: () => AbortSignal; cancel: () => void } {
  let controller = new AbortController();
  return {
    start() {
      controller.abort();
      controller = new AbortController();
      return controller.signal;
    },
    cancel: () => controller.abort(),
  };
}

/** Wraps a callback so that it does nothing once the work has been cancelled. */
export const unlessAborted =
  <Args extends unknown[]>(signal: AbortSignal, callback: (...args: Args) => void) =>
  (...args: Args): void => {
    if (!signal.aborted) callback(...args);
  };
