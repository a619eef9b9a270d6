import { codeOf } from '../process/failure';

/** In milliseconds, and under a second in all. */
const waits = [10, 20, 40, 80, 160, 320];

/** On Windows a virus scanner or an indexer holds a new file for a moment, and then lets it go. */
export function retry(change: () => void): void {
  for (const wait of process.platform === 'win32' ? waits : []) {
    try {
      return change();
    } catch (error) {
      if (!['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
  change();
}
