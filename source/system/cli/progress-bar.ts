import type { Options } from './flags';

const barWidth = 24;
/** Work that ends sooner than this needs no bar. */
const quietSeconds = 0.1;
const secondsBetweenLines = 5;

/** A bar on stderr that redraws itself, or where it cannot, a line every few seconds. */
export function progressBar({ plain }: Options): {
  show: (share: number, text: string) => void;
  clear: () => void;
} {
  const { stderr } = process;
  const redraws = stderr.isTTY && !plain && process.env.TERM !== 'dumb';
  const began = performance.now();
  let shownAt = 0;
  return {
    show(share, text) {
      const seconds = (performance.now() - began) / 1000;
      const filled = '#'.repeat(Math.round(share * barWidth));
      const line = `[${filled.padEnd(barWidth, '-')}] ${text.replaceAll(' ·', ',')}`;
      if (redraws ? seconds < quietSeconds : seconds - shownAt < secondsBetweenLines) return;
      stderr.write(redraws ? `\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
      shownAt = seconds;
    },
    clear() {
      if (redraws && shownAt > 0) stderr.write('\r\x1b[K');
      shownAt = 0;
    },
  };
}
