import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { megabyte } from '@/system/files/file-kinds';
import { identityOf, isFolder, isLitter } from '@/system/files/paths';
import { causeOf, Failure } from '@/system/process/exit';
import { mostResultsBytes } from './file-kind';
import type { ResultsInput } from './verify-files';

/** Deep enough for a student's project folder, and an end to links that go round. */
const deepestFolder = 6;

/** A name from an old archive may not be UTF-8, and then only its bytes can open it. */
type Place = { readonly shown: string; readonly bytes: Buffer };

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

type Listed = Place & { readonly name: string; readonly stats: Stats | undefined };

function listedIn(folder: Place): Listed[] {
  return (attempt(() => readdirSync(folder.bytes, 'buffer')) ?? [])
    .map((raw) => {
      const name = raw.toString(isUtf8(raw) ? 'utf8' : 'latin1');
      const bytes = Buffer.concat([folder.bytes, Buffer.from(sep), raw]);
      return {
        name,
        bytes,
        shown: join(folder.shown, name),
        stats: attempt(() => statSync(bytes)),
      };
    })
    .filter(({ name }) => !isLitter(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A pipe would block. A broken link is kept, to be reported as unreadable. */
const isFile = ({ stats }: Listed): boolean => stats?.isFile() ?? true;

function filesUnder(entry: Listed, depth: number): Listed[] {
  if (!entry.stats?.isDirectory()) return isFile(entry) ? [entry] : [];
  return depth < deepestFolder
    ? listedIn(entry).flatMap((inner) => filesUnder(inner, depth + 1))
    : [];
}

function inputOf({ shown: file, bytes, stats }: Listed): ResultsInput {
  if (isUtf8(bytes)) return file;
  if ((stats?.size ?? 0) > mostResultsBytes) {
    return { file, fault: `the file is past the limit of ${mostResultsBytes / megabyte} MB` };
  }
  try {
    return { file, bytes: readFileSync(bytes) };
  } catch (error) {
    return { file, fault: `cannot be read: ${causeOf(error)}` };
  }
}

/**
 * A file itself; or all the files of a folder, and from its subfolders those named as results. In a
 * class each subfolder is a student's, so one with no results is listed as a fault.
 */
export function resultsIn(
  path: string,
  except: readonly string[],
  isClass: boolean,
): ResultsInput[] {
  if (!isFolder(path)) return [path];
  const others = new Set(except.map(identityOf));
  const isExcepted = ({ shown }: Listed): boolean => others.has(identityOf(shown));
  const inputs = listedIn({ shown: path, bytes: Buffer.from(path) }).flatMap(
    (entry): ResultsInput[] => {
      const files = filesUnder(entry, 0);
      const results = files.filter(
        (file) => !isExcepted(file) && (file === entry || /result/i.test(file.name)),
      );
      const isLacking =
        isClass && entry.stats?.isDirectory() && results.length === 0 && !files.some(isExcepted);
      return isLacking
        ? [{ file: entry.shown, fault: 'this folder has no file with "result" in its name' }]
        : results.map(inputOf);
    },
  );
  if (inputs.length === 0) throw new Failure(`No results files were found in the folder ${path}.`);
  return inputs;
}
