// The languages that can be built and run with no commands from the user.
import { posix } from 'node:path';
import { firstFew } from '@/core/text/class-table';
import { isOnPath } from '@/system/process/command-line';
import { CannotStart } from '../program';
import { isArchive } from '../submission';
import { findC } from './c';
import { findClasses, findJars } from './compiled-java';
import { findJava } from './java';
import type { Candidate, Language, Project } from './project';
import { findPython } from './python';

const sourceLanguages: readonly Language[] = [
  { name: 'Java', extensions: /\.java$/i, install: 'a Java JDK', find: findJava },
  { name: 'Python', extensions: /\.py$/i, install: 'Python 3', find: findPython },
  { name: 'C or C++', extensions: /\.(c|cc|cxx|[ch]pp|h)$/i, install: 'GCC or Clang', find: findC },
];

/** These are tried in order, and only if there are no sources at all. */
const compiledForms: readonly Language[] = [
  { name: 'Java', extensions: /\.class$/i, install: 'Java', find: findClasses },
  { name: 'Java', extensions: /\.jar$/i, install: 'Java', find: findJars },
];

const otherSources = /\.(kt|scala|groovy|clj|rs|go|rb|cs|swift|php|m?js|ts|ipynb|java\.txt)$/i;

export const isSource = (path: string): boolean =>
  otherSources.test(path) || sourceLanguages.some(({ extensions }) => extensions.test(path));

export type Found = Candidate & { readonly language: Language };

async function findIn(project: Project, language: Language): Promise<Found[]> {
  const files = project.paths.filter((path) => language.extensions.test(path));
  const candidates = files.length > 0 ? await language.find(project, files) : [];
  return candidates.map((candidate) => ({ ...candidate, language }));
}

export async function findInSources(project: Project): Promise<Found[]> {
  return (await Promise.all(sourceLanguages.map((language) => findIn(project, language)))).flat();
}

export const handAdvice =
  'Give its commands with --build and --program (in a class, add --student).';

export function describeNoProgram({ paths }: Project): string {
  const archive = paths.find(isArchive);
  const language = sourceLanguages.find(({ extensions }) =>
    paths.some((path) => extensions.test(path)),
  );
  const other = paths.find(isSource);
  if (archive) return `Cannot unpack ${archive}. Unpack it yourself, or ask for a plain zip.`;
  if (language) {
    return `The ${language.name} sources have no main program, apart from any tests. Ask for the missing file.`;
  }
  if (other) return `${other} is not in Java, Python, C or C++. ${handAdvice}`;
  if (paths.length === 0) return 'The submission is empty. Ask for the source files.';
  const files = firstFew(paths.map((path) => posix.basename(path)));
  return `There is no program to run, only ${files}. Ask for the source files.`;
}

/**
 * Many submissions include the course's own jar, which must not be marked as the student's work. So
 * compiled code is not run beside any sources, even unusable ones, or an archive that may hold some.
 */
export async function findCandidates(project: Project): Promise<Found[]> {
  let found = await findInSources(project);
  if (!project.paths.some((path) => isSource(path) || isArchive(path))) {
    for (const form of compiledForms) if (found.length === 0) found = await findIn(project, form);
  }
  if (found.length === 0) throw new CannotStart(describeNoProgram(project));
  return found;
}

/** The installed programs that a candidate's commands start. */
export const toolsOf = ({ build = [], program }: Candidate): string[] =>
  [...build.slice(0, 1), program[0]!].filter((tool) => !tool.startsWith('./'));

export function checkTools(found: Found): void {
  const { language } = found;
  const missing = toolsOf(found).find((tool) => !isOnPath(tool));
  if (missing === undefined) return;
  throw new CannotStart(
    `The program is in ${language.name}, but this computer has no ${missing}. Install ${language.install}.`,
  );
}
