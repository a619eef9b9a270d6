// Reads a plan from disk, together with the worlds and houses that it names.
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import {
  accepted,
  mapParsed,
  mergeProblems,
  type Parsed,
  type ProblemList,
  ProblemLog,
} from '@/core/reading/problem';
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { builtInWorlds } from '@/features/adventure/io/world-files';
import { loadWorld } from '@/features/adventure/io/worlds';
import type { World } from '@/features/adventure/model/world';
import { loadHouse } from '@/features/coffee/io/houses';
import type { House } from '@/features/coffee/model/house';
import type { Checker } from '@/features/feature';
import { namesIn, displayPath, statOf } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import { describePlan, fileOptions, type Setup, type Test } from '../model/plan';
import { readPlan } from '../model/read-plan';
import { planKind } from './file-kind';
import { builtInGame, houseNamed } from './named-games';

/** `house` is undefined if its file has errors, which only a `** remark` test allows. */
export type PlanGame =
  { readonly house: House | undefined; readonly path: string } | { readonly world: World };

/** A test with the game that it is played on. `file` is the plan's path, as shown to the user. */
export type ReadyTest = Test & { readonly file: string; readonly game: PlanGame };

export const plansIn = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => /^[^.].*\.plan$/i.test(name))
    .map((name) => join(folder, name));

/** Finds a file relative to the plan. A plan written on Windows may use backslashes. */
function findBesidePlan(plan: string, named: string): string | undefined {
  const folder = realpathSync(dirname(plan));
  const found = [named, named.replaceAll('\\', '/')]
    .map((path) => resolve(folder, path))
    .find(statOf);
  // Messages show this path, so it is relative if the plan's path is.
  return found === undefined || isAbsolute(plan) ? found : relative('.', found) || '.';
}

/** The paths of a test's files, in the order of `fileOptions`. */
function pathsOf(plan: string, setup: Setup, log: ProblemLog): (string | undefined)[] {
  return fileOptions.map((option) => {
    const named = setup[option];
    if (!named) return undefined;
    const found = findBesidePlan(plan, named.path);
    if (option !== 'game') {
      return found ?? log.error(named.spot, `there is no ${quote(named.path)} beside the plan`);
    }
    const hint = didYouMean(named.path, ['coffee', ...namesIn(builtInWorlds)]);
    const message = `${quote(named.path)} is neither beside the plan nor a built-in game.${hint}`;
    return found ?? builtInGame(named.path) ?? log.error(named.spot, message);
  });
}

/** A `** remark` test may use a house with errors, to see what a program does with it. */
function loadGame(
  [game, items, puzzles, story]: (string | undefined)[],
  allowErrors: boolean,
): Parsed<PlanGame> {
  const path = houseNamed(game!);
  if (path !== undefined && allowErrors) return accepted({ house: loadHouse(path).value, path });
  if (path !== undefined) return mapParsed(loadHouse(path), (house) => ({ house, path }));
  return mapParsed(loadWorld({ place: game, items, puzzles, story }), (world) => ({ world }));
}

/** Loads the games that a plan names. Tests that name the same files share one game. */
function withGames(path: string, parsed: Parsed<Test[]>): Parsed<ReadyTest[]> {
  const log = new ProblemLog(path);
  const games = new Map<string, Parsed<PlanGame>>();
  const tests: ReadyTest[] = [];
  for (const test of parsed.value ?? []) {
    const paths = pathsOf(path, test.setup, log);
    if (log.failed) break;
    const isRemark = test.remark !== undefined;
    const key = JSON.stringify([paths, isRemark]);
    if (!games.has(key)) games.set(key, loadGame(paths, isRemark));
    const game = games.get(key)!.value;
    if (game) tests.push({ ...test, file: displayPath(path), game });
  }
  const broken: ProblemList[] = [...games.values()].filter(({ value }) => !value);
  const problemList = mergeProblems([parsed, log.finish(undefined), ...broken]);
  return { ...problemList, value: tests.length === parsed.value?.length ? tests : undefined };
}

export const loadPlan = (path: string): Parsed<ReadyTest[]> =>
  readFile(path, planKind, (source) => withGames(path, readPlan(source)));

export const checkPlan: Checker = (source, path) =>
  mapParsed(withGames(path, readPlan(source)), describePlan);
