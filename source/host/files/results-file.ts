import type { Seed } from '../../core/state/random';
import type { Written } from '../../island/watch/watch';
import { localTime } from '../process/clock';
import { causeOf } from '../process/failure';
import { createNumbered } from './write-file';

/** The time in the name has no colons, which Windows forbids. */
export function saveResults(folder: string, seed: Seed, report: string): Written {
  const name = `Results - ${seed} - ${localTime(new Date()).replaceAll(':', '-')}`;
  try {
    return { file: createNumbered(folder, name, report) };
  } catch (error) {
    return { failure: causeOf(error) };
  }
}
