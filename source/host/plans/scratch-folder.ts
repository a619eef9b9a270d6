import { mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, Failure } from '../process/failure';

export function makeScratchFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'mice-tui-test-')));
  } catch (error) {
    throw new Failure(`Cannot make a temporary folder in ${tmpdir()}: ${causeOf(error)}.`);
  }
}

/** A folder that will not go is the system's to clear away, and no fault of the test. */
export const removeScratchFolder = (folder: string): Promise<void> =>
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
