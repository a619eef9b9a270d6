// Finds the main classes among Java sources, and the files that each of them needs.
import { isUtf8 } from 'node:buffer';
import { delimiter, join, posix, resolve } from 'node:path';
import { groupBy } from '@/core/group-by';
import { listZip } from '../zip';
import {
  aboveSources,
  type Candidate,
  directoryOfData,
  nearestFirst,
  pathFrom,
  type Project,
  withoutComments,
  withoutLiterals,
} from './project';

type JavaFile = {
  readonly path: string;
  /** The file's text without comments and literals. */
  readonly code: string;
  /** For example "edu.pitt.", or an empty string for the default package. */
  readonly prefix: string;
  /** Its top-level types. */
  readonly types: readonly string[];
  readonly mainClass: string | undefined;
  /** Mockito does not make a file a test, because some course skeletons use it in the program. */
  readonly isTest: boolean;
};

const namePattern = /[\p{L}\p{N}_$]+/gu;
const publicType = /\bpublic\s+(?:[\w-]+\s+){0,3}(?:class|interface|enum|record)\s+([^\s{<(]+)/g;
const structure =
  /(?<![.\w])(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|[{}]|\bvoid\s+main\s*\(/gu;

function readJava(project: Project, path: string): JavaFile {
  const code = withoutLiterals(project.textOf(path));
  const [, packageName] = /\bpackage\s+([^\s;]+)\s*;/.exec(code) ?? [];
  const prefix = packageName ? `${packageName}.` : '';
  const types: string[] = [];
  // There is an entry for each open brace: the name of its type, or undefined for any other block.
  const blocks: (string | undefined)[] = [];
  let declared: string | undefined;
  let mainClass: string | undefined;
  for (const [token, name] of code.matchAll(structure)) {
    if (name && blocks.length === 0) types.push(name);
    if (token === '{') blocks.push(declared);
    else if (token === '}') blocks.pop();
    // Since Java 25, `main` may stand outside any class. The file then names the class.
    else if (!name) mainClass ??= prefix + (blocks.join('$') || posix.parse(path).name);
    declared = name;
  }
  const isTest = /\b(org\.junit|junit\.framework|org\.testng)\b/.test(code);
  return { path, code, prefix, types, mainClass, isTest };
}

/** The name that javac demands for a file, which is that of its public type if it has one. */
export function fileNameForJava(project: Project, path: string): string {
  const { code, types } = readJava(project, path);
  const publicTypes = [...code.matchAll(publicType)].map(([, name]) => name!);
  const type = publicTypes.find((name) => types.includes(name));
  return type ? `${type}.java` : path;
}

/** For each type's full name, the file that declares it. A repository may hold several versions. */
function declarations(files: readonly JavaFile[], main: JavaFile): Map<string, JavaFile> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const ordered = [main.path, ...nearestFirst([...byPath.keys()], main.path)];
  const pairs = ordered
    .map((path) => byPath.get(path)!)
    .flatMap((file) => file.types.map((type) => [file.prefix + type, file] as const));
  return new Map(pairs.toReversed());
}

/**
 * Follows the names of types from file to file, so that tests, other programs and broken drafts are
 * left out. A class that is also in a jar is always compiled, so that the student's version is run.
 */
function filesNeeded(
  main: JavaFile,
  files: readonly JavaFile[],
  jarEntries: ReadonlySet<string>,
): JavaFile[] {
  const declared = [...declarations(files, main)];
  const bySimpleName = groupBy(declared, ([name, { prefix }]) => name.slice(prefix.length));
  const alsoInJar = declared
    .filter(([name, file]) => !file.isTest && jarEntries.has(`${name.replaceAll('.', '/')}.class`))
    .map(([, file]) => file)
    .filter((file) => sourceRootOf(file) === sourceRootOf(main));
  const needed = new Set([main, ...alsoInJar]);
  for (const { code, prefix } of needed) {
    for (const word of new Set(code.match(namePattern))) {
      for (const [, file] of bySimpleName.get(word) ?? []) {
        if (file.prefix === prefix || (file.prefix && code.includes(file.prefix))) needed.add(file);
      }
    }
  }
  return [...needed];
}

/** The folder above the file's package folders, or its own folder if it is not in such folders. */
function sourceRootOf({ path, prefix }: JavaFile): string {
  const folder = `/${posix.dirname(path)}/`;
  const packageFolders = `/${prefix.replaceAll('.', '/')}`;
  const root = folder.endsWith(packageFolders) ? folder.slice(0, -packageFolders.length) : folder;
  return posix.join('.', root, '.');
}

export const jarsOf = ({ paths }: Project): string[] =>
  paths.filter((path) => /\.jar$/i.test(path));

/** The student's own classes come first. CLASSPATH lets a teacher supply a library to everyone. */
export function classPath(directory: string, paths: readonly string[]): string {
  // The filter drops "" and ".", which would add the teacher's current folder.
  const supplied = (process.env.CLASSPATH ?? '').split(delimiter).filter((path) => path.length > 1);
  const all = [
    ...paths.map((path) => pathFrom(directory, path)),
    ...supplied.map((path) => resolve(path)),
  ];
  return [...new Set(all)].join(delimiter);
}

/** javac refuses a byte order mark, and takes only one encoding for all of its files. */
const needsConversion = (bytes: Buffer): boolean =>
  !isUtf8(bytes) || bytes.toString('utf8', 0, 3) === '\ufeff';

export async function findJava(project: Project, paths: readonly string[]): Promise<Candidate[]> {
  const files = paths.map((path) => readJava(project, path));
  // javac stops at a damaged jar, even if the program does not need it.
  const jars: string[] = [];
  const jarEntries = new Set<string>();
  for (const jar of jarsOf(project)) {
    const entries = await listZip(join(project.root, jar)).catch(() => []);
    if (entries.length > 0) jars.push(jar);
    for (const { path } of entries) jarEntries.add(path);
  }

  function candidateFor(file: JavaFile): Candidate {
    const main = file.path;
    const sources = filesNeeded(file, files, jarEntries).map(({ path }) => path);
    const text = sources.map((path) => withoutComments(project.textOf(path))).join('\n');
    const root = sourceRootOf(file);
    const directory = directoryOfData(project, { main, text }, aboveSources(root));
    const resources = posix.join(root, '../resources');
    const hasResources = project.paths.some((path) => path.startsWith(`${resources}/`));
    const libraries = classPath(directory, [
      directory,
      ...(hasResources ? [resources] : []),
      root,
      ...nearestFirst(jars, main),
    ]);
    const classFile = `${file.mainClass!.replaceAll('.', '/')}.class`;
    const fileWords = sources.map((path) => pathFrom(directory, path));
    return {
      main,
      sources,
      text,
      directory,
      build: ['javac', '-encoding', 'UTF-8', '-d', '.', '-cp', libraries, ...fileWords],
      program: ['java', '-cp', libraries, file.mainClass!],
      products: [directory, root].map((folder) => posix.join(folder, classFile)),
      converted: sources.filter((path) => needsConversion(project.bytesOf(path))),
    };
  }

  // A game that imports JUnit by accident still reads its input, which a test runner does not.
  const isTestRunner = ({ isTest, code }: JavaFile): boolean =>
    isTest && (/@Test\b|JUnitCore|TestRunner|Launcher/.test(code) || !/System\.in\b/.test(code));
  return files.filter((file) => file.mainClass && !isTestRunner(file)).map(candidateFor);
}

/** Explains a failed build, if javac's output shows that a library is missing. */
export function describeMissingLibrary(output: string): string | undefined {
  const [, name] = /error: package ([a-z]\w*(?:\.\w+)+) does not exist/.exec(output) ?? [];
  return (
    name &&
    `The program needs the package ${name}, which it does not include. Put that library's jar in the student's folder, or name it in the CLASSPATH variable.`
  );
}
