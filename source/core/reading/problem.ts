import { type Message, say } from '../state/reducer';
import { sum } from '../text/numbers';
import { counted, printable } from '../text/text';
import { Repeats } from './repeats';
import type { Spot } from './source';

export type Severity = 'error' | 'warning';

export type Problem = {
  readonly file: string;
  /** From 1. A fault of the whole file stands at line 1, column 1, and has no excerpt. */
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly message: string;
  /** The offending line, in three parts, cut to a length that can be shown. */
  readonly excerpt?: { readonly before: string; readonly fault: string; readonly after: string };
};

export type ProblemList = {
  readonly problems: readonly Problem[];
  /** How many more problems there were than are listed. */
  readonly omitted: number;
};

/** What every reader returns. There is a value exactly when none of the problems is an error. */
export type Parsed<T> = ProblemList & { readonly value: T | undefined };

const listedPerFile = 20;
const context = 36;

function excerptOf({ line: { text }, start, length }: Spot): Problem['excerpt'] {
  const end = start + Math.min(length, 2 * context);
  const cut = (from: number, to: number): string =>
    text.slice(Math.max(0, from), to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '');
  return {
    before: (start > context ? '…' : '') + cut(start - context, start),
    fault: cut(start, end),
    after: cut(end, end + context) + (end + context < text.length ? '…' : ''),
  };
}

/** Gathers the problems of one file as a reader meets them, in bounded memory. */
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

  /** Errors are listed before warnings, so that the limit never hides one behind warnings. */
  finish<T>(value: T | undefined): Parsed<T> {
    const listed = [...this.#kept.error, ...this.#kept.warning]
      .flatMap((problem) => this.#repeats.fold(problem) ?? [])
      .slice(0, listedPerFile);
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
    const kind = this.#repeats.note(severity + message, line);
    if (kind?.isFolded) return;
    // A later pass can find a fault on an earlier line, which pushes the last one off the list.
    const place = kept.findLastIndex((other) => other.line <= line) + 1;
    if (place >= listedPerFile) return;
    const problem = { file: this.#file, line, column, severity, message: printable(message) };
    const shown = spot ? { ...problem, excerpt: excerptOf(spot) } : problem;
    kind?.members.push(shown);
    kept.splice(place, 0, shown);
    kept.length = Math.min(kept.length, listedPerFile);
  }
}

/** The result for a file that cannot be used at all. */
export function refusal(file: string, message: string): Parsed<never> {
  const log = new ProblemLog(file);
  log.error(undefined, message);
  return log.finish<never>(undefined);
}

export const accepted = <T>(value: T): Parsed<T> => ({ value, problems: [], omitted: 0 });

export function mapParsed<T, U>(parsed: Parsed<T>, change: (value: T) => U): Parsed<U> {
  return { ...parsed, value: parsed.value === undefined ? undefined : change(parsed.value) };
}

export function mergeProblems(all: readonly ProblemList[]): ProblemList {
  return {
    problems: all.flatMap(({ problems }) => problems),
    omitted: all.reduce((total, { omitted }) => total + omitted, 0),
  };
}

function headline({ file, line, column, severity, message }: Problem): string {
  return `${file.split(/[/\\]/).at(-1)}:${line}:${column}: ${severity}: ${message}`;
}

/** Problems as lines of a story or a notice, where there is no room for excerpts. */
export function tellProblems({ problems, omitted }: ProblemList): Message[] {
  return [
    ...problems.map((problem) =>
      say(headline(problem), problem.severity === 'error' ? 'bad' : 'warning'),
    ),
    ...(omitted > 0 ? [say(`and ${counted(omitted, 'more problem')}`, 'note')] : []),
  ];
}

/** What was read from a file, with its reader's warnings. Work not yet saved has no path. */
export type LoadedFile<Value> = ProblemList & {
  readonly value: Value;
  readonly path: string | undefined;
};

/** The files of one kind that a screen can open. */
export type FileSource<Value> = {
  /** "an island" */
  readonly noun: string;
  /** What the picker offers. */
  readonly list: () => string[];
  /** Takes a path or a built-in name. Without one, it loads the usual file. */
  readonly load: (named?: string) => LoadedFile<Value | undefined>;
};

export const unsavedFile = <Value>(value: Value): LoadedFile<Value> => ({
  ...accepted(value),
  value,
  path: undefined,
});

export const isUsable = <Value>(file: LoadedFile<Value | undefined>): file is LoadedFile<Value> =>
  file.value !== undefined;
