// Splits a command that the user has typed, such as the value of --program or EDITOR.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { split } from 'shlex';
import { quote } from '@/core/text/text';
import { Failure } from './exit';

/** On Windows a backslash is part of a path, so it is doubled to keep shlex from removing it. */
function inPosixForm(command: string, platform: NodeJS.Platform): string {
  if (platform !== 'win32') return command;
  const escape = (part: string): string => (part[0] === "'" ? part : part.replaceAll('\\', '\\\\'));
  return command.replace(/'[^']*'|"[^"]*"|\\/g, escape);
}

/** Escapes and double quotes are matched too, because an apostrophe in them is only a letter. */
const withoutSingleQuoted = (command: string): string =>
  command.replace(/'[^']*'|"(\\.|[^"\\])*"|\\./g, (part) => (part[0] === "'" ? "''" : part));

export function splitCommand(command: string, platform = process.platform): string[] {
  try {
    return split(inPosixForm(command, platform));
  } catch {
    throw new Failure(
      `The command ${quote(command)} has a quote that is never closed, or ends in a backslash.`,
    );
  }
}

/** The words of a command, or undefined if only a shell can run it: `javac *.java`, `a && b`. */
export function splitUnlessShellNeeded(
  command: string,
  platform = process.platform,
): string[] | undefined {
  const words = splitCommand(command, platform);
  if (!words[0]) throw new Failure('The command names no program.');
  const shellSyntax = platform === 'win32' ? /[|&<>%]/ : /[|&;<>$`*?~\n]|^\s*(\w+=|\()/;
  return shellSyntax.test(withoutSingleQuoted(inPosixForm(command, platform))) ? undefined : words;
}

export function isOnPath(program: string): boolean {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}
