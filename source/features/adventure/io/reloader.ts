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
    // The list of what is left to do speaks of a missing ending.
    const hasEnding = world.value.story.endings.length > 0;
    if (hasEnding)
      runInSlices(proveWorld(world.value), (proof) => tell('ending', describeProof(proof)), signal);
    else tell('ending', undefined);
    tell('to do', describeToDo(world.value));
    reviewPlans?.(dirname(files!.paths[0]!), signal).then(
      (remark) => tell('plans', remark),
      (error) => tell('plans', say(causeOf(error), 'bad')),
    );
  },
});
