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

/** The modifier keys, as bits of a mask. A terminal sends this mask plus 1. */
export const [shift, alt, ctrl] = [1, 2, 4];

/** Ignores Caps Lock (64) and Num Lock (128). A key with Super, Hyper or Meta held is dropped. */
function withModifiers(name: string | undefined, modifiers: number): KeyEvent | undefined {
  const bits = modifiers & 0b111111;
  if (name === undefined || bits > (shift | alt | ctrl)) return undefined;
  const prefix = `${bits & ctrl ? 'ctrl+' : ''}${bits & alt ? 'alt+' : ''}${bits & shift ? 'shift+' : ''}`;
  return { type: 'key', name: prefix + name };
}

export function keyOfCharacter(character: string, modifiers: number): KeyEvent | undefined {
  if (character in controls) return withModifiers(controls[character], modifiers);
  if (character < ' ') {
    // Ctrl+A to Ctrl+Z arrive as the codes 1 to 26, and "a" is 97.
    return withModifiers(String.fromCharCode(character.charCodeAt(0) + 96), modifiers | ctrl);
  }
  if (/\p{Cc}/u.test(character)) return undefined;
  const name = character === ' ' ? 'space' : character;
  return modifiers > 0
    ? withModifiers(name, modifiers)
    : { type: 'key', name, text: printable(character) };
}

/**
 * Translates an escape sequence, given without its Esc, such as `[1;5C` or `OP`. Returns undefined
 * if it is not a known key. `held` are the modifiers that were signalled before the sequence.
 */
export function keyOfSequence(body: string, held = 0): KeyEvent | undefined {
  // The Linux console sends F1 to F5 as `[[A` to `[[E`.
  if (body.startsWith('[[')) return withModifiers(`f${body.charCodeAt(2) - 64}`, held);
  const [, opener, first = '', second, last = ''] = /^([[O])(\d*)(?:;(\d+))?(\D)$/.exec(body) ?? [];
  const modifiers = (Number(second ?? 1) - 1) | held;
  if (opener === 'O' && /[j-yM]/.test(last)) {
    // In application mode, the keypad sends each character's code plus 64.
    return keyOfCharacter(String.fromCharCode(last.charCodeAt(0) - 64), held);
  }
  if (last === '~') return withModifiers(byNumber[first], modifiers);
  if (last !== 'u') return Number(first) > 1 ? undefined : withModifiers(byLetter[last], modifiers);
  // The kitty keyboard protocol sends a key as `ESC [ code u`, where the code is its character's.
  const code = Number(first);
  const character =
    code > 0 && code < 0xd800 ? String.fromCharCode(code) : kittyKeypad[code - 57399];
  return character === undefined ? undefined : keyOfCharacter(character, modifiers);
}
