// Converts between the bytes of a world's files and the text that the author's commands edit.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decode } from '@/core/reading/decode';
import { firstError, type Parsed } from '@/core/reading/problem';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import { printable } from '@/core/text/text';
import { defaultMaxBytes } from '@/system/files/file-kinds';
import { displayPath, statOf } from '@/system/files/paths';
import { replaceFiles } from '@/system/files/write-file';
import { Failure } from '@/system/process/exit';
import { lineEndOf } from '../../model/author/changes';
import {
  type EditableWorld,
  readEditableWorld,
  worldParts,
  type WorldTexts,
} from '../../model/author/editable-world';
import { mergeText } from '../../model/author/merge';

/** The bytes of each file, in the order of `worldParts`. A missing file is undefined. */
export type WorldBytes = readonly (Buffer | undefined)[];

export function readWorldBytes(paths: readonly string[]): WorldBytes {
  return paths.map((path) => {
    const stats = statOf(path);
    if (stats && (!stats.isFile() || stats.size > defaultMaxBytes))
      throw new Failure(`${displayPath(path)} is too large to edit, or is not an ordinary file.`);
    return stats && readFileSync(path);
  });
}

export const isSameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean =>
  a && b ? a.equals(b) : a === b;

type DecodedFile = {
  readonly text: string;
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  /** Set if saving `text` would convert the file. It completes the sentence "The file is…". */
  readonly convertedFrom?: string;
};

export function encode({ text, encoding }: DecodedFile): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** The readers turn every line end into `\n`, so this puts the original ones back. */
function convertedFile(text: string, original: string, convertedFrom: string): DecodedFile {
  const lineEnd = lineEndOf(original) ?? '\n';
  return { text: text.replaceAll('\n', lineEnd), encoding: 'utf-8', convertedFrom };
}

/** A file can be edited without converting it only if its text encodes back to the same bytes. */
function decodeFile(bytes: Buffer = Buffer.alloc(0)): DecodedFile {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (encode({ text, encoding }).equals(bytes)) return { text, encoding };
  return convertedFile(decode('', bytes).value?.text ?? text, text, 'in an older encoding');
}

/** `world` is undefined if the files have errors. */
export function decodeWorld(bytes: WorldBytes): { world?: EditableWorld; files: DecodedFile[] } {
  const files = worldParts.map((_, index) => decodeFile(bytes[index]));
  const read = (): Parsed<EditableWorld> =>
    readEditableWorld(
      Object.fromEntries(worldParts.map((part, index) => [part, files[index]!.text])) as WorldTexts,
    );
  let parsed = read();
  // Like the game, try a file as a spreadsheet's export only if it cannot be read as it is.
  worldParts.forEach((part, index) => {
    const source =
      firstError(parsed)?.file === part && bytes[index] && decode(part, bytes[index]).value;
    const records = source && fromSpreadsheet(source, '~');
    if (!records) return;
    files[index] = convertedFile(`${records.text}\n`, files[index]!.text, "a spreadsheet's export");
    parsed = read();
  });
  return { world: parsed.value, files };
}

/** Thrown when an edit cannot be combined with a change that was made in another editor. */
export class EditConflict extends Error {}

/**
 * Makes the change from `from` to `to` in all the files or in none. If another editor has saved a
 * file since `from` was read, its changes are kept.
 */
export function writeWorldBytes(paths: readonly string[], from: WorldBytes, to: WorldBytes): void {
  const current = readWorldBytes(paths);
  const isSavedElsewhere = (index: number): boolean => !isSameBytes(from[index], current[index]);
  const conflictIn = (index: number): EditConflict =>
    new EditConflict(
      `${printable(basename(paths[index]!))} was changed in another editor, and this edit no longer fits it.`,
    );
  const result = current.map((bytes, index) => {
    if (isSameBytes(from[index], to[index])) return bytes;
    if (!isSavedElsewhere(index)) return to[index];
    const file = decodeFile(bytes);
    const text = mergeText(decodeFile(from[index]).text, decodeFile(to[index]).text, file.text);
    if (text === undefined || file.convertedFrom) throw conflictIn(index);
    return encode({ ...file, text });
  });
  // Changes to different lines can still conflict. For example, an undo may remove an item that the
  // other editor's change refers to.
  const outside = paths.findIndex((_, index) => isSavedElsewhere(index));
  if (outside >= 0 && !decodeWorld(result).world && decodeWorld(current).world)
    throw conflictIn(outside);
  replaceFiles(
    paths.flatMap((path, index) =>
      isSameBytes(current[index], result[index])
        ? []
        : { path, from: current[index], to: result[index] },
    ),
  );
}
