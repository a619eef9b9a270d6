import { limits } from '../../island/limits';
import { type Parser, wholeNumber } from '../../core/text/numbers';
import { type Seed, seedParser } from '../../core/state/random';
import { quote } from '../../core/text/text';
import { randomSeed } from '../../host/process/entropy';
import { pathCompletions } from '../../host/files/listing';
import { typedPath } from '../../host/files/paths';

export type Question = {
  readonly title: string;
  /** What to type, in a sentence. */
  readonly text: string;
  /** The answer that an empty line stands for. Without one, an empty line cancels. */
  readonly offered?: string | undefined;
  readonly complete?: (text: string) => readonly string[];
  /**
   * Returns what is wrong with the answer, if anything is, and the question is then asked again.
   */
  readonly answer: (text: string) => string | undefined | void;
};

export function askFor<Value>(
  title: string,
  { expected, parse }: Parser<Value>,
  offered: string | number,
  take: (value: Value) => void,
): Question {
  return {
    title,
    text: `Type ${expected}.`,
    offered: String(offered),
    answer(text) {
      const value = parse(text);
      return value === undefined ? `${quote(text)} cannot be used.` : take(value);
    },
  };
}

export const askSeed = (take: (seed: Seed) => void): Question =>
  askFor('Seed', seedParser, randomSeed(), take);

export const askRuns = (offered: number, take: (runs: number) => void): Question =>
  askFor('Simulations', wholeNumber(1, limits.simulations), offered, take);

export const askPath = (noun: string, take: (path: string) => void): Question => ({
  title: 'Path',
  text: `Type the path of ${noun}.`,
  complete: pathCompletions,
  answer: (text) => take(typedPath(text)),
});
