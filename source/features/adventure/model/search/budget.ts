/**
 * Every search is a generator, so that its caller can stop it at a limit, or pause it to read keys.
 * It yields the work that it has just done, counted in states. Yielding 0 only allows a pause.
 */
export type Search<Result> = Generator<number, Result, void>;

/** Eight cheap tests, such as whether an operator can be applied, count as one state. */
export const costOfTests = (count: number): number => count >> 3;

export const maxStates = 1_000_000;

/** The result of a search that passed its limit. */
export const undecided = Symbol('undecided');

export function* withinLimit<Result>(
  search: Search<Result>,
  limit = maxStates,
): Search<Result | typeof undecided> {
  for (let spent = 0; spent <= limit;) {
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
