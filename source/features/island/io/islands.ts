import { join } from 'node:path';
import type { Parsed } from '@/core/reading/problem';
import type { Seed } from '@/core/state/random';
import type { Island } from '../model/map/island';
import { readIsland } from '../model/map/read-island';
import { type Rules, withDefaults } from '../model/rules/rules';
import type { Run } from '../model/simulation/run';
import { randomSeed } from '@/system/process/entropy';
import { builtInFolders, orBuiltIn } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';

export function islandPath(named: string | undefined): string {
  const folder = builtInFolders.islands;
  return named === undefined ? join(folder, 'classic.txt') : orBuiltIn(named, folder, '.txt');
}

export const loadIsland = (path: string): Parsed<Island> => readFile(path, 'island', readIsland);

type Wishes = { readonly seed?: Seed; readonly runs?: number; readonly rules?: Partial<Rules> };

/** What is not asked for is a fresh seed, the map's own count and the default rules. */
export function newRun(
  island: Island,
  { seed = randomSeed(), runs = island.runs, rules }: Wishes = {},
): Run {
  return { island, seed, runs, rules: withDefaults(rules) };
}
