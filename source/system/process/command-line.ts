import { join } from 'node:path';
import { split } from 'shlex';
import { quote } from '@/core/text/text';
import { statOf } from '../files/paths';
import { Failure } from './exit';

export function wordsInCommand(command: string, platform = process.platform): string[] {
  try {
    // On Windows a backslash is part of a path, and escapes nothing.
    const escaped = command.replace(/'[^']*'|\\/g, (found) => (found === '\\' ? '\\\\' : found));
    return split(platform === 'win32' ? escaped : command);
  } catch {
    throw new Failure(
      `The command ${quote(command)} has a quote that is never closed, or ends in a backslash.`,
    );
  }
}

/** The words of a command, or undefined if only a shell can run it: `javac *.java`, `a && b`. */
export function commandWords(command: string, platform = process.platform): string[] | undefined {
  const words = wordsInCommand(command, platform);
  if (!words[0]) throw new Failure('The command names no program.');
  const shellSyntax =
    platform === 'win32' ? /[|&<>%]|^\S+\.(bat|cmd)\b/i : /[|&;<>$`*?~\n]|^\s*(\w+=|\()/;
  return shellSyntax.test(command.replace(/'[^']*'/g, "''")) ? undefined : words;
}

/** A file in the folder is the program even without `./`, but a folder called java is not. */
export const programIn = (folder: string, word: string): string =>
  statOf(join(folder, word))?.isFile() ? join(folder, word) : word;
