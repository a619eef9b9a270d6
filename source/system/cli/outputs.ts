// Checks and writes the files that flags such as --csv and --junit ask for.
import { decodeText } from '@/core/reading/decode';
import { printable } from '@/core/text/text';
import { identityOf, statOf } from '../files/paths';
import { readEnds } from '../files/read-file';
import { replaceFile, withWriteErrors } from '../files/write-file';
import { Failure } from '../process/exit';
import { flagSpelling, type FlagTable, type Options } from './flags';

export type OutputFile = {
  readonly flag: string;
  readonly path: string;
  /** Whether a file that starts with this text is the output of an earlier run. */
  readonly isOwn: (start: string) => boolean;
};

/** Whether the file has contents that do not look like the output of an earlier run. */
export function holdsOtherWork({ path, isOwn }: Pick<OutputFile, 'path' | 'isOwn'>): boolean {
  const size = statOf(path)?.size;
  if (!size) return false;
  const { start } = withWriteErrors(path, () => readEnds(path, size));
  // Always decode as UTF-8. A sample that ends inside a character would look like Windows-1252.
  return !isOwn(decodeText(start, true));
}

/** Refuses, before any work is done, an output that would destroy an input or any other file. */
export function checkOutputs(
  flags: FlagTable,
  options: Options,
  extraOutputs: readonly OutputFile[] = [],
): void {
  const outputs = Object.entries(options).flatMap(([flag, path]): OutputFile[] => {
    const pattern = flags[flag]?.outputPattern;
    if (!pattern || typeof path !== 'string') return [];
    return [{ flag, path, isOwn: (start) => pattern.test(start) }];
  });
  const inputs = new Set(options.paths.map(identityOf));
  const flagsByFile = new Map<string, string>();
  for (const output of [...extraOutputs, ...outputs]) {
    const { path } = output;
    // A device or a pipe holds nothing that could be lost.
    if (statOf(path)?.isFile() === false) continue;
    const [flag, identity] = [flagSpelling(output.flag), identityOf(path)];
    const other = flagsByFile.get(identity);
    if (other) throw new Failure(`${other} and ${flag} would both write ${path}.`);
    flagsByFile.set(identity, flag);
    if (inputs.has(identity)) {
      throw new Failure(`${path} is one of the files to read, so ${flag} will not write over it.`);
    }
    if (holdsOtherWork(output)) {
      throw new Failure(
        `${path} does not look like a file that ${flag} wrote, so it will not be overwritten. Move it, or give another name.`,
      );
    }
  }
}

export function printNotice(message: string): void {
  process.stderr.write(`mice-tui: ${printable(message)}\n`);
}

/** Reports a failure to write and returns false, so that the command can still show its results. */
export function tryWriting(path: string | undefined, write: (path: string) => void): boolean {
  try {
    if (path !== undefined) write(path);
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    printNotice(error.message);
    return false;
  }
}

/** Replaces the file, if its flag was given. Returns false if that fails. */
export const writeOutput = (path: string | undefined, text: () => string): boolean =>
  tryWriting(path, (file) => replaceFile(file, text()));
