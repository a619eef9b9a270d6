// Works out what the terminal can show.
import { fstatSync } from 'node:fs';
import type { WriteStream } from 'node:tty';

/** These mean no colour, 16 colours, 256 colours and 24-bit colour. */
export type Colours = 'none' | 'basic' | 'rich' | 'true';

export type Background = 'dark' | 'light' | 'unknown';

/** These terminals have 24-bit colour, but Node's `getColorDepth` does not know their names. */
const trueColourTerms = /^(alacritty|foot|wezterm|contour|rio|xterm-(kitty|ghostty))|-direct/;

export function colourSupportOf(stream: WriteStream, environment = process.env): Colours {
  const { NO_COLOR, TERM = '', COLORTERM = '' } = environment;
  if (!stream.isTTY || NO_COLOR || TERM === 'dumb') return 'none';
  if (/^(truecolor|24bit)$/.test(COLORTERM) || trueColourTerms.test(TERM)) return 'true';
  // Node reports 16 colours even for `screen-256color`.
  if (TERM.includes('256')) return 'rich';
  // Node turns colour off if CI is set or NO_COLOR is empty, even in a real terminal.
  const env = { ...environment };
  delete env.CI;
  delete env.NO_COLOR;
  const depth = stream.getColorDepth(env);
  return depth >= 8 ? 'rich' : depth >= 4 ? 'basic' : 'none';
}

/** Some terminals set COLORFGBG, whose last number is the background colour, from 0 to 15. */
export function backgroundFromEnvironment(): Background {
  const number = /;(\d+)$/.exec(process.env.COLORFGBG ?? '')?.[1];
  if (number === undefined) return 'unknown';
  // Colour 7 is light grey, 8 is dark grey, and 9 to 15 are the bright colours.
  return Number(number) === 7 || Number(number) > 8 ? 'light' : 'dark';
}

/** If no locale is set, as on Windows, the terminal is assumed to support Unicode. */
export function lacksUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? !/utf-?8/i.test(locale) : false;
}

/** Decides between the full screen and plain mode. In Git Bash it also prints a hint. */
export function wantsFullScreen({ plain }: { readonly plain?: true }): boolean {
  // A screen reader cannot follow a screen that is redrawn in place. Ink reads the same variable.
  if (plain || process.env.INK_SCREEN_READER === 'true') return false;
  if (isTypedInGitBash()) {
    process.stderr.write(
      'This Git Bash window gives programs no terminal, so there is no full screen. For that, put "winpty" before the command, or use Windows Terminal.\n',
    );
  }
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Git Bash's window connects a program to pipes, so a person typing there looks like a script. */
export function isTypedInGitBash({ platform, env, stdin, stderr } = process): boolean {
  if (platform !== 'win32' || env.TERM_PROGRAM !== 'mintty') return false;
  // Newer versions do provide a terminal. If stderr is one, a pipe on stdin is a real pipe.
  return !stdin.isTTY && !stderr.isTTY && !fstatSync(stdin.fd).isFile();
}
