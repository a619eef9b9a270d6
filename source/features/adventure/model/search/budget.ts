/**
 * A search yields how many states it has just looked at, so that it can be limited or paused.
 * It yields 0 only to allow a pause.
 */
export type Search<Result> = Generator<number, Result, void>;

export const mostStates = 1_000_000;

export const undecided = Symbol('undecided');

export function* withinLimit<Result>(
  search: Search<Result>,
  most = mostStates,
): Search<Result | typeof undecided> {
  for (let spent = 0; spent <= most;) {
    const step = search.next();
    if (step.done) return step.value;
    spent += step.value;
    yield step.value;
  }
  return undecided;
}

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
