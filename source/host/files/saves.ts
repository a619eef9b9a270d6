import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readMap } from '../../adventure/files/read-map';
import { readSave } from '../../adventure/files/read-save';
import { writeSave } from '../../adventure/files/write-save';
import { type Game, gameId } from '../../adventure/game';
import { summaryOf } from '../../adventure/describe';
import type { Continued, SaveEntry } from '../../adventure/session-types';
import { guessKind } from './file-kind';
import { mapReading, type Reading } from '../../core/reading/problem';
import { printable } from '../../core/text/text';
import { localTime } from '../process/clock';
import { randomSeed } from '../process/entropy';
import { dataFolder, findIn, namesIn, statOf } from './paths';
import { readAs, readSource } from './read-file';
import { furnish } from './worlds';
import { createFile, makeFolder, replaceFile } from './write-file';

const mostAutosaves = 50;

export const defaultSaveFolder = (): string => join(dataFolder(), 'saves');

export function savePath(named: string, folder: string): string {
  return statOf(named) ? named : (findIn(folder, `${named}.txt`) ?? findIn(folder, named) ?? named);
}

/** A folder of their own, so that no name a player chooses can ever be pruned. */
const autosaveFolder = (folder: string): string => join(folder, 'autosaves');

export function loadContinued(path: string): Reading<Continued> {
  const reading = readSource(path);
  const source = reading.value;
  if (!source) return { ...reading, value: undefined };
  return guessKind(source) === 'map'
    ? mapReading(furnish(path, readMap(source)), (world) => ({ world }))
    : mapReading(readAs(source, 'save', readSave), (game) => ({ game }));
}

function savesIn(folder: string): { path: string; modified: Date }[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = /\.txt$/i.test(name) ? statOf(path) : undefined;
    return stats?.isFile() ? { path, modified: stats.mtime } : [];
  });
}

function entryFor(path: string, modified: Date, isAutosave: boolean): SaveEntry {
  const { value, problems } = loadContinued(path);
  const game = value && 'game' in value ? value.game : undefined;
  const fault = problems.find(({ severity }) => severity === 'error')?.message;
  return {
    path,
    name: isAutosave && game ? `Autosave: ${game.title}` : printable(basename(path).slice(0, -4)),
    summary: game ? summaryOf(game) : (fault ?? 'a map with visited flags'),
    isDamaged: !value,
    time: localTime(modified).slice(0, -3),
  };
}

/** Newest first. */
export function listSaves(folder: string): SaveEntry[] {
  const named = savesIn(folder).map((save) => ({ ...save, isAutosave: false }));
  const automatic = savesIn(autosaveFolder(folder)).map((save) => ({ ...save, isAutosave: true }));
  return [...named, ...automatic]
    .sort((a, b) => b.modified.getTime() - a.modified.getTime())
    .map(({ path, modified, isAutosave }) => entryFor(path, modified, isAutosave));
}

/** Returns the path, or undefined if the name is taken and may not be replaced. */
export function saveGame(
  folder: string,
  name: string,
  game: Game,
  replace: boolean,
): string | undefined {
  const path = join(folder, `${name}.txt`);
  makeFolder(folder);
  if (!replace) return createFile(path, writeSave(game)) ? path : undefined;
  replaceFile(path, writeSave(game));
  return path;
}

/** Removes those with the least progress. What cannot be read is never removed, nor is `spared`. */
function pruneAutosaves(folder: string, spared: string): void {
  const files = savesIn(folder);
  if (files.length <= mostAutosaves) return;
  const others = files.flatMap(({ path, modified }) => {
    const save = path === spared ? undefined : loadContinued(path).value;
    if (!save || !('game' in save) || basename(path) !== `${save.game.id}.txt`) return [];
    const { roomsSeen, puzzlesSolved, moves } = save.game;
    return { path, progress: roomsSeen + puzzlesSolved, moves, time: modified.getTime() };
  });
  others.sort((a, b) => b.progress - a.progress || b.moves - a.moves || b.time - a.time);
  for (const { path } of others.slice(mostAutosaves - 1)) rmSync(path, { force: true });
}

const autosavePath = (folder: string, { id }: Game): string =>
  join(autosaveFolder(folder), `${id}.txt`);

/**
 * A game goes on in its own autosave, unless that holds anything but this very moment of it. Then
 * an older save has been loaded, which becomes a game of its own rather than undo the later play.
 */
export function withFreeAutosave(folder: string, game: Game): Game {
  const path = autosavePath(folder, game);
  const isFree = !statOf(path) || readSource(path, 'save').value?.text === writeSave(game);
  return isFree ? game : { ...game, id: gameId(randomSeed(), 1) };
}

export function autosave(folder: string, game: Game): string {
  const path = autosavePath(folder, game);
  const isNew = !statOf(path);
  makeFolder(autosaveFolder(folder));
  replaceFile(path, writeSave(game));
  if (isNew) pruneAutosaves(autosaveFolder(folder), path);
  return path;
}
