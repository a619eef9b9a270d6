import type { WriteStream } from 'node:tty';

export type Colours = 'none' | 'basic' | 'rich';

export const hasFullScreen = (): boolean =>
  process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';

export function coloursOf(stream: WriteStream): Colours {
  if (!stream.isTTY || process.env.NO_COLOR) return 'none';
  // Node takes CI for a log without colour, and an empty NO_COLOR for a set one.
  const env = { ...process.env };
  delete env.CI;
  delete env.NO_COLOR;
  const depth = stream.getColorDepth(env);
  return depth >= 8 ? 'rich' : depth >= 4 ? 'basic' : 'none';
}

/** With no locale set at all, as on Windows, the terminal is trusted. */
export function lacksUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return locale ? !/utf-?8/i.test(locale) : false;
}
