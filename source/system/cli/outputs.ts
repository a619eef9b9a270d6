import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { kindByName } from '../files/file-kinds';
import { identityOf, statOf } from '../files/paths';
import { kindOfBytes, readEnds } from '../files/read-file';
import { replaceFile, writing } from '../files/write-file';
import { causeOf, Failure } from '../process/exit';
import { flagSpelling, type FlagTable, type Options } from './flags';

/** A file that a flag asks for. `isOwn` tells, from its start, one that an earlier run wrote. */
export type OutputFile = {
  readonly flag: string;
  readonly path: string;
  readonly isOwn: (start: string) => boolean;
};

const foldersAbove = (path: string): string[] =>
  dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];

/** What would be lost by writing this output, if anything would. */
function lossFrom({ path, isOwn }: OutputFile, inputs: ReadonlySet<string>): string | undefined {
  if (inputs.has(identityOf(path))) return 'one of the files to read';
  const size = statOf(path)?.size;
  if (!size) return undefined;
  const { start } = readEnds(path, size);
  if (isOwn(new TextDecoder().decode(start))) return undefined;
  // A command also reads files that it finds for itself: in a folder, or named by another file.
  const folders = [resolve(path), realpathSync(path)].flatMap(foldersAbove);
  if (folders.some((folder) => inputs.has(identityOf(folder)))) return 'one of the files to read';
  return (kindByName(path) ?? kindOfBytes(start))?.noun;
}

/** Refuses, before any work, an output that would destroy an input or another output. */
export function checkOutputs(
  flags: FlagTable,
  options: Options,
  more: readonly OutputFile[] = [],
): void {
  const inputs = new Set(options.paths.map(identityOf));
  const outputs = [...more];
  for (const [flag, value] of Object.entries(options)) {
    const { reads, writes } = flags[flag] ?? {};
    if (typeof value !== 'string') continue;
    for (const path of reads?.(value) ?? []) inputs.add(identityOf(path));
    if (writes) outputs.push({ flag, path: value, isOwn: (start) => writes.test(start) });
  }
  const writers = new Map<string, string>();
  // A device or a pipe holds nothing to lose.
  for (const output of outputs.filter(({ path }) => statOf(path)?.isFile() !== false)) {
    const [flag, identity] = [flagSpelling(output.flag), identityOf(output.path)];
    const other = writers.get(identity);
    if (other) throw new Failure(`${other} and ${flag} would both write ${output.path}.`);
    writers.set(identity, flag);
    const loss = writing(output.path, () => lossFrom(output, inputs));
    if (loss) throw new Failure(`${output.path} is ${loss}, so ${flag} will not write over it.`);
  }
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
