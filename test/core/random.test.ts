import { expect, test } from 'vitest';
import { openStream, parseSeed, streamKey } from '@/core/state/random';

const stateOf = (seed: string, index: number) =>
  openStream(streamKey(seed), index).getState().join();

test('a seed is any signed 64-bit integer', () => {
  expect(['9223372036854775807', '-9223372036854775808', '+007', '-0'].map(parseSeed)).toEqual([
    '9223372036854775807',
    '-9223372036854775808',
    '7',
    '0',
  ]);
  for (const text of ['9223372036854775808', '1.5', '1e3', '0x10', ''])
    expect(parseSeed(text)).toBeUndefined();
});

test('the key is SplitMix64, by its published first outputs for seed 0', () => {
  const words = streamKey('0').map((word) => (word >>> 0).toString(16).padStart(8, '0'));
  expect(words.join('')).toBe('e220a8397b1dcdaf6e789e6aa1b965f4');
});

test('every bit of the seed and of the index counts', () => {
  const seeds = Array.from({ length: 63 }, (_, bit) => stateOf(String(1n << BigInt(bit)), 1));
  const indexes = Array.from({ length: 34 }, (_, bit) => stateOf('0', 2 ** bit));
  expect(new Set([...seeds, ...indexes, stateOf('0', 0), stateOf('-1', 1)]).size).toBe(99);
});
