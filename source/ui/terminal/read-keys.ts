import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { printable } from '../../core/text/text';
import type { Key } from '../keys';

const renamed: Record<string, string> = { return: 'enter' };

/** How long after Esc the rest of an arrow key's code may come. Node's own 500 ms feels stuck. */
const escapeCodeTimeout = 25;

function keysOf({ sequence = '', name = '', ctrl, meta, shift }: Keypress): Key[] {
  // Esc followed quickly by a key arrives as one Alt key, but no binding uses Alt.
  const [, escapes = '', rest = ''] = /^(\x1b*?)(\x1b[[O].+|[^\x1b]*)$/s.exec(sequence) ?? [];
  const before = Array.from(escapes, (): Key => ({ name: 'escape' }));
  if (rest === '') return before;
  if (!/^[\0-\x1f\x7f]/.test(rest)) {
    return [...before, { name: rest === ' ' ? 'space' : rest, text: printable(rest) }];
  }
  const prefix = ctrl ? 'ctrl+' : shift && !meta ? 'shift+' : '';
  return [...before, { name: prefix + (renamed[name] ?? name) }];
}

/** Calls `onKeys` with all the keys that arrived together, as a paste or a burst does. */
export function readKeys(stdin: NodeJS.ReadableStream, onKeys: (keys: Key[]) => void): void {
  let keys: Key[] = [];
  let previous: string | undefined;
  emitKeypressEvents(stdin, { escapeCodeTimeout } as unknown as Interface);
  stdin.on('keypress', (_, keypress: Keypress) => {
    const isSecondHalfOfLineEnd = previous === '\r' && keypress.sequence === '\n';
    previous = keypress.sequence;
    if (isSecondHalfOfLineEnd) return;
    if (keys.length === 0) {
      queueMicrotask(() => {
        const arrived = keys;
        keys = [];
        onKeys(arrived);
      });
    }
    keys.push(...keysOf(keypress));
  });
}
