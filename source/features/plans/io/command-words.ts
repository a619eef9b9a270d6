import { delimiter, resolve } from 'node:path';
import { split } from 'shlex';
import { worldFiles } from '@/features/adventure/io/file-kinds';
import { houseFile } from '@/features/coffee/io/houses';
import { statOf } from '@/system/files/paths';
import { Failure } from '@/system/process/exit';

/** These mean the plan's own files, even if the folder here has others of the same name. */
const supplied = [houseFile, ...Object.values(worldFiles)];

/** Also a list of paths, such as Java's class path `out:lib/*`. */
function madeAbsolute(word: string): string {
  if (supplied.includes(word)) return word;
  if (statOf(word)) return resolve(word);
  const parts = word.split(delimiter);
  const exists = (part: string): boolean => statOf(part.replace(/(?<=[/\\])\*$/, '')) !== undefined;
  return parts.some(exists)
    ? parts.map((part) => (exists(part) ? resolve(part) : part)).join(delimiter)
    : word;
}

/** The words of a command, fit to be run in another folder. */
export function commandWords(command: string, platform = process.platform): string[] {
  let words: string[];
  try {
    // On Windows a backslash is part of a path, and escapes nothing.
    const escaped = command.replace(/'[^']*'|\\/g, (found) => (found === '\\' ? '\\\\' : found));
    words = split(platform === 'win32' ? escaped : command);
  } catch {
    throw new Failure('--program has a quote that is never closed, or ends in a backslash.');
  }
  const [program, ...rest] = words;
  if (!program) throw new Failure('--program names no program.');
  // A folder here called java or python is not the program of that name.
  return [statOf(program)?.isFile() ? resolve(program) : program, ...rest.map(madeAbsolute)];
}
