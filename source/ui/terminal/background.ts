import type { Background } from '@/system/process/display';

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
