import { closeSync, openSync, readSync } from 'node:fs';
import { sampleBytes } from './read-file';

/** The first and last few thousand bytes of a regular file of `size` bytes. */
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
