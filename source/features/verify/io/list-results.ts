// Finds the results files of a class in a folder.
import { isUtf8 } from 'node:buffer';
import { readdirSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { orUndefined } from '@/core/or-undefined';
import { identityOf, isFolder, isJunkName } from '@/system/files/paths';
import { Failure } from '@/system/process/exit';
import type { ResultsInput } from './verify-files';

/** This is deep enough for a student's project, and it stops links that form a loop. */
const maxDepth = 6;

/** A name from an old archive may not be UTF-8. Such a file can be opened only by the path's bytes. */
type RawPath = { readonly shown: string; readonly bytes: Buffer };

type Entry = RawPath & { readonly name: string; readonly stats: Stats | undefined };

function entriesIn(folder: RawPath): Entry[] {
  return (orUndefined(() => readdirSync(folder.bytes, 'buffer')) ?? [])
    .map((raw) => {
      const name = raw.toString(isUtf8(raw) ? 'utf8' : 'latin1');
      const bytes = Buffer.concat([folder.bytes, Buffer.from(sep), raw]);
      return {
        name,
        bytes,
        shown: join(folder.shown, name),
        stats: orUndefined(() => statSync(bytes)),
      };
    })
    .filter(({ name }) => !isJunkName(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Pipes are left out, because reading one would block. A broken link is kept, and reported later. */
const isFile = ({ stats }: Entry): boolean => stats?.isFile() ?? true;

function filesUnder(entry: Entry, depth: number): Entry[] {
  if (!entry.stats?.isDirectory()) return isFile(entry) ? [entry] : [];
  return depth < maxDepth ? entriesIn(entry).flatMap((inner) => filesUnder(inner, depth + 1)) : [];
}

const inputOf = ({ shown, bytes }: Entry): ResultsInput =>
  isUtf8(bytes) ? shown : { file: shown, rawPath: bytes };

/**
 * Lists every file directly in the folder, and the files in its subfolders that have "result" in
 * their names. In a class, each subfolder is a student, so one with no results is listed with an
 * error. `ignored` are files that may be in the folder but are not results, such as the map.
 */
export function listResults(
  path: string,
  ignored: readonly string[],
  isClass: boolean,
): ResultsInput[] {
  if (!isFolder(path)) return [path];
  const ignoredFiles = new Set(ignored.map(identityOf));
  const isIgnored = ({ shown }: Entry): boolean => ignoredFiles.has(identityOf(shown));
  const inputs = entriesIn({ shown: path, bytes: Buffer.from(path) }).flatMap(
    (entry): ResultsInput[] => {
      const files = filesUnder(entry, 0);
      const results = files.filter(
        (file) => !isIgnored(file) && (file === entry || /result/i.test(file.name)),
      );
      // A subfolder that holds the map or an output file is not taken for a student's.
      const lacksResults =
        isClass && entry.stats?.isDirectory() && results.length === 0 && !files.some(isIgnored);
      return lacksResults
        ? [{ file: entry.shown, error: 'this folder has no file with "result" in its name' }]
        : results.map(inputOf);
    },
  );
  if (inputs.length === 0) throw new Failure(`No results files were found in the folder ${path}.`);
  return inputs;
}
