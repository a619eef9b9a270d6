// Sorts the words after a verb into names of things, prepositions and unknown words.
import { memoize } from '@/core/state/memoize';
import { type Game, namesOf } from '../game';
import { parseLine } from '../play/commands';
import { phrasesOf, playablePhrases } from '../play/rules';
import { nearbyNames, sceneryHere } from '../sight';
import type { Phrase, Thing } from '../story/story';
import { exactName, namesMatching, phraseOfName, wordsOf, wordsOfName, type Words } from './names';
import { isSelf, mentionTester } from './prose';
import { isTalking, prepositions, stockVerbNamed } from './verbs';

/** What the pronouns refer to. */
export type Referents = {
  /** The last thing named. */
  readonly it?: string | undefined;
  /** The items that were last taken or dropped together. */
  readonly them?: readonly string[] | undefined;
};

/** All that the meaning of a command depends on. */
export type GameWithReferents = Game & Referents;

export type Sentence = {
  /** For each thing that was mentioned, the names of the nearby things that it could be. */
  readonly nouns: readonly (readonly string[])[];
  readonly prepositions: readonly string[];
  readonly startsWithPreposition: boolean;
  /** Each run of words that names nothing nearby. */
  readonly unknownWords: readonly string[];
  /** The first of those that means neither the player nor anything in the room's text. */
  readonly absent: string | undefined;
};

/** A longer line is not a real sentence, and would be slow to parse. */
export const maxWords = 24;

export const fillers: ReadonlySet<string> = new Set(
  'my your his their some this that these those please again back here there'.split(' '),
);

export const isPronoun = (word: string): boolean => ['it', 'him', 'her', 'them'].includes(word);

export const verbOf = ({ words }: Phrase): string => wordsOfName(words[0]!)[0] ?? '';

export const storyVerbs = ({ story }: Game): string[] => phrasesOf(story.rules).map(verbOf);

/** Whether a word is a command, a stock verb or a verb of this game's story. */
export const isVerb = (game: Game, word: string): boolean =>
  Boolean(parseLine(word) ?? stockVerbNamed(word)) || storyVerbs(game).includes(word);

/** Whether a text, which must be simplified already, looks like a command and not like a name. */
export const startsWithVerb = (game: Game, text: string): boolean =>
  parseLine(text) !== undefined || isVerb(game, wordsOf(text.slice(0, 200))[0] ?? '');

/** The scenery here that a rule lets the player talk to. */
export function charactersHere(game: Game): string[] {
  const spokenTo = playablePhrases(game)
    .filter((phrase) => isTalking(verbOf(phrase)))
    .flatMap(({ things }) => things.slice(0, 1));
  return namesOf(sceneryHere(game)).filter((name) =>
    spokenTo.some((thing) => isAmong([name], thing)),
  );
}

/** A pronoun means the last thing named, but "him" and "her" prefer a character in the room. */
export function resolvePronoun(game: GameWithReferents, word: string): string[] {
  const characters = word === 'him' || word === 'her' ? charactersHere(game) : [];
  if (characters.length > 0 && !characters.includes(game.it ?? '')) return characters;
  return isPronoun(word) && game.it !== undefined ? [game.it] : [];
}

/** Makes a sentence parser, which can be used for many sentences in one state of a game. */
export function sentenceReader(game: GameWithReferents): (words: Words) => Sentence {
  const [names, isMentioned] = [nearbyNames(game), memoize(mentionTester(game))];
  const options = { story: game.story, isWholeWord: isMentioned };
  const fitting = memoize((text: string) => namesMatching(text, [names], options));

  /** Returns the length of the longest noun that starts `words`, and the names it matches. */
  function leadingNoun(words: Words): [number, string[]] {
    let longest: [number, string[]] = [0, []];
    // A name that starts with a preposition or a filler word must be typed in full.
    if (prepositions.has(words[0]!) || fillers.has(words[0]!)) {
      const typed = `${words.join(' ')} `;
      const whole = names.find(
        (name) => typed.startsWith(`${phraseOfName(name)} `) && phraseOfName(name).includes(' '),
      );
      return whole === undefined ? longest : [wordsOf(whole).length, [whole]];
    }
    for (let count = 1; count <= words.length; count++) {
      const meant = fitting(words.slice(0, count).join(' '));
      if (meant.length === 0) break;
      const isWhole = meant.some((name) => phraseOfName(name).split(' ').length === count);
      if (isWhole || !prepositions.has(words[count - 1]!)) longest = [count, meant];
    }
    return longest;
  }

  return (words) => {
    const nouns: string[][] = [];
    const [found, unknownWords]: [string[], string[]] = [[], []];
    let unknownEnd = -1;
    for (let at = 0; at < words.length;) {
      const word = words[at]!;
      const referred = resolvePronoun(game, word).filter((name) => names.includes(name));
      const [count, meant] = referred.length > 0 ? [1, referred] : leadingNoun(words.slice(at));
      if (count > 0) nouns.push(meant);
      else if (prepositions.has(word)) found.push(prepositions.get(word)!);
      else if (!fillers.has(word)) {
        unknownWords.push(unknownEnd === at ? `${unknownWords.pop()} ${word}` : word);
        unknownEnd = at + 1;
      }
      at += count || 1;
    }
    const absent = unknownWords.find((run) => !isSelf(run) && !wordsOf(run).every(isMentioned));
    const startsWithPreposition = prepositions.has(words[0] ?? '');
    return { nouns, prepositions: found, startsWithPreposition, unknownWords, absent };
  };
}

export const isAmong = (names: readonly string[], { name }: Thing): boolean =>
  exactName(name, names) !== undefined;
