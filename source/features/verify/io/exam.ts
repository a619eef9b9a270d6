import { join } from 'node:path';
import { builtInIslands, loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';
import { writeIsland } from '@/features/island/model/map/write-island';
import { statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { createNumbered } from '@/system/files/write-file';

/** Loads the built-in island on which every known slip changes the results. */
export const loadExam = (): Island => loadIsland(join(builtInIslands, 'exam.txt')).value!;

/** Writes the exam island to a new file, unless exam.txt already holds it. */
export function writeExam(folder: string): { island: Island; path: string } {
  const island = loadExam();
  const text = writeIsland(island);
  const usualPath = join(folder, 'exam.txt');
  const isThere = statOf(usualPath)?.isFile() && readSource(usualPath).value?.text === text;
  return { island, path: isThere ? usualPath : createNumbered(folder, 'exam', text) };
}
