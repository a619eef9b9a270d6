import { describePace, type Progress } from '../island/batch';
import type { Options } from './flags';

const barWidth = 24;
const secondsBetweenLines = 5;

/** A bar on stderr that redraws itself, or where it cannot, a line every few seconds. */
export function progressBar({ plain }: Options): {
  show: (progress: Progress) => void;
  clear: () => void;
} {
  const { stderr } = process;
  const redraws = stderr.isTTY && !plain && process.env.TERM !== 'dumb';
  let shownAt = 0;
  return {
    show(progress) {
      const filled = '#'.repeat(Math.round((progress.done / progress.total) * barWidth));
      const line = `[${filled.padEnd(barWidth, '-')}] ${describePace(progress).replaceAll(' ·', ',')}`;
      if (redraws) stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      else if (progress.seconds - shownAt < secondsBetweenLines) return;
      else stderr.write(`${line}\n`);
      shownAt = progress.seconds;
    },
    clear() {
      if (redraws && shownAt > 0) stderr.write('\r\x1b[K');
      shownAt = 0;
    },
  };
}
