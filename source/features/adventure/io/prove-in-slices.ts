import { proveWorld, type Proof } from '../model/search/prove';
import type { World } from '../model/world';

const sliceMs = 5;

/**
 * Finds out whether a world can be finished, a few milliseconds at a time so that keys are read in
 * between. The function returned gives up.
 */
export function proveInSlices(world: World, onProof: (proof: Proof) => void): () => void {
  const search = proveWorld(world);
  function work(): void {
    for (const until = performance.now() + sliceMs; performance.now() < until;) {
      const step = search.next();
      if (step.done) return onProof(step.value);
    }
    next = setImmediate(work);
  }
  let next = setImmediate(work);
  return () => clearImmediate(next);
}
