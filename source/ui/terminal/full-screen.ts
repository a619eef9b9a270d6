// Switches the terminal into full-screen mode and back, and asks it for its background colour.
import { closeSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Background } from '@/system/process/display';

// Switch to the alternate screen, hide the cursor, turn off wrapping and turn on bracketed paste.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Report clicks and drags, in the SGR format, which also works past column 223.
const trackMouse = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
// Undo all of the above. Synchronised output is ended first, because a signal may have interrupted
// a frame.
const leave =
  '\x1b[?2026l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

let isActive = false;

export function enterFullScreen(usesMouse: boolean): void {
  isActive = true;
  // Node does nothing if it believes that raw mode is already on, but the shell turns it off while
  // the program is suspended. Turning it off first forces the change.
  process.stdin.setRawMode(false).setRawMode(true);
  process.stdout.write(enter + (usesMouse ? trackMouse : ''));
}

export const isFullScreen = (): boolean => isActive;

/** Restores the terminal. It is safe to call this twice, and from an exit handler. */
export function leaveFullScreen(): void {
  if (!isActive) return;
  isActive = false;
  try {
    writeSync(process.stdout.fd, leave);
    process.stdin.setRawMode(false);
  } catch {
    // After a hang-up there is no terminal to restore.
  }
}

/**
 * Closes the standard streams if their terminal has gone. Otherwise Node aborts at exit, when it
 * fails to reset that terminal.
 */
export function closeLostTerminal(): void {
  if (isatty(process.stdin.fd)) return;
  for (const stream of [process.stdin, process.stdout, process.stderr]) {
    if (stream.isTTY) closeSync(stream.fd);
  }
}

/**
 * The device attributes query. Some terminals display a query that they do not understand, so the
 * background colour is requested only after a terminal has answered this one.
 */
export const identityQuery = '\x1b[c';

export const backgroundQuery = '\x1b]11;?\x1b\\';

export const isIdentity = (answer: string): boolean => /^\[\?[\d;]*c$/.test(answer);

/** Reads the reply to the background query, and classifies the colour by its luminance. */
export function parseBackground(answer: string): Background | undefined {
  const channels = /^\]11;rgba?:(\w+)\/(\w+)\/(\w+)/.exec(answer)?.slice(1);
  if (!channels) return undefined;
  const [red = 0, green = 0, blue = 0] = channels.map(
    (digits) => parseInt(digits, 16) / (16 ** digits.length - 1),
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.5 ? 'light' : 'dark';
}
