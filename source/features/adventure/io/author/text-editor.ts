import { spawnSync } from 'node:child_process';
import { basename, resolve } from 'node:path';
import { quote } from '@/core/text/text';
import { shownPath, statOf } from '@/system/files/paths';
import { causeOf, Failure } from '@/system/process/exit';
import { commandWords } from '@/system/process/command-line';

/** Most editors take `+LINE FILE`. These have another way, or none. */
function placeArguments(program: string, path: string, line: number): string[] {
  const name = basename(program)
    .toLowerCase()
    .replace(/\.exe$/, '');
  if (/^(code|code-insiders|codium|cursor)$/.test(name)) return ['--goto', `${path}:${line}`];
  if (/^(subl|zed|hx|helix)$/.test(name)) return [`${path}:${line}`];
  return /^(notepad|notepad\+\+|open|ed)$/.test(name) ? [path] : [`+${line}`, path];
}

/** The program and its arguments. It is never given to a shell. */
export function editorCommand(path: string, line: number, environment = process.env): string[] {
  const editor = environment.VISUAL?.trim() || environment.EDITOR?.trim();
  if (!editor) {
    throw new Failure(
      `No editor is set. Set VISUAL or EDITOR, such as EDITOR=nano, or open ${shownPath(path)} yourself: each save shows here.`,
    );
  }
  const words = statOf(editor)?.isFile() ? [editor] : commandWords(editor);
  if (!words)
    throw new Failure(
      `The editor ${quote(editor)} needs a shell. Name a program and its arguments.`,
    );
  return [...words, ...placeArguments(words[0]!, resolve(path), line)];
}

/** Waits for the editor, which has the terminal meanwhile. */
export function runEditor([program, ...rest]: readonly string[]): void {
  const { error } = spawnSync(program!, rest, { stdio: 'inherit' });
  if (error) throw new Failure(`Cannot start the editor ${quote(program!)}: ${causeOf(error)}.`);
}
