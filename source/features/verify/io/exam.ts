import { join } from 'node:path';
import { builtInIslands, loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';

/** The built-in island on which every known slip shows. */
export const loadExam = (): Island => loadIsland(join(builtInIslands, 'exam.txt')).value!;
