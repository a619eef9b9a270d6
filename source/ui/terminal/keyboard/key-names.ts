// Translates the characters and escape sequences that terminals send into key names such as
// `ctrl+left`.
import { printable } from '@/core/text/text';
import type { KeyEvent } from '../../input/router';

const controls: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x1b': 'escape',
};

/** Keys sent as `ESC [` or `ESC O` and a final letter. */
// prettier-ignore
const byLetter: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift+tab',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4',
};

/** Keys sent as `ESC [ n ~`, by the number n. */
// prettier-ignore
const byNumber: Record<string, string> = {
  1: 'home', 7: 'home', 4: 'end', 8: 'end', 3: 'delete', 5: 'pageup', 6: 'pagedown',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9',
};

/** The keypad's characters, which the kitty keyboard protocol numbers from 57399. */
const kittyKeypad = '0123456789./*-+\r=';

/**
 * Builds a key event. `modifiers` is in xterm's encoding: 1 plus a bit mask of Shift (1), Alt (2)
 * and Ctrl (4). Caps Lock and Num Lock are ignored, and a key with any other modifier is dropped.
 */
function withModifiers(name: string | undefined, modifiers: number): KeyEvent | undefined {
  const bits = (modifiers - 1) & 0b111111;
  if (name === undefined || bits > 0b111) return undefined;
  const prefix = `${bits & 4 ? 'ctrl+' : ''}${bits & 2 ? 'alt+' : ''}${bits & 1 ? 'shift+' : ''}`;
  return { type: 'key', name: prefix + name };
}

export function keyOfCharacter(character: string, modifiers = 1): KeyEvent | undefined {
  if (character in controls) return withModifiers(controls[character], modifiers);
  if (character < ' ') {
    return withModifiers(
      String.fromCharCode(character.charCodeAt(0) + 96),
      ((modifiers - 1) | 4) + 1,
    );
  }
  if (/\p{Cc}/u.test(character)) return undefined;
  const name = character === ' ' ? 'space' : character;
  return modifiers > 1
    ? withModifiers(name, modifiers)
    : { type: 'key', name, text: printable(character) };
}

/**
 * Translates an escape sequence, given without its Esc, such as `[1;5C` or `OP`. Returns undefined
 * if it is not a known key.
 */
export function keyOfSequence(body: string, withAlt = false): KeyEvent | undefined {
  // The Linux console sends F1 to F5 as `[[A` to `[[E`.
  if (body.startsWith('[[')) return withModifiers(`f${body.charCodeAt(2) - 64}`, withAlt ? 3 : 1);
  const [, opener, first = '', second, last = ''] = /^([[O])(\d*)(?:;(\d+))?(\D)$/.exec(body) ?? [];
  const modifiers = ((Number(second ?? 1) - 1) | (withAlt ? 2 : 0)) + 1;
  if (opener === 'O' && /[j-yM]/.test(last)) {
    // In application mode, the keypad sends each character's code plus 64.
    return keyOfCharacter(String.fromCharCode(last.charCodeAt(0) - 64), withAlt ? 3 : 1);
  }
  if (last === '~') return withModifiers(byNumber[first], modifiers);
  if (last !== 'u') return Number(first) > 1 ? undefined : withModifiers(byLetter[last], modifiers);
  const code = Number(first);
  const character =
    code > 0 && code < 0xd800 ? String.fromCharCode(code) : kittyKeypad[code - 57399];
  return character === undefined ? undefined : keyOfCharacter(character, modifiers);
}
