import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { printable } from '@/core/text/text';
import { dataFolder, namesIn, statOf } from '@/system/files/paths';
import { createNumbered, makeFolder } from '@/system/files/write-file';

const ownFolder = (): string => join(dataFolder(), 'recovered');

/** Outside the app's own folder, the file name has to say what the file is. */
const sharedFolderName = 'mice-tui-recovered-island';

/** Saves an unsaved island in the first writable folder, and returns a message that says where. */
export function recoverIsland(text: string, outFolder: string): string {
  for (const folder of [ownFolder(), resolve(outFolder), tmpdir()]) {
    try {
      makeFolder(folder);
      const name = folder === ownFolder() ? 'island' : sharedFolderName;
      return `Your unsaved island is in ${printable(createNumbered(folder, name, text))}`;
    } catch {
      // Try the next folder.
    }
  }
  return `No folder would take your unsaved island, so here it is:\n${text.trimEnd()}`;
}

/** Lists recovered files, newest first. Any in the `--out` folder are left to the file picker. */
export function recoveredIslands(): string[] {
  const filesIn = (folder: string, pattern: RegExp): string[] =>
    namesIn(folder).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
  return [...filesIn(ownFolder(), /\.txt$/), ...filesIn(tmpdir(), RegExp(`^${sharedFolderName}`))]
    .flatMap((path) => {
      const stats = statOf(path);
      // The temporary folder is shared, so leave out other users' files.
      const isOurs = stats?.isFile() && stats.uid === (process.geteuid?.() ?? stats.uid);
      return stats && isOurs ? { path, time: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}
