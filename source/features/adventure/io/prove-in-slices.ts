import { judge, type Verdict } from '../model/search/prove';
import type { World } from '../model/world';

const sliceMs = 5;

/**
 * Finds out whether a world can be finished, a few milliseconds at a time so that keys are read in
 * between. The function returned gives up.
 */
export function judgeInSlices(world: World, onVerdict: (verdict: Verdict) => void): () => void {
  const search = judge(world);
  function work(): void {
    for (const until = performance.now() + sliceMs; performance.now() < until;) {
      const step = search.next();
      if (step.done) return onVerdict(step.value);
    }
    next = setImmediate(work);
  }
  let next = setImmediate(work);
  return () => clearImmediate(next);
}
