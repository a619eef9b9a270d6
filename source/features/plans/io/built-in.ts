import { join } from 'node:path';
import { houseFile } from '@/features/coffee/io/houses';
import { builtInFolders, findIn } from '@/system/files/paths';

export const builtInPlan = join(builtInFolders.plans, 'coffee.plan');

/** The house or the world's folder that a plan means by a built-in name. */
export const builtInGame = (name: string): string | undefined =>
  name === 'coffee' || name === houseFile
    ? join(builtInFolders.houses, houseFile)
    : findIn(builtInFolders.worlds, name);
