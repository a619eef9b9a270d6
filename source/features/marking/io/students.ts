// Finds the programs to mark. A single program is a class of one student.
import { basename, join, resolve } from 'node:path';
import { printable } from '@/core/text/text';
import { printNotice } from '@/system/cli/outputs';
import {
  folderAccessError,
  identityOf,
  isFolder,
  isJunkName,
  namesIn,
  statOf,
} from '@/system/files/paths';
import { Failure } from '@/system/process/exit';
import type { ProgramSettings } from '../runner/open-program';

export type Student = {
  /** Identifies the student's row in the sheet, and names their report file. */
  readonly name: string;
  readonly folder: string;
  /** How to build and start this student's program. Without it, our own games are tested. */
  readonly program: ProgramSettings | undefined;
};

export const studentIn = (folder: string, program: Student['program']): Student => ({
  name: printable(basename(resolve(folder))),
  folder,
  program,
});

/** The reports folder may stand among the students' folders, but it must not be one of them. */
function isReportsFolder(path: string, reports: string | undefined): boolean {
  if (reports === undefined || identityOf(path) !== identityOf(reports)) return false;
  if (namesIn(path).every((name) => isJunkName(name) || /\.(txt|csv|xml)$/.test(name))) return true;
  throw new Failure(`${reports} looks like a student's folder. Give --reports one of its own.`);
}

const isArchive = (path: string): boolean =>
  /\.(zip|tar|t?gz|7z|rar)$/i.test(path) && !isFolder(path);

/** The folder of each student in a class, in order of name. */
export function studentFolders(classFolder: string, reports: string | undefined): string[] {
  const cause = statOf(classFolder) ? folderAccessError(classFolder) : 'no such folder';
  if (cause) throw new Failure(`Cannot read ${classFolder}: ${cause}.`);
  const paths = namesIn(classFolder)
    .filter((name) => !isJunkName(name))
    .map((name) => join(classFolder, name));
  for (const path of paths.filter(isArchive)) {
    printNotice(`${basename(path)} is not marked. Unpack it into a folder of its own.`);
  }
  // An entry that cannot be examined, such as a broken link, gets a row that says why.
  const folders = paths.filter(
    (path) => (statOf(path)?.isDirectory() ?? true) && !isReportsFolder(path, reports),
  );
  if (folders.length > 0) return folders;
  throw new Failure(`${classFolder} has no subfolders. --each expects one for each student.`);
}
