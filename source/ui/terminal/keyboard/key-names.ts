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

/** By the last letter of `ESC [` or `ESC O`. */
// prettier-ignore
const byLetter: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift+tab',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4',
};

/** By the number in `ESC [ n ~`. */
// prettier-ignore
const byNumber: Record<string, string> = {
  1: 'home', 7: 'home', 4: 'end', 8: 'end', 3: 'delete', 5: 'pageup', 6: 'pagedown',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9',
};

/** The keypad from code 57399 on, as the kitty protocol numbers it. */
const kittyKeypad = '0123456789./*-+\r=';

/** `modifiers` is 1 plus the bits of Shift, Alt and Ctrl. Higher bits are other keys, and locks. */
function named(name: string | undefined, modifiers: number): KeyEvent | undefined {
  const bits = (modifiers - 1) & 0b111111;
  if (name === undefined || bits > 0b111) return undefined;
  const prefix = `${bits & 4 ? 'ctrl+' : ''}${bits & 2 ? 'alt+' : ''}${bits & 1 ? 'shift+' : ''}`;
  return { type: 'key', name: prefix + name };
}

export function keyOfCharacter(character: string, modifiers = 1): KeyEvent | undefined {
  if (character in controls) return named(controls[character], modifiers);
  if (character < ' ') {
    return named(String.fromCharCode(character.charCodeAt(0) + 96), ((modifiers - 1) | 4) + 1);
  }
  if (/\p{Cc}/u.test(character)) return undefined;
  const name = character === ' ' ? 'space' : character;
  return modifiers > 1 ? named(name, modifiers) : { type: 'key', name, text: printable(character) };
}

/** `body` follows the Esc: `[1;5C`, `OP`. A sequence that is not known is no key. */
export function keyOfSequence(body: string, withAlt = false): KeyEvent | undefined {
  // The Linux console's F1 to F5.
  if (body.startsWith('[[')) return named(`f${body.charCodeAt(2) - 64}`, withAlt ? 3 : 1);
  const [, opener, first = '', second, last = ''] = /^([[O])(\d*)(?:;(\d+))?(\D)$/.exec(body) ?? [];
  const modifiers = ((Number(second ?? 1) - 1) | (withAlt ? 2 : 0)) + 1;
  if (opener === 'O' && /[j-yM]/.test(last)) {
    // The keypad sends each of its characters 64 higher.
    return keyOfCharacter(String.fromCharCode(last.charCodeAt(0) - 64), withAlt ? 3 : 1);
  }
  if (last === '~') return named(byNumber[first], modifiers);
  if (last !== 'u') return Number(first) > 1 ? undefined : named(byLetter[last], modifiers);
  const code = Number(first);
  const character =
    code > 0 && code < 0xd800 ? String.fromCharCode(code) : kittyKeypad[code - 57399];
  return character === undefined ? undefined : keyOfCharacter(character, modifiers);
}
