import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readInput } from '@/ui/terminal/keyboard/read-input';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
afterEach(() => void vi.useRealTimers());

/** What is made of some chunks. A number is a pause of so many milliseconds. */
function heard(...chunks: (string | number)[]) {
  const stdin = new PassThrough();
  const events = [];
  readInput(stdin, (more) => events.push(...more.filter(({ type }) => type !== 'answer')));
  for (const chunk of [...chunks, 5000]) {
    if (typeof chunk === 'number') vi.advanceTimersByTime(chunk);
    else stdin.emit('data', chunk);
  }
  return events.map((event) => (event.type === 'key' ? event.name : event));
}

test.each([
  ['\x1b', 'escape'],
  ['\x1b\x1b', 'escape escape'],
  ['\x1b\x1b[A\x1b\x1b[1;5B\x1b\x1bOP\x1b\x1b[5~', 'alt+up ctrl+alt+down alt+f1 alt+pageup'],
  ['\x1b\x1b[27u\x1b\x1b\x1b[A', 'escape escape escape alt+up'],
  ['\x1b4\x1bb\x1b\x7f', 'alt+4 alt+b alt+backspace'],
  ['\x1b[1;5D\x1b[1;3C\x1b[Z', 'ctrl+left alt+right shift+tab'],
  ['\x1bOp\x1bOy\x1bOM\x1bOk', '0 9 enter +'],
  ['\x1b[57400u\x1b[57414u\x1b[27u\x1b[99;5u', '1 enter escape ctrl+c'],
  ['\x1bOP\x1b[[B\x1b[15~\x1b[3~', 'f1 f2 f5 delete'],
  ['a茶🐭 \r\n\x17', 'a 茶 🐭 space enter ctrl+w'],
  ['\x1b[12\x03\x1b\x03', 'ctrl+c escape ctrl+c'],
])('%j is %s', (bytes, names) => {
  expect(heard(bytes).join(' ')).toBe(names);
});

const unknown = [
  '\x1b[99;99z',
  '\x1b[?1;2c',
  '\x1b[<35;1;1M',
  '\x1b[M !!',
  '\x1b]52;c;aGk=\x07',
  '\x1bP>|term\x1b\\',
  '\x1b[12;40R',
  '\x1b[I',
];

test.each(unknown)('%j does nothing, wherever a slow link splits it', (bytes) => {
  for (let at = 1; at < bytes.length; at++) {
    expect(heard(bytes.slice(0, at), at === 1 ? 20 : 400, bytes.slice(at), 'x')).toEqual(['x']);
  }
});

test('the rest of a key that comes after its Esc was taken for one is not text', () => {
  expect(heard('\x1b', 300, '[1;5D')).toEqual(['escape', 'ctrl+left']);
  expect(heard('\x1b', 300, '[99;99z')).toEqual(['escape']);
  expect(heard('\x1b', 300, 'b')).toEqual(['escape', 'b']);
});

test('a paste is lines of text, whatever it holds and even if it never ends', () => {
  expect(heard('\x1b[200~s\r\nq\x03', 400, '\x1b[A\x1b[2', '01~x', '\x1b[200~y')).toEqual([
    { type: 'paste', text: 's', endsLine: true },
    { type: 'paste', text: 'q\ufffd\ufffd[A', endsLine: false },
    'x',
    { type: 'paste', text: 'y', endsLine: false },
  ]);
});

test('a paste that stalls is still a paste, until it ends or Ctrl+C is pressed', () => {
  const pasted = (text: string) => ({ type: 'paste', text, endsLine: false });
  expect(heard('\x1b[200~1', 9000, '4\x1b[201~x')).toEqual([pasted('1'), pasted('4'), 'x']);
  expect(heard('\x1b[200~1', 9000, '\x03', 'x')).toEqual([pasted('1'), 'ctrl+c', 'x']);
});

test('Alt with a key that could begin a sequence swallows nothing that is typed next', () => {
  expect(heard('\x1b]', 150, 'l', 150, '\x1bP', 150, 'o')).toEqual(['l', 'o']);
});

test('the left button and the wheel are reported from cell 0, 0', () => {
  expect(heard('\x1b[<0;300;2M\x1b[<32;1;1M\x1b[<0;1;1m\x1b[<2;1;1M\x1b[<64;1;1M')).toEqual([
    { type: 'press', x: 299, y: 1 },
    { type: 'drag', x: 0, y: 0 },
    { type: 'release', x: 0, y: 0 },
    { type: 'wheel', x: 0, y: 0, by: { x: 0, y: -1 } },
  ]);
});
