import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { retry } from './retry';

/**
 * Removes a file or a folder that is no longer needed. It never throws, since a failed clean-up
 * must not hide the work that was done. `rmSync` is avoided: on Windows, Node 23 to 24.13 get it
 * wrong for a path that is not ASCII.
 */
export function discard(path: string): void {
  try {
    const isFolder = lstatSync(path).isDirectory();
    if (isFolder) for (const name of readdirSync(path)) discard(join(path, name));
    retry(() => (isFolder ? rmdirSync : unlinkSync)(path));
  } catch {
    // It stays, and does no harm.
  }
}
