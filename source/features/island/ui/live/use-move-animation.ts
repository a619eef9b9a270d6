import { useEffect, useState } from 'react';
import { framesPerSecond, tickDelay } from '../../model/live/speed';
import type { LiveState } from '../../model/live/state';

const maxFrames = 12;
/** An animation of fewer frames would only flicker, so the animals jump instead. */
const minFrames = 4;

/** The number of frames to animate, if the next round starts after `delay` milliseconds. */
function framesWithin(delay: number): number {
  const frames = Math.min(maxFrames, Math.floor((0.8 * delay * framesPerSecond) / 1000));
  return frames < minFrames ? 1 : frames;
}

/**
 * Animates the step to the next round, and returns its progress from 0 to 1. Jumps are not
 * animated. The state has already changed, so keys never wait for the animation.
 */
export function useMoveAnimation({ timeline: { present }, isPlaying, speed }: LiveState): number {
  const [animation, setAnimation] = useState({ to: present, shown: 1, frames: 1 });
  if (animation.to !== present) {
    const isNextRound =
      present.number === animation.to.number && present.round === animation.to.round + 1;
    const frames = isNextRound ? framesWithin(isPlaying ? tickDelay(speed, false) : Infinity) : 1;
    setAnimation({ to: present, shown: 1, frames });
  }
  const isAnimating = animation.shown < animation.frames;
  useEffect(() => {
    if (!isAnimating) return undefined;
    const nextFrame = (): void =>
      setAnimation((now) => ({ ...now, shown: Math.min(now.frames, now.shown + 1) }));
    const timer = setInterval(nextFrame, Math.floor(1000 / framesPerSecond));
    return () => clearInterval(timer);
  }, [isAnimating]);
  return animation.shown / animation.frames;
}
