import { mapParsed, mergeProblems, type Parsed } from '@/core/reading/problem';
import { guessKind } from '@/system/files/file-kinds';
import { readAs, readSource } from '@/system/files/read-file';
import { readMap } from '../../model/files/read-map';
import { readSave } from '../../model/saves/read-save';
import type { Continued } from '../../model/session/state';
import { adventureKinds } from '../file-kinds';
import { worldAroundMap } from '../worlds';

export function loadContinued(path: string): Parsed<Continued> {
  const decoded = readSource(path);
  const source = decoded.value;
  if (!source) return { ...decoded, value: undefined };
  const parsed: Parsed<Continued> =
    guessKind(source)?.name === 'map'
      ? mapParsed(worldAroundMap(path, readMap(source)), (world) => ({ world }))
      : mapParsed(readAs(source, adventureKinds.save, readSave), (game) => ({ game }));
  return { ...parsed, ...mergeProblems([decoded, parsed]) };
}
