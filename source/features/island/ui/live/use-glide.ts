import { useEffect, useState } from 'react';
import { framesPerSecond, tickDelay } from '../../model/live/pace';
import type { LiveState } from '../../model/live/state';

const mostFrames = 12;
/** A glide of fewer frames would only flicker. */
const fewestFrames = 4;

/** How many frames a round's glide gets, if the next round comes after so many milliseconds. */
function framesWithin(delay: number): number {
  const frames = Math.min(mostFrames, Math.floor((0.8 * delay * framesPerSecond) / 1000));
  return frames < fewestFrames ? 1 : frames;
}

/**
 * How much of the present round has been shown, from 0 to 1. Only a step to the very next round
 * glides. The state has moved on already, so a key never waits, and no timer runs once it is over.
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
