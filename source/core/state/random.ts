// This file determines what a seed produces. Users rely on that to repeat a run, so its results
// must never change.
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Parser } from '../text/numbers';

/**
 * A signed 64-bit integer in decimal. It is a string because a number cannot hold 64 bits exactly,
 * and a BigInt cannot be written as JSON.
 */
export type Seed = string;

/** The four 32-bit words that a seed hashes to, from which all of its streams are made. */
export type StreamKey = readonly [number, number, number, number];

export function parseSeed(text: string): Seed | undefined {
  if (!/^[-+]?\d{1,30}$/.test(text)) return undefined;
  const seed = BigInt(text);
  return BigInt.asIntN(64, seed) === seed ? String(seed) : undefined;
}

export const seedParser: Parser<Seed> = {
  expected: 'a whole number from -9223372036854775808 to 9223372036854775807',
  parse: parseSeed,
};

/** Hashes a seed with SplitMix64, because pure-rand's own seeding would use only 32 of its bits. */
export function streamKey(seed: Seed): StreamKey {
  const output = (index: bigint): [number, number] => {
    let bits = BigInt.asUintN(64, BigInt(seed) + index * 0x9e3779b97f4a7c15n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    bits ^= bits >> 31n;
    return [Number(bits >> 32n) | 0, Number(bits & 0xffffffffn) | 0];
  };
  return [...output(1n), ...output(2n)];
}

/** A reversible 32-bit hash in which every input bit affects every output bit. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/**
 * Opens the random stream with the given index, such as the one for the 5,000th mouse. Any stream
 * can be opened directly, which lets threads share a run. Neighbouring streams are unrelated,
 * because the index is hashed into all 128 bits of the generator's state.
 */
export function openStream(key: StreamKey, index: number): RandomGenerator {
  const low = scramble(index ^ key[0]);
  const high = (index / 2 ** 32) | 0;
  return xoroshiro128plusFromState([
    low,
    scramble((low + high + key[1]) | 0),
    scramble((low - high + key[2]) | 0),
    scramble((low + key[3]) | 0),
  ]);
}

/** A generator is mutable, so a reducer stores the result of `getState()` and resumes from that. */
export const resumeStream = xoroshiro128plusFromState;
