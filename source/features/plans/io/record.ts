import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { reduceSession, startSession } from '@/features/adventure/model/session/reducer';
import type { ScriptEffect } from '@/features/adventure/model/session/state';
import { type CoffeeEffect, reduceCoffee, startCoffee } from '@/features/coffee/model/session';
import { accepted } from '@/core/reading/problem';
import { printable, quote } from '@/core/text/text';
import { writePlan } from '../model/write-plan';
import { loadHouse } from '@/features/coffee/io/houses';
import { isBuiltIn, shownPath, statOf } from '@/system/files/paths';
import { worldFileIn } from '@/features/adventure/io/world-files';
import { createNumbered, makeFolder } from '@/system/files/write-file';
import { Failure } from '@/system/process/failure';
import { builtInGame } from './built-in';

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
function writeNew(folder: string, title: string, text: string): string {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'game';
  return createNumbered(folder, `${name}-game`, text, '.plan');
}

export function recordAdventure({ world, seed, lines }: ScriptEffect, folder: string): string {
  makeFolder(folder);
  const { paths: [map] = [], choice = {} } = world.files ?? {};
  const isWhole = map !== undefined && worldFileIn(dirname(map), 'map') === join(map);
  const others = (['items', 'puzzles', 'story'] as const)
    .filter((kind) => choice[kind] !== undefined)
    .map((kind) => [kind, namedFrom(folder, choice[kind])] as const);
  const game = namedFrom(folder, isWhole ? resolve(dirname(map)) : map);
  const menu = startSession({ world: accepted(world), seed, entropy: seed }).state;
  const opening = reduceSession(menu, { type: 'newGame' });
  const recording = { title: world.title, opening, reduce: reduceSession, lines };
  const text = writePlan(recording, { game, ...Object.fromEntries(others), seed });
  return writeNew(folder, world.title, text);
}

export function recordCoffee({ path, lines }: CoffeeEffect, folder: string): string {
  makeFolder(folder);
  const game = namedFrom(folder, path);
  const house = loadHouse(path).value;
  if (!house) throw new Failure(`A plan needs its house, and ${shownPath(path)} now has errors.`);
  const opening = startCoffee(house, game);
  const recording = { title: 'Coffee Maker Quest', opening, reduce: reduceCoffee, lines };
  return writeNew(folder, 'coffee', writePlan(recording, { game }));
}
