import type { Seed } from '@/core/state/random';

/** Formats a date in local time, as in "2026-12-25 14:03:59". */
export function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

/** A seed has at most twelve digits, so it is easy to copy. It is not a secret. */
export const randomSeed = (): Seed => String(Math.floor(Math.random() * 1e12));
