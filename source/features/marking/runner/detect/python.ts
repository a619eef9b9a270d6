import { posix } from 'node:path';
import { type Candidate, directoryOfData, pathFrom, type Project } from './project';

const python = process.platform === 'win32' ? 'python' : 'python3';

const importsOf = (text: string): string =>
  text.match(/^[ \t]*(from|import)\s.*/gm)?.join('\n') ?? '';

/** The first name of each module: "game" in both "from game.room import Room" and "import game". */
const topLevelNames = (imports: string): string[] =>
  imports.match(/\b(?<=^\s*(from|import)\s+|^\s*import\s.*,\s*)\w+/gm) ?? [];

export function findPython(project: Project, paths: readonly string[]): Candidate[] {
  const { textOf } = project;
  const imports = new Map(paths.map((path) => [path, importsOf(textOf(path))]));
  const importedBy = (path: string): string[] => {
    const names = new Set(imports.get(path)!.split(/\W+/));
    return paths.filter((other) => other !== path && names.has(posix.parse(other).name));
  };

  function candidateFor(main: string): Candidate {
    const needed = new Set([main]);
    for (const path of needed) for (const other of importedBy(path)) needed.add(other);
    const sources = [...needed];
    const text = sources.map(textOf).join('\n');
    const { dir, name } = posix.parse(main);
    const packageName = posix.basename(dir);
    // If the folder holds a module or package of the same name, an import means that one.
    const isShadowed = paths.some(
      (path) => path === `${dir}/${packageName}.py` || path.startsWith(`${dir}/${packageName}/`),
    );
    // A file that imports from its own package runs only as a module, from the folder above.
    const isModule =
      /^\s*from\s+\./m.test(imports.get(main)!) ||
      (topLevelNames(imports.get(main)!).includes(packageName) && !isShadowed);
    if (dir !== '' && isModule) {
      const program = [python, '-m', `${packageName}.${name}`];
      return { main, sources, text, directory: posix.dirname(dir), program };
    }
    const directory = directoryOfData(project, { main, text }, posix.dirname(main));
    return { main, sources, text, directory, program: [python, pathFrom(directory, main)] };
  }

  const scripts = paths.filter(
    (path) =>
      !/(^|\/)(__init__|setup|conftest|test_[^/]*)\.py$/.test(path) &&
      !/\bunittest\.(main|TestCase)|\(TestCase\)|\bimport pytest\b/.test(textOf(path)),
  );
  const guarded = scripts.filter(
    (path) => /^if\b.*['"]__main__['"]/m.test(textOf(path)) || /(^|\/)_*main_*\.py$/i.test(path),
  );
  if (guarded.length > 0) return guarded.map(candidateFor);
  const imported = new Set(scripts.flatMap(importedBy));
  return scripts.filter((path) => !imported.has(path)).map(candidateFor);
}
