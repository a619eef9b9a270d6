import { accepted, ProblemLog, type Reading, refusal } from './problem';
import { filledLines, type Source } from './source';
import { printableLines, trimTrailing } from '../text/text';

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

/**
 * Undefined for a file that is partly UTF-8 and partly not, which no one encoding reads rightly.
 */
function toText(bytes: Uint8Array): string | undefined {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const accented = new TextDecoder('utf-8', { ignoreBOM: true })
      .decode(bytes)
      .replace(/[\0-\x7f]+/g, '');
    const sound = accented.replaceAll('\ufffd', '').length;
    if (sound * 2 >= accented.length) return undefined;
    // Unless streaming, some versions of Node take Windows-1252 for Latin-1 and lose € and ’.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function refuseMixed(source: Source): Reading<never> {
  const log = new ProblemLog(source.file);
  for (const line of filledLines(source)) {
    const start = line.text.indexOf('\ufffd');
    if (start < 0) continue;
    log.error(
      { line, start, length: 1 },
      'the file is UTF-8 but for this character, which is cut off or in another encoding; type it again',
    );
  }
  return log.finish<never>(undefined);
}

/**
 * Escape and bell are left out of the count: text that holds them is still text, and is defused.
 */
function isBinary(text: string): boolean {
  const sample = text.slice(0, sampleSize);
  const controls = sample.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || (controls > 8 && controls > sample.length / 20);
}

/** The one step from bytes to text, for every kind of file. */
export function decode(file: string, bytes: Uint8Array): Reading<Source> {
  const decoded = toText(bytes);
  // DOS tools end a text file with Ctrl+Z.
  const raw = trimTrailing(decoded ?? new TextDecoder().decode(bytes), '\x1a');
  if (isBinary(raw)) {
    return refusal(file, 'this is a binary file; expected plain text, so save it as text');
  }
  const text = printableLines(raw).replace(/\r\n?/g, '\n');
  if (decoded === undefined) return refuseMixed({ file, text });
  return text.trim() === '' ? refusal(file, 'the file is empty') : accepted({ file, text });
}
