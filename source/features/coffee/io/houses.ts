import { join } from 'node:path';
import { type FileSource, mapParsed, type Parsed } from '@/core/reading/problem';
import { pluralise } from '@/core/text/text';
import type { Checker } from '@/features/feature';
import { entriesOf } from '@/system/files/listing';
import { builtInFolder, findIn, statOf } from '@/system/files/paths';
import { readFile } from '@/system/files/read-file';
import type { House } from '../model/house';
import { readHouse } from '../model/read-house';
import { houseKind } from './file-kind';

export const builtInHouses = builtInFolder('houses');
export const houseFile = 'rooms.config';

/** The default is the house in the current folder (even a broken one), or else the built-in one. */
export const housePath = (named: string | undefined): string =>
  named ?? findIn('.', houseFile) ?? join(builtInHouses, houseFile);

export const loadHouse = (path: string): Parsed<House> => readFile(path, houseKind, readHouse);

/** The houses that the file picker offers, and how to load one. */
export const houseFiles: FileSource<House> = {
  noun: 'a house',
  list: () => [
    ...entriesOf(builtInHouses),
    ...entriesOf('.').filter((path) => /\.config$/i.test(path) && statOf(path)?.isFile()),
  ],
  load(named) {
    const path = housePath(named);
    return { ...loadHouse(path), path };
  },
};

export const checkHouse: Checker = (source) =>
  mapParsed(readHouse(source), (house) => `a house of ${pluralise(house.length, 'room')}`);
