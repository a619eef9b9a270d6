import { memoize } from '@/core/state/memoize';
import { type Game, itemsIn, namesOf, sceneryHere } from '../game';
import { proseHere } from '../play/describe';
import { playablePhrases } from '../play/rules';
import { asUse, type Phrase, type Thing } from '../story/story';
import { loosely, namesFitting, namingOf, wordsOf } from './names';
import { isTalking, prepositions } from './verbs';

/** The words after a verb, sorted by what they are. */
export type Sentence = {
  /** For each thing named, all the names at hand that it may mean. */
  readonly nouns: readonly (readonly string[])[];
  readonly prepositions: readonly string[];
  /** The runs of words that name nothing at hand. */
  readonly strays: readonly string[];
};

/** A longer line is no sentence, and is not worth the time that reading it would take. */
export const mostWords = 24;

const fillers = new Set('my your his their some this that please again back here'.split(' '));

export const isPronoun = (word: string): boolean => ['it', 'him', 'her', 'them'].includes(word);

export const verbOf = ({ words }: Phrase): string => wordsOf(words[0]!)[0] ?? '';

const namesAtHand = (game: Game): string[] =>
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

/** What a pronoun may mean: "him" and "her" a character, if one is here, and else the last thing named. */
export function meantByPronoun(game: Game, word: string, it: string | undefined): string[] {
  const characters = word === 'him' || word === 'her' ? charactersHere(game) : [];
  if (characters.length > 0 && !characters.includes(it ?? '')) return characters;
  return isPronoun(word) && it !== undefined ? [it] : [];
}

/** Makes the reader of sentences for one moment of a game. `it` is the last thing named. */
export function sentenceReader(
  game: Game,
  it: string | undefined,
): (words: readonly string[]) => Sentence {
  const [names, naming] = [namesAtHand(game), namingOf(game.story)];
  const fitting = memoize((text: string) => namesFitting(text, [names], naming));

  /** The most words from the start that name something, and what they name. */
  function leadingNoun(words: readonly string[]): [number, string[]] {
    let longest: [number, string[]] = [0, []];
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
      strays: [] as string[],
    };
    let strayEnd = -1;
    for (let at = 0; at < words.length;) {
      const word = words[at]!;
      const referred = meantByPronoun(game, word, it).filter((name) => names.includes(name));
      const [count, meant] = referred.length > 0 ? [1, referred] : leadingNoun(words.slice(at));
      if (count > 0) sentence.nouns.push(meant);
      else if (prepositions.has(word)) sentence.prepositions.push(prepositions.get(word)!);
      else if (!fillers.has(word)) {
        sentence.strays.push(strayEnd === at ? `${sentence.strays.pop()} ${word}` : word);
        strayEnd = at + 1;
      }
      at += count || 1;
    }
    return sentence;
  };
}

/** The first stray that is not even mentioned here. A door that a room's text speaks of is here. */
export function absentIn(game: Game, { strays }: Sentence): string | undefined {
  if (strays.length === 0) return undefined;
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
  return strays.find(
    (stray) => !stray.split(' ').every((word) => mentioned.has(word) || mentioned.has(`${word}s`)),
  );
}

export const isAmong = (names: readonly string[], { name }: Thing): boolean =>
  names.some((other) => loosely(other) === loosely(name));
