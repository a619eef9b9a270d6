// Finds the students in a folder or a zip. A single program is a class of one student.
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '@/core/group-by';
import { didYouMean } from '@/core/text/nearest';
import { fold, listOf, printable, quote } from '@/core/text/text';
import { idOfReport, idsInSheet } from '@/system/cli/editable-outputs';
import {
  folderAccessError,
  identityOf,
  isFolder,
  isJunkName,
  namesIn,
  statOf,
} from '@/system/files/paths';
import { Failure } from '@/system/process/exit';
import { type DownloadName, readDownloadName, readPlainName } from '../model/download-names';
import { isSource } from '../runner/detect/languages';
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
  /** The student's number, if the download has one. */
  readonly id?: string | undefined;
  readonly submission: Submission;
};

/** The flags that may name a file or folder of the teacher's, which must not be taken for a student. */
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

export const reportPath = (reports: string, name: string): string => join(reports, `${name}.txt`);

/** The reports folder may stand among the students' folders, but it must not be one of them. */
function isReportsFolder(path: string, reports: string | undefined): boolean {
  if (reports === undefined || identityOf(path) !== identityOf(reports)) return false;
  if (namesIn(path).every((name) => isJunkName(name) || /\.(txt|csv|xml)$/.test(name))) return true;
  throw new Failure(`${reports} looks like a student's folder. Give --reports one of its own.`);
}

/** A zip's ".." entries are kept, so that they are reported as unsafe and not silently dropped. */
const isClutter = (name: string): boolean =>
  (isJunkName(name) && name !== '..') || /^(Thumbs\.db|desktop\.ini)$/i.test(name);

type NamedItem = Item & DownloadName;

const named = (item: Item): NamedItem => ({
  ...item,
  ...readDownloadName(item.name, item.isFolder),
});

const isNotes = ({ name, isFolder, id }: NamedItem): boolean =>
  !isFolder &&
  !id &&
  !isSource(name) &&
  /\.(txt|md|csv|xlsx?|ods|xml|json|plan|config|log)$/i.test(name);

function itemsInFolder(folder: string, options: ClassOptions): NamedItem[] {
  const outputs = [options.csv, options.junit].map((path) => path && identityOf(path));
  const commands = `${options.build} ${options.program}`;
  // A command may name a library or a script that lies beside the students' folders.
  const isInCommand = (name: string): boolean =>
    ['..', basename(resolve(folder))].some((parent) => commands.includes(`${parent}/${name}`));
  const isTeachers = ({ name, path, isFolder }: Item): boolean =>
    isFolder
      ? isReportsFolder(path, options.reports)
      : outputs.includes(identityOf(path)) || isInCommand(name);
  return namesIn(folder)
    .filter((name) => !isClutter(name))
    .map((name) => named(itemAt(join(folder, name))))
    .filter((item) => !isTeachers(item));
}

function itemsInZip(zip: string, entries: readonly ZipEntry[]): NamedItem[] {
  const relative = entries.map((one) => ({ ...one, path: one.path.replace(/^(\.?\/)+/, '') }));
  return [...groupBy(relative, ({ path }) => path.split('/')[0]!)]
    .filter(([name]) => name !== '' && !isClutter(name))
    .map(([name, entries]) => {
      const isFolder = entries.some(({ path }) => path.includes('/'));
      return named({ name, path: zip, isFolder, entries });
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function itemsWithin({ name, path, entries }: Item, options: ClassOptions): NamedItem[] {
  if (!entries) return itemsInFolder(path, options);
  const inside = entries.map((one) => ({ ...one, path: one.path.slice(name.length) }));
  return itemsInZip(path, inside);
}

/** Zipping a class or unpacking a download puts all the students inside one more folder, or several. */
function withoutWrappers(items: NamedItem[], options: ClassOptions, depth = 0): NamedItem[] {
  const looseItems = items.filter(
    (item) => isNotes(item) || item.entries?.every(({ entry }) => leavesItsFolder(entry)),
  );
  const [only, other] = items.filter((item) => !looseItems.includes(item));
  if (!only?.isFolder || other || only.id) return items;
  const inner = withoutWrappers(itemsWithin(only, options), options, depth + 1);
  // A lone folder may also be the only student in the class. On disk that is the usual case, so
  // there it counts as a wrapper only if the names inside it have several student numbers.
  const ids = new Set(inner.flatMap(({ id }) => id ?? []));
  const looksLikeClass =
    inner.length > 1 &&
    inner.every(({ name }) => name !== 'src') &&
    (depth === 0 || inner.some(({ name, isFolder }) => isFolder || isZip(name)));
  const isWrapper = only.entries ? ids.size > 0 || looksLikeClass : ids.size > 1;
  return isWrapper ? [...inner, ...looseItems] : items;
}

/**
 * "cs_101_2024_ada.zip" and "cs_101_2024_bob.zip" look like Canvas's names for upload 2024 of one
 * student. But Canvas never uses an upload number twice, so they are read as two students' plain names.
 * Other files that share a number may be one student's, renamed by hand. So they stay together,
 * unless there is no other upload in the class.
 */
function withoutLookAlikes(items: readonly NamedItem[]): NamedItem[] {
  const uploads = items.filter(({ upload }) => upload);
  const groups = groupBy(uploads, ({ student, id, upload }) => `${student}/${id}/${upload}`);
  const lookAlikes = [...groups.values()]
    .map((group) => (groups.size === 1 ? group : group.filter(({ name }) => isZip(name))))
    .filter((group) => new Set(group.map(({ fileNames }) => fileNames[0])).size > 1)
    .flat();
  return items.map((item) =>
    lookAlikes.includes(item) ? { ...item, id: undefined, ...readPlainName(item.name) } : item,
  );
}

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

/**
 * If two students have the same name, their student numbers are added to it. One of them may have been
 * marked from an earlier download, such as another section's, so the sheet and reports are checked too.
 */
function studentsOf(items: readonly NamedItem[], { csv, reports }: ClassOptions): Student[] {
  const idOfRow = idsInSheet(csv);
  const groups = [...groupBy(items, ({ student, id }) => `${student}/${id}`).values()];
  const namesakes = groupBy(groups, ([item]) => fold(item!.student));
  return groups.map((group) => {
    const { student, id } = group[0]!;
    const name = printable(student);
    const earlierIds = [idOfRow(name), reports && idOfReport(reportPath(reports, name))];
    const isShared =
      namesakes.get(fold(student))!.length > 1 || earlierIds.some((other) => other && other !== id);
    return { name: id && isShared ? `${name} (${id})` : name, id, submission: submissionOf(group) };
  });
}

async function itemsAt(place: string, options: ClassOptions): Promise<NamedItem[]> {
  if (statOf(place)?.isFile()) {
    const entries = await listZip(place).catch(() => {
      throw new Failure(
        `Cannot read ${place} as a zip. Download it again, or unpack it and give the folder.`,
      );
    });
    return itemsInZip(place, entries);
  }
  const cause = statOf(place) ? folderAccessError(place) : 'no such folder';
  if (cause) throw new Failure(`Cannot read ${place}: ${cause}.`);
  const items = itemsInFolder(place, options);
  // The folder may hold only the download, which has not been unpacked.
  const [only, other] = items.filter((item) => !isNotes(item));
  const inZip =
    only && !other && isZip(only.name)
      ? itemsInZip(only.path, await listZip(only.path).catch(() => []))
      : [];
  return new Set(inZip.flatMap(({ id }) => id ?? [])).size > 1 ? inZip : items;
}

/** Lists the students in order of name. Nothing is unpacked until a student is marked. */
export async function findClass(place: string, options: ClassOptions = {}): Promise<FoundClass> {
  const items = withoutLookAlikes(withoutWrappers(await itemsAt(place, options), options));
  const students = studentsOf(
    items.filter((item) => !isNotes(item)),
    options,
  );
  if (students.length > 0)
    return { students, ignored: items.filter(isNotes).map(({ name }) => name) };
  throw new Failure(
    `${place} holds no submissions. Each student needs a folder, a zip or a source file.`,
  );
}

export function studentNamed(students: readonly Student[], wanted: string): Student {
  const exact = students.find(({ name }) => name === wanted);
  if (exact) return exact;
  const alike = students.filter(({ name }) =>
    [name, name.replace(/ \(\d+\)$/, '')].map(fold).includes(fold(wanted)),
  );
  if (alike.length === 1) return alike[0]!;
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
