import { dirname } from 'node:path';
import { say } from '@/core/state/reducer';
import type { Reloader } from '@/system/files/reloading';
import { causeOf } from '@/system/process/exit';
import type { TextGameHost } from '@/text-game/model/conversation';
import { describeToDo } from '../model/author/to-do';
import { describeProof, proveWorld } from '../model/search/prove';
import type { Session, SessionAction } from '../model/session/state';
import { runInSlices } from './slices';
import { loadWorld } from './worlds';

/**
 * With `--watch`, this reloads the world when a file changes. It then tells the author whether the
 * world can be won, what is left to do, and whether its test plans pass.
 */
export const worldReloader = ({ reviewPlans }: TextGameHost): Reloader<Session, SessionAction> => ({
  paths: ({ files }) => files?.paths ?? [],
  reload({ files }) {
    const world = loadWorld(files!.choice, { advice: true });
    return { ...world, action: { type: 'reload', world } };
  },
  reviewedFiles: /\.plan$/i,
  review({ world, files }, report, signal) {
    if (!world.value) return;
    // A missing ending is reported by the to-do list instead.
    if (world.value.story.endings.length === 0) report('ending', undefined);
    else
      runInSlices(
        proveWorld(world.value),
        (proof) => report('ending', describeProof(proof)),
        signal,
      );
    report('to do', describeToDo(world.value));
    reviewPlans?.(dirname(files!.paths[0]!), signal).then(
      (remark) => report('plans', remark),
      (error) => report('plans', say(causeOf(error), 'bad')),
    );
  },
});
