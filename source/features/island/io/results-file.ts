import type { Seed } from '@/core/state/random';
import { createNumbered } from '@/system/files/write-file';
import { localTime } from '@/system/process/clock';
import { causeOf } from '@/system/process/exit';
import type { WriteResult } from '../model/live/state';

/** The time in the name has no colons, which Windows forbids. */
export function saveResults(folder: string, seed: Seed, report: string): WriteResult {
  const name = `Results - ${seed} - ${localTime(new Date()).replaceAll(':', '-')}`;
  try {
    return { file: createNumbered(folder, name, report) };
  } catch (error) {
    return { failure: causeOf(error) };
  }
}
