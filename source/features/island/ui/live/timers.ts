import { useEffect, useState } from 'react';
import type { Store } from '@/core/state/store';
import { useIsOnTop } from '@/ui/input/layer';
import { framesPerSecond, tickDelay } from '../../model/live/speed';

const maxFrames = 12;
/** An animation of fewer frames would only flicker, so the animals jump instead. */
const minFrames = 4;

/** The number of frames that fit in 80% of `delay`, the milliseconds until the next round. */
function framesWithin(delay: number): number {
  const frames = Math.min(maxFrames, Math.floor((0.8 * delay * framesPerSecond) / 1000));
  return frames < minFrames ? 1 : frames;
}

/**
 * Animates a change of `present`, and returns its progress from 0 to 1. `framesFrom` says how many
 * frames that takes. The state has already changed, so keys never wait for the animation.
 */
export function useAnimation<State>(present: State, framesFrom: (before: State) => number): number {
  const [animation, setAnimation] = useState({ to: present, shown: 1, frames: 1 });
  if (animation.to !== present) {
    setAnimation({ to: present, shown: 1, frames: framesFrom(animation.to) });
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

/** A round of one mouse or of a crowd. `number` says which mouse, so a crowd has none. */
type Round = { readonly number?: number; readonly round: number };

/** Animates the step to the next round at the speed of the playback. Jumps are not animated. */
export function useMoveAnimation(present: Round, isPlaying: boolean, speed: number): number {
  return useAnimation(present, (before) => {
    const isNextRound = present.number === before.number && present.round === before.round + 1;
    return isNextRound ? framesWithin(isPlaying ? tickDelay(speed, false) : Infinity) : 1;
  });
}

/** Sends a tick every `delay` milliseconds, if there is a delay and nothing covers the screen. */
export function useTicks(store: Store<unknown, { type: 'tick' }>, delay: number | undefined): void {
  const isOnTop = useIsOnTop();
  useEffect(() => {
    if (delay === undefined || !isOnTop) return undefined;
    const timer = setInterval(() => store.dispatch({ type: 'tick' }), delay);
    return () => clearInterval(timer);
  }, [delay, isOnTop, store]);
}
