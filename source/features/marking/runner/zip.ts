// Reads zip files. Students made them, so no entry's name, kind or size is trusted.
import { isUtf8 } from 'node:buffer';
import { constants, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { sum } from '@/core/text/numbers';
import { quote } from '@/core/text/text';
import { causeOf } from '@/system/process/exit';
import { diskBlockBytes, rethrowIfDiskIsFull } from './copy-folder';
import { CannotStart } from './program';

/** `path` is where the entry is to be unpacked. A folder's path ends with a slash. */
export type ZipEntry = { readonly path: string; readonly entry: Entry };

/** `bytes` is how much more may be unpacked. All of a student's zips, even nested ones, share it. */
export type Allowance = { bytes: number; readonly signal: AbortSignal };

const utf8Flag = 0x800;

/** macOS writes names in UTF-8 without setting the flag that says so. */
function pathOf({ fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? utf8Flag : 0;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

export const leavesItsFolder = (entry: Entry): boolean =>
  yauzl.validateFileName(pathOf(entry)) !== null;

/** A zip keeps a file's Unix type and permissions in the upper 16 bits of this field. */
const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;

function refusalOf(entry: Entry): string | undefined {
  const name = quote(pathOf(entry));
  if (leavesItsFolder(entry)) return `${name} would land outside its folder`;
  if ((modeOf(entry) & constants.S_IFMT) === constants.S_IFLNK) return `${name} is a link`;
  return entry.isEncrypted() ? 'it needs a password' : undefined;
}

const cannotUnpack = (file: string, cause: string): CannotStart =>
  new CannotStart(`Cannot unpack ${basename(file)}: ${cause}. Ask for a new zip of the sources.`);

async function withZip<T>(
  file: string,
  options: Options,
  read: (zip: ZipFile) => Promise<T>,
): Promise<T> {
  let zip: ZipFile | undefined;
  try {
    // If yauzl decoded the names, one bad name would make it refuse a whole class.
    zip = await yauzl.openPromise(file, { ...options, autoClose: false, decodeStrings: false });
    return await read(zip);
  } catch (error) {
    rethrowIfDiskIsFull(error);
    const isSystemError = error instanceof Error && 'syscall' in error;
    throw cannotUnpack(file, isSystemError ? causeOf(error) : 'it is damaged, or is not a zip');
  } finally {
    zip?.close();
  }
}

export const listZip = (file: string): Promise<ZipEntry[]> =>
  withZip(file, { validateEntrySizes: false }, async (zip) => {
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) entries.push({ path: pathOf(entry), entry });
    return entries;
  });

export const readZipText = (file: string, { entry }: ZipEntry): Promise<string> =>
  withZip(file, {}, async (zip) => text(await zip.openReadStreamPromise(entry)));

/** yauzl stops an entry that is longer than it claims to be, but it does not test checksums. */
async function writeEntry(zip: ZipFile, entry: Entry, path: string): Promise<void> {
  let checksum = 0;
  writeFileSync(path, '', { mode: 0o644 | (modeOf(entry) & 0o111) });
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk as Buffer, checksum);
    writeFileSync(path, chunk as Buffer, { flag: 'a' });
  }
  if (checksum !== entry.crc32) throw new Error('The checksum is wrong.');
  utimesSync(path, entry.getLastModDate(), entry.getLastModDate());
}

/** Unpacks some of a zip's entries. Nothing is written if one of them is refused. */
export async function unzip(
  file: string,
  entries: readonly ZipEntry[],
  folder: string,
  allowance: Allowance,
): Promise<void> {
  const refusal = entries.map(({ entry }) => refusalOf(entry)).find(Boolean);
  if (refusal) throw cannotUnpack(file, refusal);
  allowance.bytes -= sum(entries.map(({ entry }) => entry.uncompressedSize + diskBlockBytes));
  if (allowance.bytes < 0) throw cannotUnpack(file, 'the submission unpacks to over 1 GB');
  await withZip(file, {}, async (zip) => {
    for (const { path, entry } of entries) {
      if (allowance.signal.aborted) return;
      const [target, isFolder] = [join(folder, path), path.endsWith('/')];
      mkdirSync(isFolder ? target : dirname(target), { recursive: true });
      if (!isFolder) await writeEntry(zip, entry, target);
    }
  });
  allowance.signal.throwIfAborted();
}
