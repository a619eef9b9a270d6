// Reading an input file takes three steps: read its bytes, decode them, and parse the text.
import { closeSync, fstatSync, openSync, type PathLike, readSync } from 'node:fs';
import { decode } from '@/core/reading/decode';
import { mergeProblems, type Parsed, refusal } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { causeOf } from '../process/exit';
import { type FileKind, guessKind, megabyte, defaultMaxBytes } from './file-kinds';

const sampleBytes = 4096;
const chunkBytes = 256 * 1024;

/** Returns the bytes, or the limit that they exceed. It reads in chunks, as a pipe may never end. */
function readBytes(path: PathLike, kind?: FileKind): Buffer | { limit: number } {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const chunks: Buffer[] = [];
    let limit: number | undefined;
    for (let total = 0; ;) {
      const buffer = Buffer.allocUnsafe(chunkBytes);
      const chunk = buffer.subarray(0, readSync(descriptor, buffer));
      if (chunk.length === 0) return Buffer.concat(chunks);
      limit ??= (kind ?? kindOfBytes(chunk))?.maxBytes ?? defaultMaxBytes;
      total += chunk.length;
      if (Math.max(size, total) > limit) return { limit };
      // A short chunk is copied, so that it does not keep the whole buffer in memory.
      chunks.push(chunk.length === chunkBytes ? chunk : Buffer.from(chunk));
    }
  } finally {
    closeSync(descriptor);
  }
}

export function kindOfBytes(start: Buffer): FileKind | undefined {
  // End the sample on an ASCII byte, because half of a character would make it invalid UTF-8.
  let end = Math.min(start.length, sampleBytes);
  while (end > 0 && start[end - 1]! > 0x7f) end--;
  const source = decode('', start.subarray(0, end)).value;
  return source && guessKind(source);
}

/**
 * Reads and decodes a file. If `kind` is not given, it is guessed in order to choose a size limit.
 * A file whose name is not UTF-8 can be opened only by its `rawPath`.
 */
export function readSource(path: string, kind?: FileKind, rawPath?: Buffer): Parsed<Source> {
  try {
    const bytes = readBytes(rawPath ?? path, kind);
    if (Buffer.isBuffer(bytes)) return decode(path, bytes, kind);
    return refusal(path, `the file is past the limit of ${bytes.limit / megabyte} MB`);
  } catch (error) {
    return refusal(path, `cannot be read: ${causeOf(error)}`);
  }
}

/** Parses a file. If that fails and the file looks like another format, the error says so. */
export function readAs<T>(
  source: Source,
  kind: FileKind,
  read: (source: Source) => Parsed<T>,
): Parsed<T> {
  const parsed = read(source);
  const looksLike = parsed.value === undefined ? guessKind(source) : undefined;
  if (!looksLike || looksLike.name === kind.name) return parsed;
  const { noun, command, resembles } = looksLike;
  if (!resembles?.includes(kind.name)) {
    const message = `this looks like ${noun}, not ${kind.noun}; "mice-tui ${command}" takes those`;
    return refusal(source.file, message);
  }
  // The guess is unreliable, so keep the reader's errors and add a hint to the first one.
  const first = parsed.problems.findIndex(({ severity }) => severity === 'error');
  const problem = parsed.problems[first]!;
  const message = `${problem.message} (the file looks like ${noun})`;
  return { ...parsed, problems: parsed.problems.with(first, { ...problem, message }) };
}

/** Parses decoded text, and returns the problems of both decoding and parsing. */
export function readDecoded<T>(
  decoded: Parsed<Source>,
  kind: FileKind,
  read: (source: Source) => Parsed<T>,
): Parsed<T> {
  if (!decoded.value) return { ...decoded, value: undefined };
  const parsed = readAs(decoded.value, kind, read);
  return { ...parsed, ...mergeProblems([decoded, parsed]) };
}

export const readFile = <T>(
  path: string,
  kind: FileKind,
  read: (source: Source) => Parsed<T>,
): Parsed<T> => readDecoded(readSource(path, kind), kind, read);

/** Reads the first and last 4 kB of a regular file of `size` bytes. */
export function readEnds(path: string, size: number): { start: Buffer; end: Buffer } {
  const descriptor = openSync(path, 'r');
  const readAt = (position: number): Buffer => {
    const bytes = Buffer.alloc(sampleBytes);
    return bytes.subarray(0, readSync(descriptor, bytes, { position }));
  };
  try {
    const start = readAt(0);
    return { start, end: size > sampleBytes ? readAt(size - sampleBytes) : start };
  } finally {
    closeSync(descriptor);
  }
}
