import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { printableLines, trimTrailing } from '../text/text';
import { documentKind } from './documents';
import { accepted, type Parsed, ProblemLog, refusal } from './problem';
import { filledLines, type Source } from './source';

const sampleSize = 4096;

/** Protects tabs from cleaning. It starts with a lone surrogate, which decoded text never has. */
const tabStandIn = '\ud800t';

/** Some tools save UTF-16 with no byte order mark. Latin text then has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, sampleSize);
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / sample.length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > 0.1 && even < odd / 4) return 'utf-16le';
  return even > 0.1 && odd < even / 4 ? 'utf-16be' : undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** A file that is not UTF-16 is UTF-8 if most of what is not ASCII in it reads as that. */
function toText(bytes: Uint8Array): { text: string; flaw?: 'mixed' | 'guessed' } {
  const encoding = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes) ?? 'utf-8';
  const text = legacyHookDecode(bytes, encoding);
  if (encoding !== 'utf-8' || isUtf8(bytes)) return { text };
  const accented = text.replace(/[\0-\x7f]+/g, '');
  const isMostlyUtf8 = accented.replaceAll('\ufffd', '').length * 2 >= accented.length;
  if (isMostlyUtf8) return { text, flaw: 'mixed' };
  // A UTF-8 mark would override the encoding given.
  const unmarked = bytes.subarray(getBOMEncoding(bytes) ? 3 : 0);
  return { text: legacyHookDecode(unmarked, 'windows-1252'), flaw: 'guessed' };
}

function refuseMixed(source: Source): Parsed<never> {
  const log = new ProblemLog(source.file);
  for (const line of filledLines(source)) {
    const start = line.text.indexOf('\ufffd');
    if (start < 0) continue;
    log.error(
      { line, start, length: 1 },
      'the file is UTF-8 but for this character, which is cut off or in another encoding; type it again, or save the whole file as UTF-8',
    );
  }
  return log.finish<never>(undefined);
}

/**
 * Old encodings cannot be told apart for certain, so warn at the first character that depends on
 * the guess.
 */
function withGuess(source: Source): Parsed<Source> {
  const log = new ProblemLog(source.file);
  for (const line of filledLines(source)) {
    const found = /[^\0-\x7f]+/.exec(line.text);
    if (!found) continue;
    log.warn(
      { line, start: found.index, length: found[0].length },
      'the file is not UTF-8, so it is read as Windows-1252; if this looks wrong, save it again with the encoding UTF-8',
    );
    break;
  }
  return log.finish(source);
}

/** Escape and bell do not count: text files can hold them, and cleaning replaces them. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, sampleSize);
  const controls = sample.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || (controls > 8 && controls > sample.length / 20);
}

export const cleanedText = (text: string): string => printableLines(text).replace(/\r\n?/g, '\n');

/** The one step from bytes to text, for every kind of file. */
export function decode(file: string, bytes: Uint8Array): Parsed<Source> {
  const document = documentKind(bytes);
  if (document)
    return refusal(file, `this is ${document.name}; expected plain text, so ${document.cure}`);
  const { text: decoded, flaw } = toText(bytes);
  // DOS tools end a text file with Ctrl+Z.
  const raw = trimTrailing(decoded, '\x1a');
  if (isBinary(raw)) {
    return refusal(file, 'this is a binary file; expected plain text');
  }
  const text = cleanedText(raw);
  if (flaw === 'mixed') return refuseMixed({ file, text });
  if (text.trim() === '') return refusal(file, 'the file is empty');
  const source = raw.includes('\t')
    ? {
        file,
        text,
        tabbed: cleanedText(raw.replaceAll('\t', tabStandIn)).replaceAll(tabStandIn, '\t'),
      }
    : { file, text };
  return flaw === 'guessed' ? withGuess(source) : accepted(source);
}
