import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { printable, quote } from '@/core/text/text';
import { isBuiltIn, statOf } from '@/system/files/paths';
import { createNumbered, makeFolder } from '@/system/files/write-file';
import { Failure } from '@/system/process/exit';
import type { Recording } from '@/text-game/model/conversation';
import { writePlan } from '../model/write-plan';
import { builtInGame } from './named-games';

/** How a plan in `folder` names a file: by its built-in name if it has one, so that it can travel. */
function namedFrom(folder: string, path: string | undefined): string {
  const stats = path === undefined ? undefined : statOf(path);
  if (path === undefined || !(stats?.isFile() || stats?.isDirectory())) {
    throw new Failure('A plan names the files of its game, and those of this one are gone.');
  }
  const name =
    isBuiltIn(path) && ['coffee', basename(path)].find((one) => builtInGame(one) === resolve(path));
  if (name && !statOf(join(folder, name))) return name;
  const way = relative(realpathSync(folder), join(realpathSync(dirname(path)), basename(path)));
  const named = (isAbsolute(way) || way.startsWith(`..${sep}`) ? way : `.${sep}${way}`).replaceAll(
    sep,
    '/',
  );
  if (named === printable(named).trim()) return named;
  throw new Failure(`A plan cannot hold the path ${quote(named)}; rename it.`);
}

/** Returns the path, which is never that of an earlier plan. */
export function recordPlan<State>(recording: Recording<State>, folder: string): string {
  const { title, name = title, files, seed } = recording;
  makeFolder(folder);
  const options = Object.entries(files).map(
    ([option, path]) => [option, namedFrom(folder, path)] as const,
  );
  const text = writePlan(recording, seed === undefined ? options : [...options, ['seed', seed]]);
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'game';
  return createNumbered(folder, `${stem}-game`, text, '.plan');
}
