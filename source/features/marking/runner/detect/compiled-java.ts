// Finds the program in a submission that has no sources: class files, or else a runnable jar.
import { join, posix } from 'node:path';
import { listZip, readZipText } from '../zip';
import { classPath, jarsOf } from './java';
import {
  aboveSources,
  type Candidate,
  directoryOfData,
  maxSourceBytes,
  pathFrom,
  type Project,
} from './project';

/** A class file stores each name as the byte 1, two bytes of length, and the name in UTF-8. */
function hasConstant(bytes: Buffer, name: string): boolean {
  const encoded = Buffer.from(name);
  return bytes.includes(Buffer.from([1, encoded.length >> 8, encoded.length, ...encoded]));
}

const isMainClass = (bytes: Buffer): boolean =>
  hasConstant(bytes, 'main') &&
  hasConstant(bytes, '([Ljava/lang/String;)V') &&
  !bytes.includes('org/junit');

export function findClasses(project: Project, paths: readonly string[]): Candidate[] {
  return paths.flatMap((main) => {
    const bytes = project.bytesOf(main);
    if (!isMainClass(bytes)) return [];
    // The class's full name is the end of its path. What comes before that is the class path.
    const steps = main.replace(/\.class$/i, '').split('/');
    const start = steps.findIndex((_, index) => hasConstant(bytes, steps.slice(index).join('/')));
    const root = posix.join('.', ...steps.slice(0, start));
    const sources = paths.filter((path) => root === '.' || path.startsWith(`${root}/`));
    // The bytes around a string become quotes, so that it reads as it did in the source.
    const text = sources
      .map((path) =>
        project
          .bytesOf(path)
          .toString('latin1')
          .replace(/[^ -~]+/g, '"'),
      )
      .join('\n');
    const directory = directoryOfData(project, { main, text }, aboveSources(root));
    const libraries = classPath(directory, [root, ...jarsOf(project)]);
    const program = ['java', '-cp', libraries, steps.slice(start).join('.')];
    return { main, sources, text, directory, program };
  });
}

async function isRunnable(jar: string): Promise<boolean> {
  const manifest = (await listZip(jar)).find(({ path }) => path === 'META-INF/MANIFEST.MF');
  if (!manifest || manifest.entry.uncompressedSize > maxSourceBytes) return false;
  return /^Main-Class:/im.test(await readZipText(jar, manifest));
}

export async function findJars(project: Project, paths: readonly string[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const main of paths) {
    if (!(await isRunnable(join(project.root, main)))) continue;
    const directory = posix.dirname(main).replace(/(^|\/)(target|dist|build\/libs)$/, '') || '.';
    const program = ['java', '-jar', pathFrom(directory, main)];
    candidates.push({ main, sources: [main], text: '', directory, program });
  }
  return candidates;
}
