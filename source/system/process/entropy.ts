import type { Seed } from '@/core/state/random';

/** Twelve digits at most: short enough to read out. It guards no secret, so this source will do. */
export const randomSeed = (): Seed => String(Math.floor(Math.random() * 1e12));
