import type { Seed } from '../core/random';
import { localTime } from './clock';
import { createNumbered } from './write-file';

/** Returns the path of the new file. The time has no colons, which Windows forbids in names. */
export function saveResults(folder: string, seed: Seed, report: string): string {
  const name = `Results - ${seed} - ${localTime(new Date()).replaceAll(':', '-')}`;
  return createNumbered(folder, name, report);
}
