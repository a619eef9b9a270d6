import { printableLines, trimTrailing } from '../text/text';
import { documentKind } from './documents';
import { accepted, type Parsed, ProblemLog, refusal } from './problem';
import { filledLines, type Source } from './source';

const sampleSize = 4096;

/** Half of a pair, which no decoder gives on its own and cleaning leaves alone, then a letter. */
const tabStandIn = '\ud800t';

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

/** There is no text for a file that is only partly UTF-8, which no one encoding reads rightly. */
function toText(bytes: Uint8Array): { text?: string; isGuess?: true } {
  const wide = wideEncoding(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes) };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    const accented = new TextDecoder('utf-8', { ignoreBOM: true })
      .decode(bytes)
      .replace(/[\0-\x7f]+/g, '');
    const sound = accented.replaceAll('\ufffd', '').length;
    if (sound * 2 >= accented.length) return {};
    // Unless streaming, some versions of Node take Windows-1252 for Latin-1 and lose € and ’.
    return { text: new TextDecoder('windows-1252').decode(bytes, { stream: true }), isGuess: true };
  }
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

/** Old encodings cannot be told apart for certain, so the guess is shown at its first effect. */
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

/**
 * Escape and bell are left out of the count: text that holds them is still text, and is defused.
 */
function isBinary(text: string): boolean {
  const sample = text.slice(0, sampleSize);
  const controls = sample.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || (controls > 8 && controls > sample.length / 20);
}

/** The one step from bytes to text, for every kind of file. */
export function decode(file: string, bytes: Uint8Array): Parsed<Source> {
  const document = documentKind(bytes);
  if (document)
    return refusal(file, `this is ${document.name}; expected plain text, so ${document.cure}`);
  const { text: decoded, isGuess } = toText(bytes);
  // DOS tools end a text file with Ctrl+Z.
  const raw = trimTrailing(decoded ?? new TextDecoder().decode(bytes), '\x1a');
  if (isBinary(raw)) {
    return refusal(file, 'this is a binary file; expected plain text, so save it as text');
  }
  const cleaned = (part: string): string => printableLines(part).replace(/\r\n?/g, '\n');
  const text = cleaned(raw);
  if (decoded === undefined) return refuseMixed({ file, text });
  if (text.trim() === '') return refusal(file, 'the file is empty');
  const source = raw.includes('\t')
    ? { file, text, tabbed: cleaned(raw.replaceAll('\t', tabStandIn)).replaceAll(tabStandIn, '\t') }
    : { file, text };
  return isGuess ? withGuess(source) : accepted(source);
}
