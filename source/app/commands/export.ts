import { readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { didYouMean } from '@/core/text/nearest';
import { listOf, printable, quote } from '@/core/text/text';
import { builtInWorlds } from '@/features/adventure/io/world-files';
import { builtInHouses } from '@/features/coffee/io/houses';
import { builtInIslands } from '@/features/island/io/islands';
import { writeIsland } from '@/features/island/model/map/write-island';
import { builtInPlan } from '@/features/marking/plans/io/named-games';
import { trialIslands } from '@/features/marking/island-trials/model/islands';
import type { Options } from '@/system/cli/flags';
import { findIn, isFolder, namesIn, statOf } from '@/system/files/paths';
import { createFile, makeFolder } from '@/system/files/write-file';
import { Failure, Status } from '@/system/process/exit';

type Exported = { readonly name: string; readonly read: () => string };

const pathsIn = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));

const shipped = (path: string): Exported => ({
  name: basename(path),
  read: () => readFileSync(path, 'utf8'),
});

/** The files of each built-in island, world, house and plan, by its name. */
function builtIns(): Map<string, Exported[]> {
  const paths = new Map([
    ...pathsIn(builtInIslands).map(
      (path) => [basename(path, '.txt'), [path]] as [string, string[]],
    ),
    ...pathsIn(builtInWorlds).map((path) => [basename(path), pathsIn(path)] as [string, string[]]),
    ['house', pathsIn(builtInHouses)],
    ['coffee-plan', pathsIn(dirname(builtInPlan))],
  ]);
  return new Map([...paths].map(([name, files]) => [name, files.map(shipped)]));
}

/** The maps of `test island`. A failure names its own, so they are not listed with the rest. */
const trialMaps = new Map(
  Object.values(trialIslands).map((island): [string, Exported[]] => [
    island.exportName,
    [{ name: `${island.exportName}.txt`, read: () => writeIsland(island) }],
  ]),
);

export function runExport({ paths: [name = '', place = '.'] }: Options): Status {
  const known = builtIns();
  const wanted = name.toLowerCase().replace(/\.txt$/, '');
  const files = known.get(wanted) ?? trialMaps.get(wanted);
  if (!files) {
    const names = [...known.keys()];
    throw new Failure(
      `Nothing built in is called ${quote(name)}.${didYouMean(name, [...names, ...trialMaps.keys()])} There are ${listOf(names)}.`,
    );
  }
  const namesFile =
    files.length === 1 && !isFolder(place) && (extname(place) !== '' || statOf(place));
  // A plan may be given another name, and its houses then go beside it.
  const isPlan = (file: Exported): boolean => file.name === basename(builtInPlan);
  const namesPlan = files.some(isPlan) && extname(place) === '.plan' && !isFolder(place);
  const folder = namesPlan ? dirname(place) : place;
  const copies = files.map((from) => ({
    from,
    to: namesFile || (namesPlan && isPlan(from)) ? place : join(folder, from.name),
  }));

  // Checked first, so that a world is written whole or not at all. Readers ignore letter case.
  const refusal = (path: string): Failure =>
    new Failure(`${path} already exists, and export never overwrites. Give another path.`);
  const taken = copies.flatMap(({ to }) => findIn(dirname(to), basename(to)) ?? []);
  if (taken[0] !== undefined) throw refusal(taken[0]);
  for (const { from, to } of copies) {
    makeFolder(dirname(to));
    if (!createFile(to, from.read())) throw refusal(to);
    process.stdout.write(`Wrote ${printable(to)}\n`);
  }
  return Status.ok;
}
