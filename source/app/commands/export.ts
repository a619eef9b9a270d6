// `mice-tui export` copies built-in files to where the user can edit them.
import { readFileSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { didYouMean } from '@/core/text/nearest';
import { listOf, printable, quote } from '@/core/text/text';
import { builtInWorlds } from '@/features/adventure/io/world-files';
import { builtInHouses } from '@/features/coffee/io/houses';
import { builtInIslands } from '@/features/island/io/islands';
import { writeIsland } from '@/features/island/model/map/write-island';
import { builtInPlan } from '@/features/marking/plans/io/named-games';
import { trialIslands } from '@/features/marking/island-trials/model/islands';
import type { Options } from '@/system/cli/flags';
import { entriesOf } from '@/system/files/listing';
import { findIn, isFolder, statOf } from '@/system/files/paths';
import { createFile, makeFolder } from '@/system/files/write-file';
import { Failure, Status } from '@/system/process/exit';

function filesToExport(name: string): { name: string; text: string }[] {
  const wanted = name.toLowerCase().replace(/\.txt$/, '');
  const trials = Object.values(trialIslands);
  const trial = trials.find(({ exportName }) => exportName === wanted);
  if (trial) return [{ name: `${wanted}.txt`, text: writeIsland(trial) }];

  const builtIns = new Map([
    ...entriesOf(builtInIslands).map((path): [string, string[]] => [
      basename(path, '.txt'),
      [path],
    ]),
    ...entriesOf(builtInWorlds).map((path) => [basename(path), entriesOf(path)] as const),
    ['house', entriesOf(builtInHouses)],
    ['coffee-plan', entriesOf(dirname(builtInPlan))],
  ]);
  const paths = builtIns.get(wanted);
  if (paths)
    return paths.map((path) => ({ name: basename(path), text: readFileSync(path, 'utf8') }));

  // The maps of `test island` are not listed, because a failed test names the one to export.
  const names = [...builtIns.keys()];
  const hint = didYouMean(name, [...names, ...trials.map(({ exportName }) => exportName)]);
  throw new Failure(
    `Nothing built in is called ${quote(name)}.${hint} There are ${listOf(names)}.`,
  );
}

export function runExport({ paths: [name = '', target = '.'] }: Options): Status {
  const files = filesToExport(name);
  // The target is usually a folder. It can also be the new name of a single file, or of a plan,
  // whose houses then go into the same folder.
  const namesFolder = isFolder(target) || target.endsWith('/') || target.endsWith(sep);
  const isRenamed = (file: { name: string }): boolean =>
    files.length === 1
      ? extname(target) !== '' || statOf(target) !== undefined
      : extname(target) === '.plan' && file.name === basename(builtInPlan);
  const renamed = namesFolder ? undefined : files.find(isRenamed);
  const folder = renamed ? dirname(target) : target;
  const copies = files.map((file) => ({
    path: file === renamed ? target : join(folder, file.name),
    text: file.text,
  }));

  // Check every name first, so that a world is never half exported. Names that differ only in
  // letter case count as taken, because the readers ignore letter case.
  const alreadyExists = (path: string): Failure =>
    new Failure(`${path} already exists, and export never overwrites. Give another path.`);
  const [taken] = copies.flatMap(({ path }) => findIn(folder, basename(path)) ?? []);
  if (taken !== undefined) throw alreadyExists(taken);
  makeFolder(folder);
  for (const { path, text } of copies) {
    if (!createFile(path, text)) throw alreadyExists(path);
    process.stdout.write(`Wrote ${printable(path)}\n`);
  }
  return Status.ok;
}
