import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileNameFor } from '@/core/text/file-name';
import { printable, quote } from '@/core/text/text';
import { isBuiltIn, statOf } from '@/system/files/paths';
import { createNumbered, makeFolder } from '@/system/files/write-file';
import { Failure } from '@/system/process/exit';
import type { Recording } from '@/text-game/model/conversation';
import { writePlan } from '../model/write-plan';
import { builtInGame } from './named-games';

/** A built-in name or a relative path, so that the plan still works on another computer. */
function pathInPlan(folder: string, path: string | undefined): string {
  const stats = path === undefined ? undefined : statOf(path);
  if (path === undefined || !(stats?.isFile() || stats?.isDirectory())) {
    throw new Failure("Cannot record a plan, because this game's files no longer exist.");
  }
  const builtInName =
    isBuiltIn(path) && ['coffee', basename(path)].find((one) => builtInGame(one) === resolve(path));
  // A file of the same name beside the plan would be loaded in place of the built-in game.
  if (builtInName && !statOf(join(folder, builtInName))) return builtInName;
  const realPath = join(realpathSync(dirname(path)), basename(path));
  const route = relative(realpathSync(folder), realPath).replaceAll(sep, '/');
  const named = isAbsolute(route) || route.startsWith('../') ? route : `./${route}`;
  if (named === printable(named).trim()) return named;
  throw new Failure(`A plan cannot hold the path ${quote(named)}; rename it.`);
}

/** Saves a game as a new plan in `folder`, and returns its path. It never overwrites a file. */
export function recordPlan<State>(recording: Recording<State>, folder: string): string {
  const { title, name = title, files, seed } = recording;
  makeFolder(folder);
  const options = Object.entries(files).map(
    ([option, path]) => [option, pathInPlan(folder, path)] as const,
  );
  const text = writePlan(recording, seed === undefined ? options : [...options, ['seed', seed]]);
  return createNumbered(folder, `${fileNameFor(name, 'game')}-game`, text, '.plan');
}
