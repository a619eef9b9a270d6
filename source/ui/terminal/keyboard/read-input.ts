import { parseInput, pasteEnd, pasteStart, type TerminalEvent } from './parse-input';

/**
 * In milliseconds. Esc alone must feel instant, though over a network the rest of a sequence may
 * come much later.
 */
const patience = { key: process.env.SSH_CONNECTION ? 250 : 50, sequence: 1500 };

/** These begin a sequence, but are also Esc, or Alt with a key. */
const alsoAKey = /^\x1b[\]P_^X]?$/;

/**
 * The rest of a sequence that arrives after its Esc was taken for a key. Nobody types this fast.
 */
const lateTail = /^(\[[\d;<?]*[A-Za-z~]|\[[\d;<?]+$|O[A-SZj-y]|[^\0-\x1f]+(\x07|\x1b\\))/;

/** Calls `onEvents` with all that arrived together, as a paste or a burst of keys does. */
export function readInput(
  stdin: NodeJS.ReadableStream,
  onEvents: (events: TerminalEvent[]) => void,
): void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;
  let givenUp: { readonly text: string; readonly at: number } | undefined;
  let endedInReturn = false;

  function giveUp(): void {
    const text = unfinished;
    const isPaste = text.startsWith(pasteStart);
    // The rest of a paste that has stalled must not act as keys.
    unfinished = isPaste ? pasteStart : '';
    givenUp = { text, at: Date.now() };
    if (isPaste) onEvents(parseInput(text + pasteEnd).events);
    else if (text === '\x1b') onEvents([{ type: 'key', name: 'escape' }]);
  }

  /** The unfinished text that a chunk continues. */
  function startOf(chunk: string): string {
    if (!givenUp) return unfinished;
    // Ctrl+C is the way out of a paste that never ends.
    if (unfinished === pasteStart) return chunk === '\x03' ? '' : unfinished;
    const isLate = Date.now() - givenUp.at < patience.sequence && alsoAKey.test(givenUp.text);
    return isLate && lateTail.test(chunk) ? givenUp.text : '';
  }

  stdin.setEncoding('utf8');
  stdin.on('data', (chunk: string) => {
    clearTimeout(timer);
    const fresh = endedInReturn && unfinished === '' ? chunk.replace(/^\n/, '') : chunk;
    const parsed = parseInput(startOf(chunk) + fresh);
    [unfinished, givenUp, endedInReturn] = [parsed.unfinished, undefined, chunk.endsWith('\r')];
    if (unfinished !== '') {
      timer = setTimeout(giveUp, alsoAKey.test(unfinished) ? patience.key : patience.sequence);
    }
    if (parsed.events.length > 0) onEvents(parsed.events);
  });
}
