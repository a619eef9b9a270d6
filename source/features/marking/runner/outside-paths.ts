// A program runs in a copy of its folder, where `..` is empty. So a path that the user's command
// names outside the folder, as in `java -cp ../lib/gson.jar:. Main`, is made absolute.
import { basename, dirname, resolve } from 'node:path';
import { quote } from 'shlex';
import { namesIn, statOf } from '@/system/files/paths';
import { isWithin } from './copy-folder';

/** Matches a path that starts with `..`, also after an option such as `-I` or in a class path. */
const parentPath =
  /(?<=(?:^|[\s'"=:;,<>(|&@])(?:-\w+)?)(?:\.[/\\])?(\.\.(?:[/\\]\.\.)*)(?![\w.])([^\s'":;,<>|&()]*)/g;

/** A command writes to a path that follows one of these, so that path stays in the copy. */
const outputMarker = /(?:>|\bcd|\s-[do])\s*['"]?$/;

/** Whether some file's path starts with this text, which may have been cut at a wildcard or a space. */
const startsExistingPath = (path: string): boolean =>
  statOf(path) !== undefined ||
  namesIn(dirname(path)).some((name) => name.startsWith(basename(path)));

/** Quotes a path that is to follow `before` in a command, possibly within an open quotation. */
function quoteAfter(before: string, path: string): string {
  const [openQuote = ''] = /['"]/.exec(before.replace(/'[^']*'|"[^"]*"/g, '')) ?? [];
  if (process.platform === 'win32') return openQuote ? path : `"${path}"`;
  return openQuote + quote(path) + openQuote;
}

/** The absolute form of a path that follows `before` in a command, which may have used `cd`. */
function resolveAfter(before: string, path: string, folder: string): string {
  const cdTargets = [...before.matchAll(/\bcd\s+([^\s;&|]+)/g)].map(([, target]) => target!);
  return resolve(folder, ...cdTargets, path);
}

/** The commands are resolved together, because one may read or delete what another writes. */
export function resolveOutsidePaths(commands: readonly string[], folder: string): string[] {
  const outputs = commands.flatMap((command) =>
    [...command.matchAll(parentPath)]
      .filter(({ index }) => outputMarker.test(command.slice(0, index)))
      .map(({ 0: path, index }) => resolveAfter(command.slice(0, index), path, folder)),
  );
  return commands.map((command) =>
    command.replace(parentPath, (match, dots: string, rest: string, index: number) => {
      const before = command.slice(0, index);
      const ancestor = resolveAfter(before, dots, folder);
      const path = resolve(ancestor + rest);
      // Paths into the student's folder, to a folder above it, or to an output stay in the copy.
      if (isWithin(path, folder) || isWithin(folder, path) || outputs.includes(path)) return match;
      const exists = startsExistingPath(ancestor + rest.replace(/[*?{$].*/, ''));
      return exists ? quoteAfter(before, ancestor) + rest : match;
    }),
  );
}
