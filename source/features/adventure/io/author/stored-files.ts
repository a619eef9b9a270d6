import { readFileSync, unlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decode } from '@/core/reading/decode';
import type { Parsed } from '@/core/reading/problem';
import { fromSpreadsheet } from '@/core/reading/spreadsheet';
import { printable } from '@/core/text/text';
import { usualMostBytes } from '@/system/files/file-kinds';
import { shownPath, stampOf, statOf } from '@/system/files/paths';
import { replaceUnchanged } from '@/system/files/write-file';
import { Failure } from '@/system/process/exit';
import { lineEndOf } from '../../model/author/changes';
import {
  firstError,
  type Manuscript,
  readManuscript,
  worldParts,
  type WorldTexts,
} from '../../model/author/manuscript';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** The bytes of a world's files, in the order of `worldParts`. A missing file has none. */
export type WorldBytes = readonly (Buffer | undefined)[];

export function readWorldBytes(paths: readonly string[]): WorldBytes {
  return paths.map((path) => {
    const stats = statOf(path);
    if (!stats) return undefined;
    if (!stats.isFile() || stats.size > usualMostBytes)
      throw new Failure(`${shownPath(path)} is too large to edit, or is no ordinary file.`);
    return readFileSync(path);
  });
}

export const isSameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean =>
  a && b ? a.equals(b) : a === b;

function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** A file as it can be edited. If it has to be converted for that, `form` says what it is now. */
type Editable = { readonly text: string; readonly encoding: Encoding; readonly form?: string };

function converted(text: string, bytes: Buffer, form: string): Editable {
  const lineEnd = lineEndOf(bytes.toString('latin1').replaceAll('\0', '')) ?? '\n';
  return { text: text.replaceAll('\n', lineEnd), encoding: 'utf-8', form };
}

/** Text is edited in place only if it encodes back to the very same bytes. */
function editableOf(bytes: Buffer | undefined): Editable {
  if (!bytes) return { text: '', encoding: 'utf-8' };
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (!text.includes('\0') && encode(text, encoding).equals(bytes)) return { text, encoding };
  return converted(decode('', bytes).value?.text ?? text, bytes, 'in an older encoding');
}

export type OpenedFiles = {
  readonly manuscript: Manuscript | undefined;
  /** The files among those that `texts` changes which must first be converted, and what each is now. */
  readonly conversionsFor: (texts: WorldTexts) => { index: number; form: string }[];
  readonly bytesOf: (texts: WorldTexts) => WorldBytes;
};

/** There is no manuscript while a file has errors. */
export function openWorldBytes(bytes: WorldBytes): OpenedFiles {
  const files = bytes.map(editableOf);
  const read = (): Parsed<Manuscript> =>
    readManuscript(
      Object.fromEntries(worldParts.map((part, index) => [part, files[index]!.text])) as WorldTexts,
    );
  let parsed = read();
  worldParts.forEach((part, index) => {
    const stored = bytes[index];
    const source = stored && firstError(parsed)?.file === part && decode(part, stored).value;
    const records = source && fromSpreadsheet(source, '~');
    if (!records) return;
    files[index] = converted(`${records.text}\n`, stored, "a spreadsheet's export");
    parsed = read();
  });
  const isChanged = (texts: WorldTexts, index: number): boolean =>
    texts[worldParts[index]!] !== files[index]!.text;
  return {
    manuscript: parsed.value,
    conversionsFor: (texts) =>
      files.flatMap(({ form }, index) => (form && isChanged(texts, index) ? { index, form } : [])),
    bytesOf: (texts) =>
      worldParts.map((part, index) =>
        isChanged(texts, index) ? encode(texts[part], files[index]!.encoding) : bytes[index],
      ),
  };
}

function changedOutside(path: string): Failure {
  return new Failure(
    `Nothing was changed, since ${printable(basename(path))} has been saved from elsewhere.`,
  );
}

function writeOne(path: string, bytes: Buffer | undefined, stamp: string | undefined): void {
  if (!bytes) unlinkSync(path);
  else if (replaceUnchanged(path, bytes, stamp) === undefined) throw changedOutside(path);
}

/** Writes the files that differ, if all are still as `from` has them. If one fails, the others go back. */
export function writeWorldBytes(paths: readonly string[], from: WorldBytes, to: WorldBytes): void {
  const stamps = paths.map(stampOf);
  const stale = readWorldBytes(paths).findIndex((now, index) => !isSameBytes(now, from[index]));
  if (stale >= 0) throw changedOutside(paths[stale]!);
  const written: number[] = [];
  try {
    paths.forEach((path, index) => {
      if (isSameBytes(from[index], to[index])) return;
      writeOne(path, to[index], stamps[index]);
      written.push(index);
    });
  } catch (error) {
    for (const index of written) writeOne(paths[index]!, from[index], stampOf(paths[index]!));
    throw error;
  }
}
