// Every game needs a clean copy of the program's folder. Copying a whole `.git` or `node_modules`
// for each of them is slow, so a used copy is kept, and only what the game changed is restored.
import { existsSync, lstatSync, mkdirSync, mkdtempSync, type Stats, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listOf } from '@/core/text/text';
import { namesIn } from '@/system/files/paths';
import { discard } from '@/system/files/write-file';
import { causeOf } from '@/system/process/exit';
import { copyEntry, listFolder, rethrowIfDiskIsFull, skipUnreadable } from './copy-folder';
import { CannotStart, type FolderCopy, type Program, type SuppliedFiles } from './program';

/** `stamps` has the `stampOf` each path, from just after it was copied. */
type PooledCopy = { readonly root: string; readonly stamps: ReadonlyMap<string, string> };

/** Yields everything under a folder, parents first, without following links. */
export function* walk(folder: string): Generator<[path: string, stats: Stats], void> {
  for (const name of namesIn(folder)) {
    const path = join(folder, name);
    const stats = skipUnreadable(() => lstatSync(path));
    if (stats) yield [path, stats];
    if (stats?.isDirectory()) yield* walk(path);
  }
}

/** A fingerprint that changes whenever a file does. That of a folder ignores its contents. */
export const stampOf = (stats: Stats): string =>
  (stats.isDirectory()
    ? [stats.mode]
    : [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs]
  ).join();

/** Deletes whatever a program has added or changed. Returns undefined if that is not possible. */
function withoutChanges({ root, stamps }: PooledCopy): PooledCopy | undefined {
  const unchanged = new Map<string, string>();
  for (const [path, stats] of walk(root)) {
    if (stampOf(stats) === stamps.get(path)) {
      unchanged.set(path, stampOf(stats));
    } else {
      discard(path);
      if (existsSync(path)) return undefined;
    }
  }
  return { root, stamps: unchanged };
}

/**
 * Returns a function that lends copies of `template`. They are made beside it, so that removing its
 * parent removes them all. The program's own folder is at `programPath` within each.
 */
export function createCopyPool(template: string, programPath: string): Program['takeCopy'] {
  const entries = listFolder(template);
  const released: PooledCopy[] = [];

  function fill(copy: PooledCopy, files: SuppliedFiles): FolderCopy {
    const { root } = copy;
    const stamps = new Map(copy.stamps);
    for (const entry of entries) {
      const path = join(root, entry.path);
      if (stamps.has(path)) continue;
      copyEntry(entry, root);
      skipUnreadable(() => stamps.set(path, stampOf(lstatSync(path))));
    }
    const folder = join(root, programPath);
    for (const [name, content] of Object.entries(files)) {
      // The old file may be read-only, or a link to another file.
      discard(join(folder, name));
      if (content === undefined) continue;
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return { folder, release: () => void released.push({ root, stamps }) };
  }

  return (files) => {
    try {
      const used = released.pop();
      const restored = used && withoutChanges(used);
      return fill(restored ?? { root: mkdtempSync(`${template}-`), stamps: new Map() }, files);
    } catch (error) {
      rethrowIfDiskIsFull(error);
      const names = listOf(Object.keys(files));
      throw new CannotStart(`Cannot make a copy of the program with ${names}: ${causeOf(error)}.`);
    }
  };
}
