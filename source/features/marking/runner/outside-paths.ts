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

/** The path may have been cut at a wildcard or a space, so its last name may be incomplete. */
const startsExistingPath = (path: string): boolean =>
  statOf(path) !== undefined ||
  namesIn(dirname(path)).some((name) => name.startsWith(basename(path)));

/** Quotes a path that is to follow `before` in a command, possibly within an open quotation. */
function quoteAfter(before: string, path: string): string {
  const [openQuote = ''] = /['"]/.exec(before.replace(/'[^']*'|"[^"]*"/g, '')) ?? [];
  if (process.platform === 'win32') return openQuote ? path : `"${path}"`;
  return openQuote + quote(path) + openQuote;
}

/** The commands are resolved together, because one may read what another writes. */
export function resolveOutsidePaths(commands: readonly string[], folder: string): string[] {
  const outputs = new Set<string>();
  return commands.map((command) =>
    command.replace(parentPath, (match, dots: string, rest: string, offset: number) => {
      const before = command.slice(0, offset);
      const cdTargets = [...before.matchAll(/\bcd\s+([^\s;&|]+)/g)].map(([, target]) => target!);
      const ancestor = resolve(folder, ...cdTargets, dots);
      const path = resolve(ancestor + rest);
      if (outputMarker.test(before)) outputs.add(path);
      // A path such as `..` contains the folder itself, and must lead to the copy of it.
      const isOutside = !isWithin(path, folder) && !isWithin(folder, path);
      const exists = startsExistingPath(ancestor + rest.replace(/[*?{$].*/, ''));
      return isOutside && exists && !outputs.has(path)
        ? quoteAfter(before, ancestor) + rest
        : match;
    }),
  );
}
