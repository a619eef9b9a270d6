import { accepted, type ProblemList } from './problem';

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
