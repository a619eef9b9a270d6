// A student's files as detection sees them, and the helpers that all languages share.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '@/core/reading/decode';
import { memoize } from '@/core/state/memoize';
import { isJunkName } from '@/system/files/paths';
import { readingSubmission } from '../copy-folder';

export type Project = {
  readonly root: string;
  /** Every file, relative to the root, with forward slashes on every system. */
  readonly paths: readonly string[];
  readonly bytesOf: (path: string) => Buffer;
  readonly textOf: (path: string) => string;
};

/** One way to run a submission. */
export type Candidate = {
  /** The file in which the program starts. */
  readonly main: string;
  /** The files that the program is made of. */
  readonly sources: readonly string[];
  /** The text of those files, which is searched for evidence. */
  readonly text: string;
  /** Where the commands run, relative to the project's root. */
  readonly directory: string;
  /** The two commands, split into words. Their paths are relative to `directory`. */
  readonly build?: readonly string[];
  readonly program: readonly string[];
  /** The build must make one of these files, or `program` would start something else, or nothing. */
  readonly products?: readonly string[];
  /** The sources that the compiler cannot read until they are converted to UTF-8. */
  readonly converted?: readonly string[];
};

export type Language = {
  readonly name: string;
  readonly extensions: RegExp;
  /** What to install if the compiler or the interpreter is missing. */
  readonly install: string;
  readonly find: (project: Project, files: readonly string[]) => Candidate[] | Promise<Candidate[]>;
};

/** Tools fill these folders with sources that are not the student's. */
const toolFolders = /^(node_modules|venv|site-packages|__pycache__|CMakeFiles)$/;

/** No one types a larger source file, and reading one could use up our memory. */
export const maxSourceBytes = 4 * 1024 * 1024;

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !isJunkName(name) && !toolFolders.test(name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(root, path) : entry.isFile() ? path : [];
    });
}

export function openProject(root: string): Project {
  const bytesOf = (path: string): Buffer =>
    readingSubmission(path, () => {
      const file = join(root, path);
      return lstatSync(file).size > maxSourceBytes ? Buffer.alloc(0) : readFileSync(file);
    });
  const paths = readingSubmission('the submission', () => filesUnder(root, '.')).sort();
  return { root, paths, bytesOf, textOf: memoize((path: string) => decodeText(bytesOf(path))) };
}

const commentOrLiteral =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** This and `withoutLiterals`, which also removes comments, work for Java, C and C++. */
export const withoutComments = (text: string): string =>
  text.replace(commentOrLiteral, (found) => (found.startsWith('/') ? ' ' : found));

export const withoutLiterals = (text: string): string => text.replace(commentOrLiteral, ' ');

/** The number of steps from the folder of one file to the folder of another. */
export function distance(from: string, to: string): number {
  const route = posix.relative(posix.dirname(`/${from}`), posix.dirname(`/${to}`));
  return route === '' ? 0 : route.split('/').length;
}

export const nearestFirst = (paths: readonly string[], to: string): string[] =>
  paths
    .map((path) => ({ path, steps: distance(to, path) }))
    .sort((a, b) => a.steps - b.steps || a.path.length - b.path.length)
    .map(({ path }) => path);

/** A path for a command that runs in `directory`. It gets "./" if it would look like an option. */
export function pathFrom(directory: string, path: string): string {
  return (posix.relative(`/${directory}`, `/${path}`) || '.').replace(/^[-@]/, './$&');
}

/** The top of the project whose sources are in `folder`. */
export const aboveSources = (folder: string): string =>
  folder.replace(/(^|\/)(src|source|bin)(\/main\/java)?$/, '') || '.';

const codeOrBuildOutput =
  /\.(java|class|jar|py|[ch](pp)?|cc)$|(^|\/)(target|build|out|bin|src\/(main|test)\/resources)\//;

/**
 * The directory from which the program finds the data files that its text names. For
 * "data/rooms.txt", that is the parent of `data`. With no such file, it is `home`.
 */
export function directoryOfData(
  { paths }: Project,
  { main, text }: Pick<Candidate, 'main' | 'text'>,
  home: string,
): string {
  const code = text.replace(/\\+/g, '/').replaceAll("'", '"');
  const isNamed = (name: string): boolean =>
    [`"${name}"`, `/${name}"`, `"${name}/`, `/${name}/`].some((form) => code.includes(form));
  const dataFiles = paths.filter(
    (path) => posix.extname(path) && !codeOrBuildOutput.test(path) && isNamed(posix.basename(path)),
  );
  const [file] = nearestFirst(dataFiles, posix.join(home, posix.basename(main)));
  if (file === undefined) return home;
  let directory = posix.dirname(file);
  while (directory !== '.' && isNamed(posix.basename(directory))) {
    directory = posix.dirname(directory);
  }
  // A path such as "../data/rooms.txt" means that the program runs in the folder of its sources.
  return code.includes(`"../${pathFrom(directory, file)}"`) ? posix.dirname(main) : directory;
}
