import { join } from 'node:path';
import { folderAccessError, isFolder, namesIn, statOf } from '@/system/files/paths';
import { makeFolder, replaceFiles } from '@/system/files/write-file';
import {
  addRecord,
  addRoom,
  applyChanges,
  rewrite,
  type LineChange,
} from '../../model/author/changes';
import { recordsOfKind, worldParts } from '../../model/author/editable-world';
import { worldFileNames } from '../file-kinds';
import { builtInWorlds, filesOf } from '../world-files';
import { decodeWorld, readWorldBytes } from './stored-files';

/** Whether a world can be started there: the folder is missing, or holds only hidden files. */
export function isFreeForWorld(folder: string): boolean {
  if (!statOf(folder)) return true;
  return (
    isFolder(folder) &&
    !folderAccessError(folder) &&
    namesIn(folder).every((name) => name.startsWith('.'))
  );
}

/** Creates a world of one room, or a copy of a built-in world. It never overwrites a file. */
export function createWorld(folder: string, title?: string, builtIn?: string): void {
  const template = builtIn && filesOf({ place: join(builtInWorlds, builtIn) });
  const bytes = template
    ? readWorldBytes(template.paths)
    : [Buffer.from(`${addRoom(1, 'First Room').text}\n`)];
  const world = decodeWorld(bytes).world!;
  const [oldTitle] = recordsOfKind(world, 'title');
  const setTitle = (text: string): LineChange =>
    oldTitle ? rewrite('story', oldTitle.fields[1]!, text) : addRecord('story', 'title', text);
  const texts = applyChanges(world.texts, title === undefined ? [] : [setTitle(title)]);
  makeFolder(folder);
  replaceFiles(
    worldParts
      .filter((part) => texts[part] !== '')
      .map((part) => ({ path: join(folder, worldFileNames[part]), to: Buffer.from(texts[part]) })),
  );
}
