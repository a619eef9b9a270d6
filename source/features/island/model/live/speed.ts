import { clamp } from '@/core/text/numbers';

/** In rounds per second. Playback starts at the slowest, to leave time to read each round. */
const speeds = [0.5, 1, 2, 4, 8, 15, 30, 120, 600];

export const framesPerSecond = 30;

export const startingSpeed = speeds[0]!;

export const nextSpeed = (speed: number, by: number): number =>
  speeds[speeds.indexOf(speed) + by] ?? speed;

export const roundsPerTick = (speed: number): number => Math.ceil(speed / framesPerSecond);

/** Milliseconds until the next tick. To be read, an ending stays as long as 7 rounds, up to 4 s. */
export function tickDelay(speed: number, hasEnded: boolean): number {
  const frame = 1000 / Math.min(speed, framesPerSecond);
  return hasEnded ? clamp(7000 / speed, frame, 4000) : frame;
}
