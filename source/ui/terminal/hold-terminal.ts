import { closeSync, writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { Background } from '@/system/process/display';

// The alternate screen, with the cursor hidden, long rows cut instead of wrapped, and pastes marked.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
// Clicks, then drags too, reported in the form that reaches past column 223.
const trackMouse = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
// A signal can cut a frame short, and the terminal would then go on holding back its picture.
const leave =
  '\x1b[?2026l\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

let isHeld = false;

export function takeTerminal(usesMouse: boolean): void {
  isHeld = true;
  // Node skips a mode that it believes is set, but a shell resets it while the program is stopped.
  process.stdin.setRawMode(false).setRawMode(true);
  process.stdout.write(enter + (usesMouse ? trackMouse : ''));
}

export const holdsTerminal = (): boolean => isHeld;

/** Safe to call twice, and from an exit handler. */
export function giveTerminalBack(): void {
  if (!isHeld) return;
  isHeld = false;
  try {
    writeSync(process.stdout.fd, leave);
    process.stdin.setRawMode(false);
  } catch {
    // After a hang-up there is no terminal left to mend.
  }
}

/** Node aborts on its way out if it cannot reset a terminal, unless that has been closed. */
export function forgetLostTerminal(): void {
  if (isatty(process.stdin.fd)) return;
  for (const stream of [process.stdin, process.stdout, process.stderr]) {
    if (stream.isTTY) closeSync(stream.fd);
  }
}

/**
 * Some terminals print a query that they do not know, so this one, which all know, is sent first.
 */
export const askIdentity = '\x1b[c';

export const askBackground = '\x1b]11;?\x1b\\';

export const isIdentity = (answer: string): boolean => /^\[\?[\d;]*c$/.test(answer);

export function backgroundIn(answer: string): Background | undefined {
  const channels = /^\]11;rgba?:(\w+)\/(\w+)\/(\w+)/.exec(answer)?.slice(1);
  if (!channels) return undefined;
  const [red = 0, green = 0, blue = 0] = channels.map(
    (digits) => parseInt(digits, 16) / (16 ** digits.length - 1),
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.5 ? 'light' : 'dark';
}
