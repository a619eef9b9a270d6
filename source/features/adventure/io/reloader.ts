import { dirname } from 'node:path';
import { say } from '@/core/state/reducer';
import type { Reloader } from '@/system/files/reloading';
import { causeOf } from '@/system/process/exit';
import type { TextGameHost } from '@/text-game/model/conversation';
import { describeProof, type Proof, proveWorld } from '../model/search/prove';
import type { Session, SessionAction } from '../model/session/state';
import type { World } from '../model/world';
import { loadWorld } from './worlds';

const sliceMilliseconds = 5;

/** Proves a world a few milliseconds at a time, so that keys are read in between. */
export function proveInSlices(
  world: World,
  onProof: (proof: Proof) => void,
  signal?: AbortSignal,
): void {
  const search = proveWorld(world);
  function work(): void {
    if (signal?.aborted) return;
    for (const until = performance.now() + sliceMilliseconds; performance.now() < until;) {
      const step = search.next();
      if (step.done) return onProof(step.value);
    }
    setImmediate(work);
  }
  setImmediate(work);
}

/** How the adventure follows its files under `--watch`. */
export const worldReloader = ({ reviewPlans }: TextGameHost): Reloader<Session, SessionAction> => ({
  paths: ({ files }) => files?.paths ?? [],
  reload({ files }) {
    const world = loadWorld(files!.choice, { advice: true });
    return { ...world, action: { type: 'reload', world } };
  },
  reviewedFiles: /\.plan$/i,
  review({ world, files }, tell, signal) {
    if (!world.value) return;
    proveInSlices(world.value, (proof) => tell('ending', describeProof(proof)), signal);
    reviewPlans?.(dirname(files!.paths[0]!), signal).then(
      (remark) => tell('plans', remark),
      (error) => tell('plans', say(causeOf(error), 'bad')),
    );
  },
});
