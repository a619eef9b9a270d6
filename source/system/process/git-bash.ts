import { fstatSync } from 'node:fs';

export const gitBashHint =
  'This Git Bash window gives programs no terminal, so there is no full screen. For that, put "winpty" before the command, or use Windows Terminal.';

/** Git Bash's own window joins a program to pipes, so a person typing there looks like a script. */
export function isTypedInGitBash({ platform, env, stdin, stderr } = process): boolean {
  if (platform !== 'win32' || env.TERM_PROGRAM !== 'mintty') return false;
  // Where the window does give a terminal, a pipe is a real one.
  return !stdin.isTTY && !stderr.isTTY && !fstatSync(stdin.fd).isFile();
}
