import { statOf } from '../files/paths';
import { replaceFile } from '../files/write-file';
import { causeOf, Failure } from '../process/exit';

/** Refuses to write a table over a file that the command was given to read. */
export function checkOutputs(
  outputs: readonly (string | undefined)[],
  inputs: readonly string[],
): void {
  const identity = (path: string): string | undefined => {
    const stats = statOf(path);
    return stats && `${stats.dev} ${stats.ino}`;
  };
  const read = new Set(inputs.flatMap((path) => identity(path) ?? []));
  const clash = outputs.find((path) => path !== undefined && read.has(identity(path) ?? ''));
  if (clash) throw new Failure(`${clash} is one of the files to read, so it will not be written.`);
}

/** Writes a file that a flag asked for. A failure is told, and leaves the report to be shown. */
export function writeOutput(path: string | undefined, text: () => string): boolean {
  try {
    if (path !== undefined) replaceFile(path, text());
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    process.stderr.write(`mice-tui: ${causeOf(error)}\n`);
    return false;
  }
}
