/** "2026-12-25 14:03:59" in local time. */
export function localTime(date: Date): string {
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

import type { Seed } from '@/core/state/random';

/** Twelve digits at most, so that it can be read out. It is no secret, so Math.random will do. */
export const randomSeed = (): Seed => String(Math.floor(Math.random() * 1e12));
