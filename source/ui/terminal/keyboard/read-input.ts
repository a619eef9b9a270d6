import { parseInput, pasteEnd, pasteStart, type TerminalEvent } from './parse-input';

/**
 * How long to wait for the rest of an escape sequence. The wait after a lone Esc is short, so that
 * the Esc key feels instant. It is longer over SSH, where a sequence may arrive in pieces.
 */
const timeoutMs = { key: process.env.SSH_CONNECTION ? 250 : 50, sequence: 1500 };

/** Matches input that may begin a sequence, but may also be the Esc key or Alt with a key. */
const alsoAKey = /^\x1b[\]P_^X]?$/;

/**
 * Matches the rest of a sequence whose Esc has already timed out. Typing does not match, because
 * typed characters arrive one at a time and these arrive together.
 */
const lateTail = /^(\[[\d;<?]*[A-Za-z~]|\[[\d;<?]+$|O[A-SZj-y]|[^\0-\x1f]+(\x07|\x1b\\))/;

/**
 * Reads the terminal's input. Events that arrive together, as in a paste, are passed to `onEvents`
 * together.
 */
export function readInput(
  stdin: NodeJS.ReadableStream,
  onEvents: (events: TerminalEvent[]) => void,
): void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;
  let timedOut: { readonly text: string; readonly at: number } | undefined;
  let endedInReturn = false;

  function onTimeout(): void {
    const text = unfinished;
    const isPaste = text.startsWith(pasteStart);
    // If a paste has stalled, stay in paste mode, so that the rest of it is not taken for keys.
    unfinished = isPaste ? pasteStart : '';
    timedOut = { text, at: Date.now() };
    if (isPaste) onEvents(parseInput(text + pasteEnd).events);
    else if (text === '\x1b') onEvents([{ type: 'key', name: 'escape' }]);
  }

  /** The earlier, incomplete input that this chunk continues, if any. */
  function startOf(chunk: string): string {
    if (!timedOut) return unfinished;
    // Ctrl+C gets the user out of a paste whose end marker never arrives.
    if (unfinished === pasteStart) return chunk === '\x03' ? '' : unfinished;
    const mayContinue =
      Date.now() - timedOut.at < timeoutMs.sequence && alsoAKey.test(timedOut.text);
    return mayContinue && lateTail.test(chunk) ? timedOut.text : '';
  }

  stdin.setEncoding('utf8');
  stdin.on('data', (chunk: string) => {
    clearTimeout(timer);
    // A CRLF that is split between two chunks is still one Enter.
    const fresh = endedInReturn && unfinished === '' ? chunk.replace(/^\n/, '') : chunk;
    const parsed = parseInput(startOf(chunk) + fresh);
    [unfinished, timedOut, endedInReturn] = [parsed.unfinished, undefined, chunk.endsWith('\r')];
    if (unfinished !== '') {
      timer = setTimeout(onTimeout, alsoAKey.test(unfinished) ? timeoutMs.key : timeoutMs.sequence);
    }
    if (parsed.events.length > 0) onEvents(parsed.events);
  });
}
