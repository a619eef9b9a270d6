import { writeSync } from 'node:fs';

// The alternate screen, with the cursor hidden and long rows cut instead of wrapped.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const leave = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

let isHeld = false;

export function takeTerminal(): void {
  isHeld = true;
  process.stdin.setRawMode(true);
  process.stdout.write(enter);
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
