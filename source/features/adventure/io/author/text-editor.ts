// Opens a world's file in the author's own text editor, for `/edit`.
import { basename, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { quote } from '@/core/text/text';
import { displayPath, statOf } from '@/system/files/paths';
import { causeOf, Failure } from '@/system/process/exit';
import { splitUnlessShellNeeded } from '@/system/process/command-line';

/** Most editors take `+LINE FILE`. The ones named here use another form, or cannot go to a line. */
function fileArguments(program: string, path: string, line: number): string[] {
  const name = basename(program)
    .toLowerCase()
    .replace(/\.(exe|cmd|bat)$/, '');
  if (/^(code|code-insiders|codium|cursor)$/.test(name)) return ['--goto', `${path}:${line}`];
  if (/^(subl|zed|hx|helix)$/.test(name)) return [`${path}:${line}`];
  return /^(notepad|notepad\+\+|open|ed)$/.test(name) ? [path] : [`+${line}`, path];
}

/** Returns the program and its arguments. No shell is used, so a path cannot act as a command. */
export function editorCommand(path: string, line: number, environment = process.env): string[] {
  const editor = environment.VISUAL?.trim() || environment.EDITOR?.trim();
  if (!editor) {
    throw new Failure(
      `No editor is set. Set VISUAL or EDITOR, such as EDITOR=nano, or open ${displayPath(path)} yourself. The game reloads it whenever you save.`,
    );
  }
  const words = statOf(editor)?.isFile() ? [editor] : splitUnlessShellNeeded(editor);
  if (!words)
    throw new Failure(
      `The editor ${quote(editor)} needs a shell. Name a program and its arguments.`,
    );
  return [...words, ...fileArguments(words[0]!, resolve(path), line)];
}

/** Gives the terminal to the editor, and waits until it exits. */
export function runEditor([program, ...args]: readonly string[]): void {
  const { error } = spawn.sync(program!, args, { stdio: 'inherit' });
  if (error) throw new Failure(`Cannot start the editor ${quote(program!)}: ${causeOf(error)}.`);
}
