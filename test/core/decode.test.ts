import { expect, test } from 'vitest';
import { decode } from '@/core/reading/decode';
import { matching, told } from '../support/files';

const withStrayByte = (start: string) =>
  Buffer.concat([Buffer.from(`${start}café\nit`), Buffer.of(0x92), Buffer.from('s')]);

test('a file that is not all UTF-8 is read as Windows-1252, with a warning', () => {
  const decoded = decode('a', withStrayByte(''));
  expect(decoded.value?.text).toBe('cafÃ©\nit’s');
  expect(told(decoded)).toEqual(matching(/^1:4 warning .*Windows-1252/));
});

test('a byte order mark decides the encoding, and a damaged character gets a warning', () => {
  const decoded = decode('a', withStrayByte('\ufeff'));
  expect(decoded.value?.text).toBe('café\nit\ufffds');
  expect(told(decoded)).toEqual(matching(/^2:3 warning .*cannot be read/));
  expect(told(decode('a', Buffer.from('\ufeffcafé', 'utf16le')))).toEqual([]);
});

test('UTF-16 with no byte order mark is refused by name', () => {
  expect(told(decode('a', Buffer.from('Lagoon\n', 'utf16le')))).toEqual(matching(/error .*UTF-16/));
});

test('an empty file is accepted only on request', () => {
  expect(decode('a', Buffer.of()).value).toBeUndefined();
  expect(decode('a', Buffer.of(), { mayBeEmpty: true }).value?.text).toBe('');
});
