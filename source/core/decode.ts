import { accepted, type Reading, refusal } from './problem';
import type { Source } from './source';
import { printableLines, trimTrailing } from './text';

const sampleSize = 4096;

/** By its mark, or without one by the zero bytes that Latin text leaves in every other place. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, sampleSize);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / sample.length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > 0.1 && even < odd / 4) return 'utf-16le';
  return even > 0.1 && odd < even / 4 ? 'utf-16be' : undefined;
}

function toText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !hasUtf8Mark }).decode(bytes);
  } catch {
    // Unless streaming, some versions of Node take Windows-1252 for Latin-1 and lose € and ’.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Escape and bell are left out of the count: text that holds them is still text, and is defused. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, sampleSize);
  const controls = sample.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || (controls > 8 && controls > sample.length / 20);
}

/** The one step from bytes to text, for every kind of file. */
export function decode(file: string, bytes: Uint8Array): Reading<Source> {
  // DOS tools end a text file with Ctrl+Z.
  const raw = trimTrailing(toText(bytes), '\x1a');
  if (isBinary(raw)) {
    return refusal(file, 'this is a binary file; expected plain text, so save it as text');
  }
  const text = printableLines(raw).replace(/\r\n?/g, '\n');
  return text.trim() === '' ? refusal(file, 'the file is empty') : accepted({ file, text });
}
