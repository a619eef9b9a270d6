import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { decode } from '@/core/reading/decode';
import { nearest } from '@/core/text/nearest';
import { parseWhole, wholeNumber } from '@/core/text/numbers';
import { fold, formatNumber, printable } from '@/core/text/text';
import { endOf, pad, truncate, widthOf } from '@/core/text/width';
import { matching, sourceOf, told } from '../support/files';

test('no control character survives', () => {
  const all = String.fromCharCode(
    ...Array.from({ length: 0xa1 }, (_, code) => code),
    0x202e,
    0x2066,
  );
  expect(printable(all)).toMatch(/^[ -~\ufffd]+$/);
});

test('folding ignores letter case, spacing and Unicode form, and nothing else', () => {
  expect(fold('  CAFE\u0301   Straße ')).toBe(fold('café STRASSE'));
  expect(fold('007')).not.toBe(fold('7'));
  expect(fold('cafe')).not.toBe(fold('café'));
});

test('Windows-1252 keeps its quotes and its euro', () => {
  expect(sourceOf(Buffer.from([0x93, 0x80, 0x35, 0x92, 0xe9, 0x94])).text).toBe('“€5’é”');
});

test('empty and binary files are named as such', () => {
  expect(told(decode('a', Buffer.from('\ufeff \r\n')))).toEqual(matching(/empty/));
  expect(told(decode('a', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')))).toEqual(
    matching(/binary/),
  );
});

test('whole numbers take separators only in groups of three', () => {
  expect(['1,000', '1 000', '12'].map(parseWhole)).toEqual([1000, 1000, 12]);
  for (const text of ['1.000', '1,00', '-5', '1e3', '0,100'])
    expect(parseWhole(text)).toBeUndefined();
  expect(formatNumber(10_000_000_000)).toBe('10,000,000,000');
});

test('the nearest word is offered only when it is near', () => {
  const words = ['explore', 'drop', 'n', 'Iron Key'];
  expect(['exploer', 'dorp', 'key', 'b', 'dance'].map((word) => nearest(word, words))).toEqual([
    'explore',
    'drop',
    'Iron Key',
    undefined,
    undefined,
  ]);
});

test('cutting and padding go by columns, and split no character', () => {
  expect(truncate('茶室茶室', 6)).toBe('茶室…');
  expect(endOf('ab👩‍🔬c', 3)).toBe('👩‍🔬c');
  expect(widthOf(pad('茶室茶室', 6))).toBe(6);
});

test('the short cut for narrow text agrees with string-width', () => {
  const characters = Array.from({ length: 0x3000 }, (_, code) => String.fromCharCode(code));
  expect(characters.filter((each) => widthOf(each) !== stringWidth(each))).toEqual([]);
});

test('a count may be typed with an exponent or underscores', () => {
  const typed = ['1e6', '2.5E6', '1_000_000', '1.5e0', '1e-1', '1e11', '1e99'];
  const none = undefined;
  expect(typed.map(wholeNumber(1, 1e10).parse)).toEqual([1e6, 2.5e6, 1e6, none, none, none, none]);
});
