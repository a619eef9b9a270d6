import { posix } from 'node:path';
import { isOnPath } from '@/system/process/command-line';
import {
  aboveSources,
  type Candidate,
  directoryOfData,
  distance,
  pathFrom,
  type Project,
  withoutComments,
  withoutLiterals,
} from './project';

const executable = 'mice-tui-program';
const [cCompiler, cppCompiler] = process.platform === 'win32' ? ['gcc', 'g++'] : ['cc', 'c++'];

const isHeader = (path: string): boolean => /\.h(pp)?$/i.test(path);

export function findC(project: Project, paths: readonly string[]): Candidate[] {
  const { textOf } = project;
  const includes = paths.flatMap((path) => [
    ...textOf(path).matchAll(/#\s*include\s*["<](.+?)[">]/g),
  ]);
  const included = new Set(includes.map(([, name]) => posix.basename(name!)));
  // A file that another includes is compiled as part of that one.
  const units = paths.filter(
    (path) =>
      !isHeader(path) &&
      !included.has(posix.basename(path)) &&
      !/#\s*include.*\b(gtest|catch2?|doctest|CUnit)\b/.test(textOf(path)),
  );
  const mains = units.filter((path) =>
    /\bmain\s*\([^()]*\)\s*\{/.test(withoutLiterals(textOf(path))),
  );

  return mains.map((main) => {
    // A file belongs to the programs nearest to it, but a test never takes it from another program.
    const rivals = mains.filter((other) => !/test/i.test(pathFrom(posix.dirname(main), other)));
    const isOurs = (path: string): boolean =>
      rivals.every((other) => distance(path, main) <= distance(path, other));
    const compiled = [main, ...units.filter((path) => !mains.includes(path) && isOurs(path))];
    const headers = paths.filter((path) => included.has(posix.basename(path)) && isOurs(path));
    const sources = [...compiled, ...headers];
    const text = sources.map((path) => withoutComments(textOf(path))).join('\n');
    const directory = directoryOfData(project, { main, text }, aboveSources(posix.dirname(main)));
    const headerFolders = new Set(headers.map((path) => pathFrom(directory, posix.dirname(path))));
    const build = [
      compiled.every((path) => path.endsWith('.c')) ? cCompiler : cppCompiler,
      ...['-o', executable],
      ...[...headerFolders].map((folder) => `-I${folder}`),
      ...compiled.map((path) => pathFrom(directory, path)),
      '-lm',
    ];
    // C buffers its output when that goes to a pipe, so we would never see the prompt.
    const unbuffered = isOnPath('stdbuf') ? ['stdbuf', '-o0'] : [];
    const program = [...unbuffered, `./${executable}`];
    const products = [executable, `${executable}.exe`].map((name) => posix.join(directory, name));
    return { main, sources, text, directory, build, program, products };
  });
}
