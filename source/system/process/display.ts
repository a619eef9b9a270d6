import { fstatSync } from 'node:fs';
import type { WriteStream } from 'node:tty';

/** No colour, 16 colours, 256, or any. */
export type Colours = 'none' | 'basic' | 'rich' | 'true';

export type Background = 'dark' | 'light' | 'unknown';

/** Node knows none of these by name, and takes every `screen` for one of 16 colours. */
const trueColourTerms = /^(alacritty|foot|wezterm|contour|rio|xterm-(kitty|ghostty))|-direct/;

export function coloursOf(stream: WriteStream, environment = process.env): Colours {
  const { NO_COLOR, TERM = '', COLORTERM = '' } = environment;
  if (!stream.isTTY || NO_COLOR || TERM === 'dumb') return 'none';
  if (/^(truecolor|24bit)$/.test(COLORTERM) || trueColourTerms.test(TERM)) return 'true';
  if (TERM.includes('256')) return 'rich';
  // Node takes CI for a log without colour, and an empty NO_COLOR for a set one.
  const env = { ...environment };
  delete env.CI;
  delete env.NO_COLOR;
  const depth = stream.getColorDepth(env);
  return depth >= 8 ? 'rich' : depth >= 4 ? 'basic' : 'none';
}

/** As some terminals announce it: the last number of COLORFGBG is the background's, of 16. */
export function announcedBackground(): Background {
  const number = /;(\d+)$/.exec(process.env.COLORFGBG ?? '')?.[1];
  if (number === undefined) return 'unknown';
  return Number(number) === 7 || Number(number) > 8 ? 'light' : 'dark';
}

/** With no locale set at all, as on Windows, the terminal is trusted. */
export function lacksUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? !/utf-?8/i.test(locale) : false;
}

/** Says so where a person is typing and the full screen still cannot be had. */
export function wantsFullScreen({ plain }: { readonly plain?: true }): boolean {
  if (plain) return false;
  if (isTypedInGitBash()) process.stderr.write(`${gitBashHint}\n`);
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

const gitBashHint =
  'This Git Bash window gives programs no terminal, so there is no full screen. For that, put "winpty" before the command, or use Windows Terminal.';

/** Git Bash's own window joins a program to pipes, so a person typing there looks like a script. */
export function isTypedInGitBash({ platform, env, stdin, stderr } = process): boolean {
  if (platform !== 'win32' || env.TERM_PROGRAM !== 'mintty') return false;
  // Where the window does give a terminal, a pipe is a real one.
  return !stdin.isTTY && !stderr.isTTY && !fstatSync(stdin.fd).isFile();
}
