import {
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statfsSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { sum } from '@/core/text/numbers';
import { isFolder, namesIn } from '@/system/files/paths';
import { discard, makeScratchFolder } from '@/system/files/write-file';
import { causeOf, codeOf, Failure } from '@/system/process/exit';
import { onExit } from './on-exit';

/** A copy is made for every game, so folders past these limits are linked and not copied. */
const mostEntries = 2000;
const mostBytes = 64 * 1024 * 1024;
/** The most entries of a folder above, for it to be linked though no command names it. */
const mostNeighbours = 200;

const isAlwaysLinked = (path: string): boolean => ['.git', 'node_modules'].includes(basename(path));

type Entry = { readonly path: string; readonly stats: Stats };

/** What a copy of a folder holds, by paths within it. It is worked out once, for many copies. */
export type FolderSurvey = {
  readonly root: string;
  readonly copied: readonly Entry[];
  readonly linked: readonly string[];
};

/** An entry and all under it, parents first. Links, and what will be one, are not followed. */
export function* entriesUnder(root: string, path: string): Generator<Entry, void> {
  let stats: Stats;
  try {
    stats = lstatSync(join(root, path));
  } catch {
    return;
  }
  yield { path, stats };
  if (!stats.isDirectory() || isAlwaysLinked(path)) return;
  for (const name of namesIn(join(root, path))) yield* entriesUnder(root, join(path, name));
}

function treeWithinLimit(root: string, name: string): Entry[] | undefined {
  const tree: Entry[] = [];
  for (const entry of entriesUnder(root, name)) if (tree.push(entry) > mostEntries) return;
  return tree;
}

export function surveyFolder(folder: string): FolderSurvey {
  const root = realpathSync(folder);
  const trees = namesIn(root)
    // The folder may be the temporary one itself, which holds the other copies.
    .filter((name) => !name.startsWith('mice-tui-test-'))
    .map((name) => {
      const tree = treeWithinLimit(root, name);
      const bytes = tree ? sum(tree.map(({ stats }) => stats.size)) : Number.MAX_SAFE_INTEGER;
      return { name, tree, bytes };
    })
    .sort((a, b) => a.bytes - b.bytes);
  const copied: Entry[] = [];
  const linked: string[] = [];
  let total = 0;
  for (const { name, tree, bytes } of trees) {
    const isFewEnough = tree && (tree.length === 1 || copied.length + tree.length <= mostEntries);
    if (isFewEnough && total + bytes <= mostBytes) {
      for (const entry of tree) {
        if (isAlwaysLinked(entry.path)) linked.push(entry.path);
        else copied.push(entry);
      }
      total += bytes;
    } else {
      linked.push(name);
    }
  }
  return { root, copied, linked };
}

/** Windows lets anyone link a folder, as a junction, but not a file. */
function link(target: string, path: string): void {
  if (process.platform === 'win32' && !isFolder(target)) copyFileSync(target, path);
  else symlinkSync(target, path, 'junction');
}

function copyEntry(root: string, copy: string, { path, stats }: Entry): void {
  const [from, to] = [join(root, path), join(copy, path)];
  if (stats.isDirectory()) mkdirSync(to);
  else if (stats.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
  else if (stats.isSymbolicLink()) {
    const target = resolve(dirname(from), readlinkSync(from));
    link(target.startsWith(root + sep) ? join(copy, relative(root, target)) : target, to);
  }
}

/** What has gone, or may not be read, would be of no use to the program either. */
function unlessUnreadable(act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!['ENOENT', 'EACCES', 'EPERM'].includes(codeOf(error) ?? '')) throw error;
  }
}

/**
 * Makes the folders above `root`, filled with links, and returns the place of its copy. It always makes
 * `levels` of them, and more while that is cheap: not on Windows, where files must be copied instead.
 */
function mirrorParents(root: string, scratch: string, levels: number): string {
  const parent = dirname(root);
  const names = namesIn(parent);
  const isCheap = process.platform !== 'win32' && names.length <= mostNeighbours;
  if (parent === root || (levels <= 0 && !isCheap)) return scratch;
  const mirror = mirrorParents(parent, scratch, levels - 1);
  for (const name of names.filter((other) => other !== basename(root))) {
    unlessUnreadable(() => link(join(parent, name), join(mirror, name)));
  }
  mkdirSync(join(mirror, basename(root)));
  return join(mirror, basename(root));
}

const cannotWrite = (cause: string): Failure =>
  new Failure(`Cannot write to the temporary folder ${tmpdir()}: ${cause}.`);

/** A program that had no room for its files must not be blamed for that. */
export function checkRoomIn(folder: string): void {
  let free = 1;
  unlessUnreadable(() => {
    const { blocks, bavail } = statfsSync(folder);
    // Some file systems report no size at all.
    if (blocks > 0) free = bavail;
  });
  if (free === 0) throw cannotWrite('the disk is full');
}

/** Files to put in a copy, by name. One that is undefined is taken out of it. */
export type SuppliedFiles = Readonly<Record<string, string | Uint8Array | undefined>>;

export type ScratchCopy = { readonly folder: string; readonly remove: () => void };

/** A temporary copy in which `command` finds what it would in the folder, also through `..`. */
export function makeScratchCopy(
  { root, copied, linked }: FolderSurvey,
  command: string,
  files: SuppliedFiles = {},
): ScratchCopy {
  const scratch = makeScratchFolder();
  const forget = onExit(() => discard(scratch));
  function remove(): void {
    forget();
    discard(scratch);
  }
  try {
    const folder = mirrorParents(root, scratch, command.split('..').length - 1);
    for (const entry of copied) unlessUnreadable(() => copyEntry(root, folder, entry));
    for (const name of linked) unlessUnreadable(() => link(join(root, name), join(folder, name)));
    for (const [name, content] of Object.entries(files)) {
      // It may be a link, and writing through that would change the original.
      discard(join(folder, name));
      if (content !== undefined) writeFileSync(join(folder, name), content);
    }
    return { folder, remove };
  } catch (error) {
    remove();
    throw cannotWrite(causeOf(error));
  }
}
