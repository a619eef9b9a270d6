// Sorts the words after a verb into names of things, prepositions and unknown words.
import { memoize } from '@/core/state/memoize';
import { type Game, itemsIn, namesOf, sceneryHere } from '../game';
import { proseHere } from '../play/describe';
import { playablePhrases } from '../play/rules';
import { asUse, type Phrase, type Thing } from '../story/story';
import { normalise, namesMatching, matchOptionsOf, wordsOf } from './names';
import { isTalking, prepositions } from './verbs';

export type Sentence = {
  /** For each thing that was mentioned, the names of the nearby things that it could be. */
  readonly nouns: readonly (readonly string[])[];
  readonly prepositions: readonly string[];
  /** Each run of words that names nothing nearby. */
  readonly unknownWords: readonly string[];
};

/** A longer line is not a real sentence, and would be slow to parse. */
export const maxWords = 24;

const fillers = new Set('my your his their some this that please again back here'.split(' '));

export const isPronoun = (word: string): boolean => ['it', 'him', 'her', 'them'].includes(word);

export const verbOf = ({ words }: Phrase): string => wordsOf(words[0]!)[0] ?? '';

const nearbyNames = (game: Game): string[] =>
  namesOf([...game.inventory, ...itemsIn(game), ...sceneryHere(game)]);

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
export function resolvePronoun(game: Game, word: string, it: string | undefined): string[] {
  const characters = word === 'him' || word === 'her' ? charactersHere(game) : [];
  if (characters.length > 0 && !characters.includes(it ?? '')) return characters;
  return isPronoun(word) && it !== undefined ? [it] : [];
}

/** Makes a sentence parser for one state of a game. `it` is the last thing that was named. */
export function sentenceReader(
  game: Game,
  it: string | undefined,
): (words: readonly string[]) => Sentence {
  const [names, options] = [nearbyNames(game), matchOptionsOf(game.story)];
  const fitting = memoize((text: string) => namesMatching(text, [names], options));

  /** Returns the length of the longest noun that starts `words`, and the names it matches. */
  function leadingNoun(words: readonly string[]): [number, string[]] {
    let longest: [number, string[]] = [0, []];
    // A name that starts with a preposition or a filler word must be typed in full.
    if (prepositions.has(words[0]!) || fillers.has(words[0]!)) {
      const whole = names.find(
        (name) => wordsOf(name).length > 1 && wordsOf(name).every((word, at) => word === words[at]),
      );
      return whole === undefined ? longest : [wordsOf(whole).length, [whole]];
    }
    for (let count = 1; count <= words.length; count++) {
      const meant = fitting(words.slice(0, count).join(' '));
      if (meant.length === 0) break;
      const isWhole = meant.some((name) => wordsOf(name).length === count);
      if (isWhole || !prepositions.has(words[count - 1]!)) longest = [count, meant];
    }
    return longest;
  }

  return (words) => {
    const sentence = {
      nouns: [] as string[][],
      prepositions: [] as string[],
      unknownWords: [] as string[],
    };
    let unknownEnd = -1;
    for (let at = 0; at < words.length;) {
      const word = words[at]!;
      const referred = resolvePronoun(game, word, it).filter((name) => names.includes(name));
      const [count, meant] = referred.length > 0 ? [1, referred] : leadingNoun(words.slice(at));
      if (count > 0) sentence.nouns.push(meant);
      else if (prepositions.has(word)) sentence.prepositions.push(prepositions.get(word)!);
      else if (!fillers.has(word)) {
        sentence.unknownWords.push(
          unknownEnd === at ? `${sentence.unknownWords.pop()} ${word}` : word,
        );
        unknownEnd = at + 1;
      }
      at += count || 1;
    }
    return sentence;
  };
}

/**
 * Finds the first unknown words that the room's text does not mention either. If the text mentions
 * a door, the reply must not be "There is no door here".
 */
export function findAbsentThing(game: Game, { unknownWords }: Sentence): string | undefined {
  if (unknownWords.length === 0) return undefined;
  const { story, here } = game;
  const texts = [
    game.rooms[here]!.name,
    ...game.rooms[here]!.descriptions,
    ...proseHere(game),
    ...sceneryHere(game).flatMap(({ paragraphs }) => paragraphs),
    ...story.locks.filter(({ room }) => room === here).map(({ text }) => text),
    ...story.rules
      .filter((rule) => asUse(rule)?.room === here)
      .flatMap(({ paragraphs }) => paragraphs),
    'floor ground wall air room me myself',
  ];
  const mentioned = new Set(texts.flatMap(wordsOf));
  return unknownWords.find(
    (run) => !run.split(' ').every((word) => mentioned.has(word) || mentioned.has(`${word}s`)),
  );
}

export const isAmong = (names: readonly string[], { name }: Thing): boolean =>
  names.some((other) => normalise(other) === normalise(name));
