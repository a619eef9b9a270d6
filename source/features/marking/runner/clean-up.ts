import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { discard } from '@/system/files/write-file';
import { writingTemporaryFiles } from './copy-folder';

const tasks = new Set<() => void>();

// All tasks share one listener, because Node prints a warning when an event has more than ten.
process.once('exit', () => {
  for (const task of [...tasks].reverse()) task();
});

/**
 * Runs a task when mice-tui exits, unless the returned function cancels it first. The newest task
 * runs first, so a program is killed before its folder is removed.
 */
export function onExit(task: () => void): () => void {
  tasks.add(task);
  return () => void tasks.delete(task);
}

export type TemporaryFolder = { readonly path: string; readonly remove: () => void };

/** The folder is removed even if mice-tui exits before `remove` is called. */
export function makeTemporaryFolder(): TemporaryFolder {
  const path = writingTemporaryFiles(() =>
    realpathSync(mkdtempSync(join(tmpdir(), 'mice-tui-test-'))),
  );
  const cancel = onExit(remove);
  function remove(): void {
    cancel();
    discard(path);
  }
  return { path, remove };
}
