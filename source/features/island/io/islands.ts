import { join } from 'node:path';
import { type FileSource, mapParsed, type Parsed } from '@/core/reading/problem';
import type { Checker } from '@/features/feature';
import { entriesOf, filesInCurrentFolder } from '@/system/files/listing';
import { builtInFolder, pathOrBuiltIn } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import { randomSeed } from '@/system/process/clock';
import { describeIsland, type Island } from '../model/map/island';
import { readIsland } from '../model/map/read-island';
import { type Rules, withDefaults } from '../model/rules/rules';
import type { Run } from '../model/simulation/batch';
import { islandKind } from './file-kind';
import { rulesIn } from './flags';

export const builtInIslands = builtInFolder('islands');

export const islandPath = (named: string | undefined): string =>
  named === undefined
    ? join(builtInIslands, 'classic.txt')
    : pathOrBuiltIn(named, builtInIslands, '.txt');

export const loadIsland = (path: string): Parsed<Island> => readFile(path, islandKind, readIsland);

export const islandFiles: FileSource<Island> = {
  noun: 'an island',
  list: () => [...entriesOf(builtInIslands), ...filesInCurrentFolder(islandKind)],
  load(named) {
    const path = islandPath(named);
    return { ...loadIsland(path), path };
  },
};

export const checkIsland: Checker = (source) =>
  mapParsed(readIsland(source, { advice: true }), describeIsland);

export type RunOptions = Partial<Pick<Run, 'seed' | 'runs'> & Rules>;

/** The defaults are a random seed, the map's own number of runs and the default rules. */
export function newRun(island: Island, options: RunOptions = {}): Run {
  const { seed = randomSeed(), runs = island.runs } = options;
  return { island, seed, runs, rules: withDefaults(rulesIn(options)) };
}
