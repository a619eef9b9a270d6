// The result of interpreting one command, and the functions that build one.
import { type Message, say } from '@/core/state/reducer';
import { namesOf } from '../game';
import type { Phrase } from '../story/story';

/** A possible command. `name` is shown in "Which do you mean?". Afterwards, "it" refers to `it`. */
export type Candidate = { readonly name: string; readonly line: string; readonly it?: string };

export type Meaning = {
  /** Shown first, to say how the line was read. */
  readonly note?: Message;
  /** The command lacks an object. The next line may supply it, and is then added to this text. */
  readonly unfinished?: string;
} & (
  | {
      /** One of these is meant. If there are several, or it is only a guess, the player is asked. */
      readonly kind: 'choice';
      readonly choices: readonly Candidate[];
      readonly isGuess?: true;
    }
  /** All of these are meant, as for "drop them". */
  | { readonly kind: 'several'; readonly lines: readonly string[] }
  /** This must be done first, and then the command is interpreted again. */
  | { readonly kind: 'implied'; readonly line: string }
  /** The game does not change. */
  | { readonly kind: 'reply'; readonly message: Message }
);

export const reply = (text: string): Meaning => ({ kind: 'reply', message: say(text) });

export const refusal = (text: string): Meaning => ({ kind: 'reply', message: say(text, 'bad') });

/** A choice between some commands, or undefined if there are none. */
export const choiceOf = (choices: readonly Candidate[]): Meaning | undefined =>
  choices.length > 0 ? { kind: 'choice', choices } : undefined;

export const command = (line: string): Meaning => choiceOf([{ name: line, line }])!;

export const choiceOfLines = (lines: readonly string[]): Meaning | undefined =>
  choiceOf(lines.map((line) => ({ name: line, line })));

export const choiceOfNames = (verb: string, names: readonly string[]): Meaning | undefined =>
  choiceOf(
    names.map((name) => ({ name, line: `${verb} ${name}`, ...(verb !== 'go' && { it: name }) })),
  );

/** Each phrase is labelled with the things that tell it apart from the others. */
export function choiceOfPhrases(phrases: readonly Phrase[]): Meaning | undefined {
  return choiceOf(
    phrases.map(({ command: line, things }) => {
      const names = namesOf(things);
      const own = names.filter(
        (name) => !phrases.every((other) => namesOf(other.things).includes(name)),
      );
      return { name: own.join(' and ') || line, line, it: names[0] };
    }),
  );
}

/** Marks a choice as a guess, so that the player is asked first. Other meanings give undefined. */
export const asGuess = (meaning: Meaning | undefined): Meaning | undefined =>
  meaning?.kind === 'choice' ? { ...meaning, isGuess: true } : undefined;

/** The command that a meaning stands for, if it is exactly one. */
export const onlyLineOf = (meaning: Meaning | undefined): string | undefined =>
  meaning?.kind === 'choice' && meaning.choices.length === 1 ? meaning.choices[0]!.line : undefined;
