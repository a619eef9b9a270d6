import type { Options } from './flags';

const barWidth = 24;
/** Work that ends sooner than this needs no bar. */
const secondsBeforeBar = 0.1;
const secondsBetweenLines = 5;

export type ProgressBar = {
  /** `share` is the part of the work that is done, from 0 to 1. */
  readonly show: (share: number, text: string) => void;
  readonly clear: () => void;
};

/** Shows progress on stderr: a bar that redraws itself on a terminal, or else a line every few seconds. */
export function progressBar({ plain }: Options): ProgressBar {
  const { stderr } = process;
  const canRedraw = stderr.isTTY && !plain && process.env.TERM !== 'dumb';
  const startedAt = performance.now();
  let shownAt = 0;
  return {
    show(share, text) {
      const seconds = (performance.now() - startedAt) / 1000;
      if (canRedraw ? seconds < secondsBeforeBar : seconds - shownAt < secondsBetweenLines) return;
      const filled = '#'.repeat(Math.round(share * barWidth));
      const line = `[${filled.padEnd(barWidth, '-')}] ${text.replaceAll(' ·', ',')}`;
      // A line that wraps cannot be redrawn with a carriage return, so it is cut to fit.
      const fitted = line.slice(0, (stderr.columns || 80) - 1);
      stderr.write(canRedraw ? `\r${fitted}\x1b[K` : `${line}\n`);
      shownAt = seconds;
    },
    clear() {
      if (canRedraw && shownAt > 0) stderr.write('\r\x1b[K');
      shownAt = 0;
    },
  };
}
