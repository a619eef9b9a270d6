import { type Message, say } from '../state/reducer';
import { sum } from '../text/numbers';
import { pluralise, printable } from '../text/text';
import { Repeats } from './repeats';
import type { Spot } from './source';

export type Severity = 'error' | 'warning';

export type Problem = {
  readonly file: string;
  /** Counted from 1. A problem with the whole file is at line 1, column 1, and has no excerpt. */
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly message: string;
  /** The line with the problem, shortened for display and split around the part to mark. */
  readonly excerpt?: { readonly before: string; readonly marked: string; readonly after: string };
};

export type ProblemList = {
  readonly problems: readonly Problem[];
  /** The number of problems that were found but are not listed. */
  readonly omitted: number;
};

/** The result of every reader. `value` is undefined exactly when one of the problems is an error. */
export type Parsed<T> = ProblemList & { readonly value: T | undefined };

const maxProblemsPerFile = 20;
/** The number of characters that an excerpt shows on each side of the marked part. */
const contextLength = 36;

function excerptOf({ line: { text }, start, length }: Spot): Problem['excerpt'] {
  const end = start + Math.min(length, 2 * contextLength);
  // A cut must not leave half of a surrogate pair at either end.
  const cut = (from: number, to: number): string =>
    text.slice(Math.max(0, from), to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return {
    before: (start > contextLength ? '…' : '') + cut(start - contextLength, start),
    marked: cut(start, end),
    after: cut(end, end + contextLength) + (end + contextLength < text.length ? '…' : ''),
  };
}

/** Collects the problems of one file. It keeps only the first few, because there may be millions. */
export class ProblemLog {
  readonly #file: string;
  readonly #kept: Record<Severity, Problem[]> = { error: [], warning: [] };
  readonly #repeats = new Repeats<Problem>();
  #total = 0;

  constructor(file: string) {
    this.#file = printable(file);
  }

  get failed(): boolean {
    return this.#kept.error.length > 0;
  }

  /** Returns undefined, so that a reader can report and give up in one statement. */
  error(spot: Spot | undefined, message: string): undefined {
    this.#add('error', spot, message);
  }

  warn(spot: Spot | undefined, message: string): void {
    this.#add('warning', spot, message);
  }

  /** Reports an error after which the reader cannot go on. */
  fail(spot: Spot | undefined, message: string): Parsed<never> {
    return this.finish<never>(this.error(spot, message));
  }

  /** Errors are chosen before warnings, so that many warnings cannot push an error off the list. */
  finish<T>(value: T | undefined): Parsed<T> {
    const listed = [...this.#kept.error, ...this.#kept.warning]
      .flatMap((problem) => this.#repeats.collapse(problem) ?? [])
      .slice(0, maxProblemsPerFile);
    const problems = listed
      .map(({ problem }) => problem)
      .sort((a, b) => a.line - b.line || a.column - b.column);
    const omitted = this.#total - sum(listed.map(({ count }) => count));
    return { value: this.failed ? undefined : value, problems, omitted };
  }

  #add(severity: Severity, spot: Spot | undefined, message: string): void {
    this.#total++;
    const kept = this.#kept[severity];
    const line = spot?.line.number ?? 1;
    const column = (spot?.start ?? 0) + 1;
    const group = this.#repeats.add(severity + message, line);
    if (group?.isCollapsed) return;
    // Insert in line order, because a reader's second pass can find a problem on an earlier line.
    const index = kept.findLastIndex((other) => other.line <= line) + 1;
    if (index >= maxProblemsPerFile) return;
    const details = { file: this.#file, line, column, severity, message: printable(message) };
    const problem = spot ? { ...details, excerpt: excerptOf(spot) } : details;
    group?.members.push(problem);
    kept.splice(index, 0, problem);
    kept.length = Math.min(kept.length, maxProblemsPerFile);
  }
}

/** The result for a file that cannot be used at all. */
export const refusal = (file: string, message: string): Parsed<never> =>
  new ProblemLog(file).fail(undefined, message);

export const accepted = <T>(value: T): Parsed<T> => ({ value, problems: [], omitted: 0 });

export function mapParsed<T, U>(parsed: Parsed<T>, change: (value: T) => U): Parsed<U> {
  return { ...parsed, value: parsed.value === undefined ? undefined : change(parsed.value) };
}

export function mergeProblems(all: readonly ProblemList[]): ProblemList {
  return {
    problems: all.flatMap(({ problems }) => problems),
    omitted: sum(all.map(({ omitted }) => omitted)),
  };
}

/** Describes a problem in one line, with the file's name but not its folder. */
export function headline({ file, line, column, severity, message }: Problem): string {
  return `${file.split(/[/\\]/).at(-1)}:${line}:${column}: ${severity}: ${message}`;
}

export const firstError = ({ problems }: ProblemList): Problem | undefined =>
  problems.find(({ severity }) => severity === 'error');

/** The headline of the first error, if there is one. */
export function describeFirstError(problemList: ProblemList): string | undefined {
  const error = firstError(problemList);
  return error && headline(error);
}

/** Turns problems into one-line messages, for places that have no room for excerpts. */
export function problemMessages({ problems, omitted }: ProblemList): Message[] {
  return [
    ...problems.map((problem) =>
      say(headline(problem), problem.severity === 'error' ? 'bad' : 'warning'),
    ),
    ...(omitted > 0 ? [say(`and ${pluralise(omitted, 'more problem')}`, 'note')] : []),
  ];
}

/** The contents of a file, with its warnings. `path` is undefined for work that was never saved. */
export type LoadedFile<Value> = ProblemList & {
  readonly value: Value;
  readonly path: string | undefined;
};

/** Tells the file picker how to list and load one kind of file. */
export type FileSource<Value> = {
  /** For example, "an island". */
  readonly noun: string;
  readonly list: () => string[];
  /** Takes a path or a built-in name. With no argument, it loads the default file. */
  readonly load: (named?: string) => LoadedFile<Value | undefined>;
};

export const unsavedFile = <Value>(value: Value): LoadedFile<Value> => ({
  ...accepted(value),
  value,
  path: undefined,
});

export const isUsable = <Value>(file: LoadedFile<Value | undefined>): file is LoadedFile<Value> =>
  file.value !== undefined;
