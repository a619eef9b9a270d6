// Each game has one autosave, which is replaced after every move and is never deleted. Before it
// replaces the file, this code makes sure that the file holds no progress that would be lost.
import { join } from 'node:path';
import { stampOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { makeFolder, replaceIfUnchanged } from '@/system/files/write-file';
import { randomSeed } from '@/system/process/clock';
import { type Game, gameId } from '../../model/game';
import { readSave } from '../../model/saves/read-save';
import { saveSignature, saveVersion } from '../../model/saves/save-header';
import { writeSave } from '../../model/saves/write-save';
import { adventureKinds } from '../file-kinds';

/** Autosaves have their own folder, so that one can never replace a save that the player named. */
export const autosaveFolder = (folder: string): string => join(folder, 'autosaves');

const autosavePath = (folder: string, id: string): string =>
  join(autosaveFolder(folder), `${id}.txt`);

const freshId = (): string => gameId(randomSeed(), 1);

/** The id that a game is autosaved under, and the file's stamp when this process last used it. */
type Slot = { readonly id: string; readonly stamp?: string | undefined };

/** Each game's slot, by its original autosave path. The key stays if the game moves to a new file. */
const slots = new Map<string, Slot>();

/** Whether a save holds this very game, ignoring the format version and the last messages. */
function holdsGame(path: string, game: Game): boolean {
  const source = readSource(path, adventureKinds.save).value;
  const isCurrent = source?.text.startsWith(`${saveSignature} ${saveVersion}\n`);
  const older = source && !isCurrent ? readSave(source).value : undefined;
  const stateIn = (text: string): string => text.slice(0, text.lastIndexOf('\n[recap]\n'));
  return stateIn(older ? writeSave(older) : (source?.text ?? '')) === stateIn(writeSave(game));
}

/**
 * A loaded game keeps its id, unless the autosave with that id holds a different state. In that
 * case an older save was loaded, and it gets a new id so that it cannot overwrite later progress.
 */
export function withSafeAutosaveId(folder: string, game: Game): Game {
  const path = autosavePath(folder, game.id);
  const stamp = stampOf(path);
  if (stamp !== undefined && !holdsGame(path, game)) return { ...game, id: freshId() };
  slots.set(path, { id: game.id, stamp });
  return game;
}

/** Returns the path written. If another process has changed the autosave, a new file is started. */
export function autosave(folder: string, game: Game): string {
  const key = autosavePath(folder, game.id);
  makeFolder(autosaveFolder(folder));
  for (let slot = slots.get(key) ?? { id: game.id }; ; slot = { id: freshId() }) {
    const { id } = slot;
    const path = autosavePath(folder, id);
    const stamp = replaceIfUnchanged(path, writeSave({ ...game, id }), slot.stamp);
    if (stamp === undefined) continue;
    slots.set(key, { id, stamp });
    return path;
  }
}
