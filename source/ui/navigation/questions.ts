// Ready-made dialogs to pass to the navigator's `ask`.
import { type Seed, seedParser } from '@/core/state/random';
import type { Parser } from '@/core/text/numbers';
import { quote } from '@/core/text/text';
import { pathCompletions } from '@/system/files/listing';
import { parseTypedPath } from '@/system/files/paths';
import { randomSeed } from '@/system/process/clock';
import type { Choice, Question } from './navigation';

export function askFor<Value>(
  title: string,
  { expected, parse }: Parser<Value>,
  defaultValue: string | number,
  take: (value: Value) => void,
): Question {
  return {
    kind: 'question',
    title,
    text: `Type ${expected}.`,
    defaultValue: String(defaultValue),
    answer(text) {
      const value = parse(text);
      return value === undefined ? `${quote(text)} cannot be used.` : take(value);
    },
  };
}

export const askSeed = (take: (seed: Seed) => void): Question =>
  askFor('Seed', seedParser, randomSeed(), take);

export const askPath = (noun: string, take: (path: string) => void): Question => ({
  kind: 'question',
  title: 'Path',
  text: `Type the path of ${noun}.`,
  complete: pathCompletions,
  answer: (text) => take(parseTypedPath(text)),
});

type YesNoWording = { title: string; text: string; yes?: string; no?: string };

/** "No" is selected at first, so pressing Enter by accident is as harmless as Esc. */
export function askYesNo(
  { title, text, yes = 'Yes', no = 'No' }: YesNoWording,
  take: (isYes: boolean) => void,
): Choice {
  const items = [
    { label: no, choose: () => take(false) },
    { label: yes, choose: () => take(true) },
  ];
  return { kind: 'choice', title, text, items, isYesNo: true, onCancel: () => take(false) };
}

export const askToReplace = (text: string, take: (isYes: boolean) => void): Choice =>
  askYesNo(
    { title: 'Replace it?', text, yes: 'Yes, replace it', no: 'No, choose another name' },
    take,
  );
