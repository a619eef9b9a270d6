// What a student handed in, and how it becomes plain files in our temporary copy.
import { existsSync, mkdirSync, realpathSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { folderAccessError, isFolder, isJunkName, namesIn, statOf } from '@/system/files/paths';
import { discard } from '@/system/files/write-file';
import { copyEntry, listFolder, maxFolderBytes, readingSubmission } from './copy-folder';
import { fileNameForJava } from './detect/java';
import { openProject, type Project } from './detect/project';
import { CannotStart } from './program';
import { type Allowance, listZip, unzip, type ZipEntry } from './zip';

/** A file or a folder, on disk or in the zip of a class. */
export type Item = {
  readonly name: string;
  readonly isFolder: boolean;
  /** The path of the item, or of the zip that holds it. */
  readonly path: string;
  /** For an item in a zip, its entries. Their paths start with the item's name. */
  readonly entries?: readonly ZipEntry[];
};

/** A file is saved under its `fileName`. A folder has none, and its contents are copied. */
export type Part = Item & { readonly fileName?: string | undefined };

export type Submission = {
  /** A path such as `../lib` in the user's command starts from here. The folder need not exist. */
  readonly folder: string;
  /** A later file replaces an earlier one of the same name. */
  readonly parts: readonly Part[];
};

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export const isArchive = (path: string): boolean => /\.(zip|rar|7z|tar|t?gz|bz2|xz)$/i.test(path);

export const isDocument = (path: string): boolean => /\.(pdf|docx?|odt|rtf|html)$/i.test(path);

/** An entry that cannot be examined, such as a broken link, counts as an unreadable folder. */
export function itemAt(path: string): Item {
  return { name: basename(path), path, isFolder: !statOf(path)?.isFile() };
}

export function submissionAt(path: string): Submission {
  const item = itemAt(path);
  return { folder: path, parts: [{ ...item, fileName: item.isFolder ? undefined : item.name }] };
}

/** Returns the files and folders that had to be left out, because they may not be read. */
function copyFolder(folder: string, copy: string): string[] {
  const cause = isFolder(folder)
    ? folderAccessError(folder)
    : 'there is no such folder, or its name is not UTF-8';
  if (cause) throw new CannotStart(`Cannot read ${folder}: ${cause}.`);
  const entries = readingSubmission(folder, () => listFolder(realpathSync(folder)));
  return entries.flatMap((entry) => {
    readingSubmission(entry.path, () => copyEntry(entry, copy));
    if ('linkTo' in entry) return [];
    if (entry.stats.isDirectory()) return folderAccessError(entry.source) ? `${entry.path}/` : [];
    return existsSync(join(copy, entry.path)) ? [] : entry.path;
  });
}

function copyFile(source: string, fileName: string, copy: string): string[] {
  const stats = readingSubmission(fileName, () => statSync(source));
  if (stats.size > maxFolderBytes) {
    throw new CannotStart(`${fileName} is over 1 GB. Ask for a zip of only the sources.`);
  }
  discard(join(copy, fileName));
  readingSubmission(fileName, () => copyEntry({ path: fileName, source, stats }, copy));
  if (existsSync(join(copy, fileName))) return [];
  throw new CannotStart(`Cannot read ${source}: permission denied, or it is in use.`);
}

/** Returns the paths that could not be read. A folder's path ends with a slash. */
export async function copySubmission(
  { parts }: Submission,
  copy: string,
  allowance: Allowance,
): Promise<string[]> {
  const unreadable: string[] = [];
  for (const { name, path, entries, fileName } of parts) {
    if (entries) {
      const renamed = entries.map((one) => ({
        ...one,
        path: fileName ?? one.path.slice(name.length),
      }));
      await unzip(path, renamed, copy, allowance);
    } else {
      unreadable.push(...(fileName ? copyFile(path, fileName, copy) : copyFolder(path, copy)));
    }
    // A loose file is often named after its student, but Java needs the name of its class.
    if (fileName?.endsWith('.java')) {
      const javaName = fileNameForJava(openProject(copy), fileName);
      readingSubmission(fileName, () => renameSync(join(copy, fileName), join(copy, javaName)));
    }
  }
  return unreadable;
}

/** A zip may hold another zip, but one that holds itself must not be unpacked for ever. */
const maxZipDepth = 4;

/** Unpacks zips only until `isEnough` is true, so that a backup beside the sources stays packed. */
export async function unpackUntil(
  isEnough: (project: Project) => boolean | Promise<boolean>,
  copy: string,
  allowance: Allowance,
): Promise<Project> {
  for (let depth = 0; ; depth++) {
    const project = openProject(copy);
    const zips = project.paths.filter(isZip).map((path) => join(copy, path));
    if (zips.length === 0 || depth === maxZipDepth || (await isEnough(project))) return project;
    for (const zip of zips) {
      let folder = join(dirname(zip), basename(zip).slice(0, -'.zip'.length));
      while (namesIn(dirname(zip)).includes(basename(folder))) folder += '_';
      readingSubmission(basename(zip), () => mkdirSync(folder));
      await unzip(zip, await listZip(zip), folder, allowance);
      discard(zip);
    }
  }
}

/**
 * The directory in which the user's commands run. It is inside any folders that only wrap the project,
 * unless a command names such a folder or has a path, and so expects to start above it.
 */
export function directoryFor(commands: string, copy: string, directory = '.'): string {
  const [only, other] = namesIn(join(copy, directory)).filter(
    (name) => !isJunkName(name) && !isDocument(name),
  );
  if (!only || other || !isFolder(join(copy, directory, only))) return directory;
  const expectsLayout = /[/\\]|\bcd\b/.test(commands) || commands.includes(only);
  return expectsLayout ? directory : directoryFor(commands, copy, posix.join(directory, only));
}
