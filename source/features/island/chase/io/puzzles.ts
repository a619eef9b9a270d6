import { join } from 'node:path';
import type { Seed } from '@/core/state/random';
import { builtInFolder, statOf } from '@/system/files/paths';
import { randomSeed } from '@/system/process/clock';
import { loadIsland } from '../../io/islands';
import type { Island } from '../../model/map/island';
import { generateIsland } from '../model/generate';
import { levels } from '../model/levels';
import { bestOn, type Progress } from './progress-file';

/** An island to play. `level` is its index in `levels`, and `seed` is set if it was generated. */
export type Puzzle = { readonly island: Island; readonly level?: number; readonly seed?: Seed };

export const levelPath = (level: number): string =>
  join(builtInFolder('chase'), `${levels[level]!.file}.txt`);

export const levelPuzzle = (level: number): Puzzle => ({
  island: loadIsland(levelPath(level)).value!,
  level,
});

export const seedPuzzle = (seed = randomSeed()): Puzzle => ({ island: generateIsland(seed), seed });

/** Finds a level by its number or its name, unless the user has a file with that name. */
export function levelNamed(name: string): number | undefined {
  if ([name, `${name}.txt`].some((path) => statOf(path)?.isFile())) return undefined;
  const wanted = name.toLowerCase().replaceAll(' ', '-');
  const level = levels.findIndex(({ file }, index) => [file, `${index + 1}`].includes(wanted));
  return level === -1 ? undefined : level;
}

/** The first level with the fewest stars, which is the one to play next. */
export function suggestedLevel(progress: Progress): number {
  const stars = levels.map((_, level) => bestOn(progress, levelPuzzle(level).island)?.stars ?? 0);
  return stars.indexOf(Math.min(...stars));
}
