// Finds the students in a folder or a zip. A single program is a class of one student.
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '@/core/group-by';
import { didYouMean } from '@/core/text/nearest';
import { fold, listOf, printable, quote } from '@/core/text/text';
import {
  folderAccessError,
  identityOf,
  isFolder,
  isJunkName,
  namesIn,
  statOf,
} from '@/system/files/paths';
import { Failure } from '@/system/process/exit';
import { type DownloadName, readDownloadName } from '../model/download-names';
import {
  isZip,
  type Item,
  itemAt,
  type Part,
  type Submission,
  submissionAt,
} from '../runner/submission';
import { leavesItsFolder, listZip, type ZipEntry } from '../runner/zip';

export type Student = {
  /** Identifies the student's row in the sheet, and names their report file. */
  readonly name: string;
  readonly submission: Submission;
};

/** The teacher's own settings, which show what in the class's folder is not a student. */
type ClassOptions = Readonly<
  Partial<Record<'reports' | 'csv' | 'junit' | 'build' | 'program', string>>
>;

/** `ignored` names the loose files that were taken for the teacher's notes. */
export type FoundClass = { readonly students: Student[]; readonly ignored: readonly string[] };

export function studentAt(path: string): Student {
  if (!statOf(path)) throw new Failure(`Cannot read ${path}: no such file or folder.`);
  const name = basename(resolve(path));
  return {
    name: printable(isFolder(path) ? name : readDownloadName(name, false).student),
    submission: submissionAt(path),
  };
}

/** The reports folder may stand among the students' folders, but it must not be one of them. */
function isReportsFolder(path: string, reports: string | undefined): boolean {
  if (reports === undefined || identityOf(path) !== identityOf(reports)) return false;
  if (namesIn(path).every((name) => isJunkName(name) || /\.(txt|csv|xml)$/.test(name))) return true;
  throw new Failure(`${reports} looks like a student's folder. Give --reports one of its own.`);
}

const isClutter = (name: string): boolean =>
  (isJunkName(name) && name !== '..') || /^(Thumbs\.db|desktop\.ini)$/i.test(name);

function itemsInFolder(folder: string, options: ClassOptions): Item[] {
  const cause = statOf(folder) ? folderAccessError(folder) : 'no such folder';
  if (cause) throw new Failure(`Cannot read ${folder}: ${cause}.`);
  const outputs = [options.csv, options.junit].map((path) => path && identityOf(path));
  const commands = `${options.build} ${options.program}`;
  // A command may name a library or a script that lies beside the students' folders.
  const isTeachers = ({ name, path, isFolder }: Item): boolean =>
    isFolder
      ? isReportsFolder(path, options.reports)
      : outputs.includes(identityOf(path)) || commands.includes(`/${name}`);
  return namesIn(folder)
    .filter((name) => !isClutter(name))
    .map((name) => itemAt(join(folder, name)))
    .filter((item) => !isTeachers(item));
}

function itemsInZip(zip: string, entries: readonly ZipEntry[]): Item[] {
  const relative = entries.map((one) => ({ ...one, path: one.path.replace(/^(\.?\/)+/, '') }));
  return [...groupBy(relative, ({ path }) => path.split('/')[0]!)]
    .filter(([name]) => name !== '' && !isClutter(name))
    .map(([name, entries]) => {
      const isFolder = entries.some(({ path }) => path.includes('/'));
      return { name, path: zip, isFolder, entries };
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Zipping the class's folder puts all the students inside one more folder, or several. */
function withoutWrappers(items: readonly Item[], depth = 0): readonly Item[] {
  const strays = items.filter(({ entries }) =>
    entries!.every(({ entry }) => leavesItsFolder(entry)),
  );
  const [only, other] = items.filter((item) => !strays.includes(item));
  if (!only?.isFolder || other || readDownloadName(only.name, true).id) return items;
  const inside = only.entries!.map((one) => ({ ...one, path: one.path.slice(only.name.length) }));
  const inner = withoutWrappers(itemsInZip(only.path, inside), depth + 1);
  // The folder may also be the only student in the class.
  const isDownload = inner.some(({ name, isFolder }) => readDownloadName(name, isFolder).id);
  const isClass =
    inner.length > 1 &&
    inner.every(({ name }) => name !== 'src') &&
    (depth === 0 || inner.some(({ name, isFolder }) => isFolder || isZip(name)));
  return isDownload || isClass ? [...inner, ...strays] : items;
}

type NamedItem = Item & DownloadName;

const isNotes = ({ name, isFolder, id }: NamedItem): boolean =>
  !isFolder && !id && /\.(txt|md|csv|xlsx?|ods|xml|json|plan|config|log)$/i.test(name);

function submissionOf(items: readonly NamedItem[]): Submission {
  const ordered = items.toSorted(
    (a, b) => Number(b.isFolder) - Number(a.isFolder) || (a.upload ?? 0) - (b.upload ?? 0),
  );
  const parts = ordered.flatMap((item): Part[] =>
    item.isFolder ? [item] : item.fileNames.map((fileName) => ({ ...item, fileName })),
  );
  const { path, entries } = ordered[0]!;
  return { folder: entries ? join(dirname(path), 'submission') : path, parts };
}

/** Two students of one name are told apart by their numbers, which later downloads keep. */
function studentsOf(items: readonly NamedItem[]): Student[] {
  const groups = [...groupBy(items, ({ student, id }) => `${student}/${id}`).values()];
  const namesakes = groupBy(groups, ([item]) => fold(item!.student));
  return groups.map((group) => {
    const { student, id } = group[0]!;
    const isShared = id !== undefined && namesakes.get(fold(student))!.length > 1;
    return {
      name: printable(isShared ? `${student} (${id})` : student),
      submission: submissionOf(group),
    };
  });
}

/** Lists the students in order of name. Nothing is unpacked until a student is marked. */
export async function findClass(place: string, options: ClassOptions = {}): Promise<FoundClass> {
  const items = statOf(place)?.isFile()
    ? withoutWrappers(itemsInZip(place, await listClassZip(place)))
    : itemsInFolder(place, options);
  const named = items.map((item) => ({ ...item, ...readDownloadName(item.name, item.isFolder) }));
  const students = studentsOf(named.filter((item) => !isNotes(item)));
  if (students.length > 0)
    return { students, ignored: named.filter(isNotes).map(({ name }) => name) };
  throw new Failure(
    `${place} holds no submissions. Each student needs a folder, a zip or a source file.`,
  );
}

function listClassZip(zip: string): Promise<ZipEntry[]> {
  return listZip(zip).catch(() => {
    throw new Failure(
      `Cannot read ${zip} as a zip. Download it again, or unpack it and give the folder.`,
    );
  });
}

export function studentNamed(students: readonly Student[], wanted: string): Student {
  const exact = students.find(({ name }) => name === wanted);
  const alike = students.filter(({ name }) =>
    [name, name.replace(/ \(\d+\)$/, '')].map(fold).includes(fold(wanted)),
  );
  if (exact ?? alike.length === 1) return exact ?? alike[0]!;
  if (alike.length > 1) {
    const names = alike.map(({ name }) => `"${name}"`);
    throw new Failure(`Several students have that name. Give ${listOf(names, 'or')}.`);
  }
  const hint = didYouMean(
    wanted,
    students.map(({ name }) => name),
  );
  throw new Failure(`No student is called ${quote(wanted)}.${hint}`);
}
