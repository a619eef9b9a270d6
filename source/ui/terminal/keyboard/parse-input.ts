import { printable } from '@/core/text/text';
import type { InputEvent, KeyEvent, PointerEvent } from '../../input/router';
import { alt, keyOfCharacter, keyOfSequence } from './key-names';

/**
 * An escape sequence that is not a key or a mouse event is passed on, since it may be the
 * terminal's reply to a query.
 */
export type TerminalEvent = InputEvent | { readonly type: 'answer'; readonly body: string };

export type ParsedInput = { readonly events: TerminalEvent[]; readonly unfinished: string };

export const pasteStart = '\x1b[200~';
export const pasteEnd = '\x1b[201~';

/**
 * Matches a complete escape sequence: an X10 mouse report, a Linux console key, CSI, SS3, or a
 * string such as OSC.
 */
const sequence =
  /\x1b(\[M[^]{3}|\[\[[A-E]|\[(?![[M])[0-?]*(?:[ -/]*[@-~]|\$(?![@-~]))|O[\d;]*[@-~]|[\]P_^X][^\0-\x1f]*(?:\x07|\x1b\\))/y;
/**
 * Matches the beginning of a sequence that ends early, at the end of the input or at a control
 * character.
 */
const startOfSequence =
  /\x1b(\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^X][^\0-\x1f]*\x1b?)?(?=$|[\0-\x1f])/y;

/** The bits of a mouse report's button code. On the wheel, `forward` means down or right. */
const bits = { forward: 1, sideways: 2, shift: 4, drag: 32, wheel: 64, otherButtons: 0b10000011 };

/** Parses an SGR mouse report. Only the left button and the wheel are used. */
function pointerOf(body: string): PointerEvent | undefined {
  const [, button, column, row, last] = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(body) ?? [];
  if (!button) return undefined;
  const [code, cell] = [Number(button), { x: Number(column) - 1, y: Number(row) - 1 }];
  if (code & bits.wheel) {
    const step = code & bits.forward ? 1 : -1;
    const isHorizontal = code & (bits.sideways | bits.shift);
    return { type: 'wheel', ...cell, by: isHorizontal ? { x: step, y: 0 } : { x: 0, y: step } };
  }
  if (code & bits.otherButtons) return undefined;
  return { type: last === 'm' ? 'release' : code & bits.drag ? 'drag' : 'press', ...cell };
}

function linesOf(pasted: string): TerminalEvent[] {
  return pasted
    .split(/\r\n?|\n/)
    .map((line, index, { length }) => ({ text: printable(line), endsLine: index < length - 1 }))
    .filter(({ text, endsLine }) => endsLine || text !== '')
    .map((line) => ({ type: 'paste', ...line }));
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Windows and rxvt send Alt with an arrow or a function key as Esc, and then that key's sequence. */
function altSequenceAt(text: string, at: number): { key: KeyEvent; length: number } | undefined {
  const [whole = '', body] = (text[at] === '\x1b' && matchAt(sequence, text, at + 1)) || [];
  const key = body !== undefined && !body.endsWith('u') && keyOfSequence(body, alt);
  return key ? { key, length: whole.length + 1 } : undefined;
}

/**
 * Splits terminal input into events, and returns any incomplete sequence at its end. The parsers of
 * Node and Ink are not suitable: they turn parts of mouse reports and unknown sequences into typed
 * text, and cannot wait for the rest of a sequence.
 */
export function parseInput(text: string): ParsedInput {
  const events: (TerminalEvent | TerminalEvent[] | undefined)[] = [];
  let at = 0;
  while (at < text.length) {
    if (text.startsWith(pasteStart, at)) {
      const end = text.indexOf(pasteEnd, at);
      if (end < 0) break;
      events.push(linesOf(text.slice(at + pasteStart.length, end)));
      at = end + pasteEnd.length;
      continue;
    }
    const withAlt = altSequenceAt(text, at);
    if (withAlt) {
      events.push(withAlt.key);
      at += withAlt.length;
      continue;
    }
    const [whole, body] = matchAt(sequence, text, at) ?? [];
    if (whole && body) {
      events.push(pointerOf(body) ?? keyOfSequence(body) ?? { type: 'answer', body });
      at += whole.length;
      continue;
    }
    const begun = matchAt(startOfSequence, text, at)?.[0];
    if (begun && at + begun.length === text.length) break;
    if (begun && begun.length > 1) {
      // Another key interrupted this sequence, so it is dropped.
      at += begun.length;
      continue;
    }
    // This is one character. An Esc before it means Alt, except before Esc, Ctrl+C or Ctrl+Z.
    const [typed = '', escape, character = ''] =
      matchAt(/(\x1b(?=[^\x1b\x03\x1a]))?(\r\n|[^])/uy, text, at) ?? [];
    events.push(keyOfCharacter(character === '\r\n' ? '\r' : character, escape ? alt : 0));
    at += typed.length;
  }
  return { events: events.flat().filter((event) => !!event), unfinished: text.slice(at) };
}
