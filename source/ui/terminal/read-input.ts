import { parseInput, pasteEnd, pasteStart, type TerminalEvent } from './parse-input';

/** How long the rest of a sequence may take: after Esc alone, which must feel instant, or later. */
const patience = { escape: 50, sequence: 1500 };

/** What a slow link delivers after the Esc that began it has been taken for a key. */
const lateTail = /^(\[[\d;<?]*[A-Za-z~]|\[[\d;<?]+$|O[A-SZj-y])/;

/** Calls `onEvents` with all that arrived together, as a paste or a burst of keys does. */
export function readInput(
  stdin: NodeJS.ReadableStream,
  onEvents: (events: TerminalEvent[]) => void,
): void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;
  let escapedAt = -Infinity;
  let endedInReturn = false;

  function giveUp(): void {
    const text = unfinished;
    unfinished = '';
    if (text.startsWith(pasteStart)) return onEvents(parseInput(text + pasteEnd).events);
    if (text !== '\x1b') return;
    escapedAt = Date.now();
    onEvents([{ type: 'key', name: 'escape' }]);
  }

  stdin.setEncoding('utf8');
  stdin.on('data', (chunk: string) => {
    clearTimeout(timer);
    const isLate = Date.now() - escapedAt < patience.sequence && lateTail.test(chunk);
    const fresh = endedInReturn && unfinished === '' ? chunk.replace(/^\n/, '') : chunk;
    const parsed = parseInput((isLate ? '\x1b' : unfinished) + fresh);
    [unfinished, escapedAt, endedInReturn] = [parsed.unfinished, -Infinity, chunk.endsWith('\r')];
    if (unfinished !== '') {
      timer = setTimeout(giveUp, unfinished === '\x1b' ? patience.escape : patience.sequence);
    }
    if (parsed.events.length > 0) onEvents(parsed.events);
  });
}
