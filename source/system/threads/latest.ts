/** Work of which only the latest matters. */
export type Latest = {
  /** Cancels the work before it. The signal is for the new work. */
  readonly start: () => AbortSignal;
  readonly cancel: () => void;
};

export function createLatest(): Latest {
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

/** The same callback, which does nothing once the work has been cancelled. */
export const unlessAborted =
  <Args extends unknown[]>(signal: AbortSignal, callback: (...args: Args) => void) =>
  (...args: Args): void => {
    if (!signal.aborted) callback(...args);
  };
