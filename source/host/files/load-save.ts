import { readMap } from '../../adventure/files/read-map';
import { readSave } from '../../adventure/files/read-save';
import type { Continued } from '../../adventure/session-types';
import { mapReading, mergeFindings, type Reading } from '../../core/reading/problem';
import { guessKind } from './file-kind';
import { readAs, readSource } from './read-file';
import { worldAroundMap } from './worlds';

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
