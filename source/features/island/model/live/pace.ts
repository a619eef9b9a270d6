import { clamp } from '@/core/text/numbers';

/** Rounds a second. */
const speeds = [1, 2, 4, 8, 15, 30, 120, 600];

const framesPerSecond = 30;

export const startingSpeed = 8;

export const changedSpeed = (speed: number, by: number): number =>
  speeds[speeds.indexOf(speed) + by] ?? speed;

export const roundsPerTick = (speed: number): number => Math.ceil(speed / framesPerSecond);

/** Milliseconds until the next tick. An ending is held for some rounds' time. */
export function tickDelay(speed: number, hasEnded: boolean): number {
  const frame = 1000 / Math.min(speed, framesPerSecond);
  return hasEnded ? clamp(7000 / speed, frame, 1500) : frame;
}
