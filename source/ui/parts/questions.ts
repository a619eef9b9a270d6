import { limits } from '../../core/limits';
import { parseBetween, wholeBetween } from '../../core/numbers';
import { parseSeed, type Seed, seedExpectation } from '../../core/random';
import { quote } from '../../core/text';
import { randomSeed } from '../../host/entropy';
import type { Question } from './prompt-dialog';

type Kind<Value> = {
  readonly expected: string;
  readonly parse: (text: string) => Value | undefined;
};

export function askFor<Value>(
  title: string,
  { expected, parse }: Kind<Value>,
  offered: string | number,
  use: (value: Value) => void,
): Question {
  return {
    title,
    text: `Type ${expected}.`,
    offered: String(offered),
    answer(text) {
      const value = parse(text);
      return value === undefined ? `${quote(text)} is not that.` : use(value);
    },
  };
}

export const wholeNumber = (least: number, most: number): Kind<number> => ({
  expected: wholeBetween(least, most),
  parse: (text) => parseBetween(text, least, most),
});

export const askSeed = (use: (seed: Seed) => void): Question =>
  askFor('Seed', { expected: seedExpectation, parse: parseSeed }, randomSeed(), use);

export const askRuns = (offered: number, use: (runs: number) => void): Question =>
  askFor('Simulations', wholeNumber(1, limits.simulations), offered, use);
