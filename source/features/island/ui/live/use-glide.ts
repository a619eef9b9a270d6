import { useEffect, useState } from 'react';
import { framesPerSecond, tickDelay } from '../../model/live/pace';
import type { LiveState } from '../../model/live/state';

const mostFrames = 12;
/** An animation of fewer frames would only flicker, so the animals jump instead. */
const fewestFrames = 4;

/** The number of frames to animate, if the next round starts after `delay` milliseconds. */
function framesWithin(delay: number): number {
  const frames = Math.min(mostFrames, Math.floor((0.8 * delay * framesPerSecond) / 1000));
  return frames < fewestFrames ? 1 : frames;
}

/**
 * Animates the step to the next round, and returns its progress from 0 to 1. Jumps are not
 * animated. The state has already changed, so keys never wait for the animation.
 */
export function useGlide({ timeline: { present }, isPlaying, speed }: LiveState): number {
  const [glide, setGlide] = useState({ to: present, shown: 1, frames: 1 });
  if (glide.to !== present) {
    const isNextRound = present.number === glide.to.number && present.round === glide.to.round + 1;
    const frames = isNextRound ? framesWithin(isPlaying ? tickDelay(speed, false) : Infinity) : 1;
    setGlide({ to: present, shown: 1, frames });
  }
  const isGliding = glide.shown < glide.frames;
  useEffect(() => {
    if (!isGliding) return undefined;
    const nextFrame = (): void =>
      setGlide((now) => ({ ...now, shown: Math.min(now.frames, now.shown + 1) }));
    const timer = setInterval(nextFrame, Math.floor(1000 / framesPerSecond));
    return () => clearInterval(timer);
  }, [isGliding]);
  return glide.shown / glide.frames;
}
