import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createStore, type Store } from '@/core/state/store';
import { printable } from '@/core/text/text';
import { dataFolder, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { discard, makeFolder, replaceFile, withWriteErrors } from '@/system/files/write-file';
import { causeOf, errorCodeOf } from '@/system/process/exit';
import { sleepSync } from '@/system/process/sleep';
import type { Island, Terrain } from '../../model/map/island';
import { mergeScores, readProgress, type Scores, writeProgress } from '../model/progress';
import { isBetter, type Score } from '../model/score';

export type Progress = {
  readonly scores: Scores;
  /** Says why the scores are not being saved. */
  readonly alert?: string;
  /** Whether the latest escape beat an earlier score on its island. */
  readonly isNewBest?: boolean;
};

export type ProgressStore = Store<Progress, Progress> & {
  readonly record: (island: Island, score: Score) => void;
};

/** Scores are stored under a hash of the tiles, so a renamed map keeps its score. */
const keyOf = ({ rows }: Terrain): string =>
  createHash('sha256').update(rows.join('\n')).digest('hex').slice(0, 16);

export const bestOn = ({ scores }: Progress, island: Terrain): Score | undefined =>
  scores[keyOf(island)];

function load(path: string): Progress {
  if (!statOf(path)) return { scores: {} };
  const source = readSource(path).value;
  const read = source ? readProgress(source.text) : { fault: 'cannot be read' };
  if ('scores' in read) return read;
  const alert = `Stars are not being saved, because this file ${read.fault}. It has been left as it is: ${printable(path)}`;
  return { scores: {}, alert };
}

/** Saving takes milliseconds, so a lock this old was left by a process that was killed. */
const staleLockMs = 3000;
const retryMs = 10;

/** The lock is a folder, which only one process can create. The others wait until it is gone. */
function takeLock(lock: string): void {
  for (let waitedMs = 0; ; waitedMs += retryMs) {
    try {
      return mkdirSync(lock);
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST' || waitedMs > 2 * staleLockMs) throw error;
    }
    if (Date.now() - (statOf(lock)?.mtimeMs ?? Infinity) > staleLockMs) discard(lock);
    sleepSync(retryMs);
  }
}

/** Adds scores to those in the file, which another process may have changed since it was read. */
function save(path: string, added: Scores): Progress {
  const lock = `${path}.lock`;
  try {
    makeFolder(dirname(path));
    withWriteErrors(lock, () => takeLock(lock));
    try {
      const { scores: stored, alert } = load(path);
      const scores = mergeScores(stored, added);
      if (!alert) replaceFile(path, writeProgress(scores));
      return { scores, alert };
    } finally {
      discard(lock);
    }
  } catch (error) {
    return { scores: added, alert: `Stars are not being saved. ${causeOf(error)}` };
  }
}

/** Scores that could not be saved stay in the store, and are tried again with the next one. */
export function openProgress(path = join(dataFolder(), 'chase.json')): ProgressStore {
  const store = createStore((_: Progress, state: Progress) => ({ state }), { state: load(path) });
  return {
    ...store,
    record(island, score) {
      const before = store.snapshot().state;
      const best = bestOn(before, island);
      const scores = mergeScores(before.scores, {
        [keyOf(island)]: { name: island.name, ...score },
      });
      store.dispatch({ ...save(path, scores), isNewBest: best && isBetter(score, best) });
    },
  };
}
