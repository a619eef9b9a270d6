import { readMap } from '../../model/files/read-map';
import { readSave } from '../../model/saves/read-save';
import type { Continued } from '../../model/session/state';
import { mapReading, mergeFindings, type Reading } from '@/core/reading/problem';
import { guessKind } from '@/system/files/file-kinds';
import { readAs, readSource } from '@/system/files/read-file';
import { worldAroundMap } from '../worlds';

export function loadContinued(path: string): Reading<Continued> {
  const decoded = readSource(path);
  const source = decoded.value;
  if (!source) return { ...decoded, value: undefined };
  const reading: Reading<Continued> =
    guessKind(source) === 'map'
      ? mapReading(worldAroundMap(path, readMap(source)), (world) => ({ world }))
      : mapReading(readAs(source, 'save', readSave), (game) => ({ game }));
  return { ...reading, ...mergeFindings([decoded, reading]) };
}
