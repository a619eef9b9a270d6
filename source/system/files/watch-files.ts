import { accessSync, constants, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { statOf } from './paths';

/** Editors save in several steps, and some leave the file empty or away in between. */
const settleMilliseconds = 120;

function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

type Listeners = { readonly onChange: () => void; readonly onError: (error: unknown) => void };

/**
 * Watches these files, and any beside them that `others` matches, until the returned function is
 * called. It watches their grandparent folder, since editors replace files and git replaces
 * folders.
 */
export function watchFiles(
  paths: readonly string[],
  others: RegExp | undefined,
  { onChange, onError }: Listeners,
): () => void {
  const files = paths.flatMap((path) => [
    resolve(path),
    ...(statOf(path) ? [realpathSync(path)] : []),
  ]);
  const folders = [...new Set(files.map(dirname))];
  const parents = folders.map(dirname).filter(isReadable);
  const wanted = new Set([...files, ...folders, ...parents].map((path) => path.toLowerCase()));
  const isOther = (path: string): boolean =>
    folders.includes(dirname(path)) && !!others?.test(path);
  const ignored = (path: string): boolean =>
    !wanted.has(resolve(path).toLowerCase()) && !isOther(resolve(path));
  let timer: NodeJS.Timeout | undefined;

  function settle(): void {
    clearTimeout(timer);
    timer = setTimeout(onChange, settleMilliseconds);
  }

  const started = import('chokidar').then(({ watch }) =>
    watch([...parents, ...folders.filter((folder) => !parents.includes(dirname(folder)))], {
      depth: 1,
      ignoreInitial: true,
      ignored,
      atomic: false,
    })
      .on('all', settle)
      // A file may have been saved since it was read.
      .on('ready', settle)
      .on('error', onError),
  );
  return () => {
    clearTimeout(timer);
    void started.then((watcher) => watcher.close());
  };
}

/** Differs whenever one of the files may have. */
export function stampOfAll(paths: readonly string[]): string {
  return paths
    .map((path) => statOf(path))
    .map((stats) => stats && [stats.ino, stats.size, stats.ctimeMs].join())
    .join(' ');
}
