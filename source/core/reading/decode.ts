import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { orUndefined } from '../or-undefined';
import { printableLines, trimTrailing } from '../text/text';
import { recogniseDocument } from './documents';
import { accepted, type Parsed, ProblemLog, refusal } from './problem';
import { nonBlankLines, type Source } from './source';

/** Node's `isUtf8` does the same, but code in `core/` cannot import Node's modules. */
const isUtf8 = (bytes: Uint8Array): boolean =>
  orUndefined(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes)) !== undefined;

/** A byte order mark overrides the encoding given here, which is how UTF-16 gets read. */
export const decodeText = (bytes: Uint8Array, isValidUtf8 = isUtf8(bytes)): string =>
  legacyHookDecode(bytes, isValidUtf8 ? 'utf-8' : 'windows-1252');

/**
 * Text is binary if it has a NUL, or if over 5% of its start is control characters. Those that text
 * files sometimes contain, such as escape and bell, do not count.
 */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return text.includes('\0') || (controls > 8 && controls > sample.length / 20);
}

/** Adds a warning that points at the first match of `pattern`. */
function withWarningAt(source: Source, pattern: RegExp, message: string): Parsed<Source> {
  const log = new ProblemLog(source.file);
  for (const line of nonBlankLines(source)) {
    const found = pattern.exec(line.text);
    if (!found) continue;
    log.warn({ line, start: found.index, length: found[0].length }, message);
    break;
  }
  return log.finish(source);
}

/** Makes text safe to print, and turns every kind of line ending into `\n`. */
export const cleanText = (text: string): string => printableLines(text).replace(/\r\n?/g, '\n');

/** `cleanText` turns tabs into spaces, so this hides them behind a placeholder while it runs. */
const cleanedKeepingTabs = (text: string): string => {
  // Decoded text never contains a lone surrogate, so this placeholder cannot clash with it.
  const placeholder = '\ud800t';
  return cleanText(text.replaceAll('\t', placeholder)).replaceAll(placeholder, '\t');
};

/** Turns the bytes of any input file into clean text, or explains why they are not text. */
export function decode(
  file: string,
  bytes: Uint8Array,
  { mayBeEmpty = false }: { readonly mayBeEmpty?: boolean | undefined } = {},
): Parsed<Source> {
  const document = recogniseDocument(bytes);
  if (document) {
    return refusal(file, `this is ${document.name}; expected plain text, so ${document.advice}`);
  }
  const isValidUtf8 = isUtf8(bytes);
  // DOS tools end a text file with Ctrl+Z.
  const raw = trimTrailing(decodeText(bytes, isValidUtf8), '\x1a');
  if (isBinary(raw)) {
    return refusal(
      file,
      'this is a binary file, or UTF-16 with no byte order mark; expected plain text in UTF-8',
    );
  }
  const text = cleanText(raw);
  if (text.trim() === '' && !mayBeEmpty) return refusal(file, 'the file is empty');

  const source = {
    file,
    text,
    ...(raw.includes('\t') && { textWithTabs: cleanedKeepingTabs(raw) }),
  };
  if (isValidUtf8) return accepted(source);
  return getBOMEncoding(bytes)
    ? withWarningAt(source, /\ufffd+/, 'this character cannot be read; type it again')
    : withWarningAt(
        source,
        /[^\0-\x7f]+/,
        'the file is not UTF-8, so it is read as Windows-1252; if this looks wrong, save it again with the encoding UTF-8',
      );
}
