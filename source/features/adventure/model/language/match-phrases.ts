// Matches a typed line against the phrases of a story's rules, such as "give [Bone] to [Dog]". The
// wording may differ from the phrase, and each difference adds to the distance of the match.
import { groupBy } from '@/core/group-by';
import { type Game, namesOf } from '../game';
import { standardForm } from '../play/commands';
import { isBuiltInCommand, playablePhrases, ruleFor } from '../play/rules';
import { sceneryHere } from '../sight';
import { builtInVerbs, type Phrase, type Rule, type Story } from '../story/story';
import { exitsToRoom } from './movement';
import { normalise, wordsOf, type Words } from './names';
import {
  charactersHere,
  isAmong,
  maxWords,
  sentenceReader,
  verbOf,
  type GameWithReferents,
  type Sentence,
} from './sentence';
import { areOpposed, isTalking, prepositions, stockVerbNamed } from './verbs';

/** A phrase that a typed line may mean, and the rule that it would run. */
type PhraseMatch = {
  readonly phrase: Phrase;
  readonly rule: Rule | undefined;
  readonly distance: number;
};

/** The distance that each difference adds. Each is larger than the sum of those before it. */
const penalties = { preposition: 1, order: 2, synonym: 4, thingAdded: 8, thingLeftOut: 16 };

/** Whether a rule's condition or effects mention one of these names. */
export const involves = ({ condition, effects }: Rule, names: readonly string[]): boolean =>
  [...condition, ...effects].some(
    ({ subject }) => typeof subject === 'string' && names.includes(subject),
  );

const prepositionsOf = ({ words }: Phrase): string[] =>
  wordsOf(words.join(' '))
    .slice(1)
    .flatMap((word) => prepositions.get(word) ?? []);

/** Removes the phrase's fixed words from the typed ones. Returns undefined if one was not typed. */
function withoutFixedWords(typed: Words, { words }: Phrase): string[] | undefined {
  const left = [...typed];
  for (const [place, text] of words.entries()) {
    for (const word of wordsOf(text).slice(place === 0 ? 1 : 0)) {
      if (prepositions.has(word)) continue;
      const at = place === 0 ? left.indexOf(word) : left.lastIndexOf(word);
      if (at < 0) return undefined;
      left.splice(at, 1);
    }
  }
  return left;
}

/** A phrase that was typed exactly wins even over a match that has no penalty. */
const exactMatch = -1;
const noMatch = Infinity;

/** The distance between the things in a sentence and those in a phrase. */
function distanceOfThings(game: Game, sentence: Sentence, phrase: Phrase, rule?: Rule): number {
  const [{ nouns, unknownWords }, { things }] = [sentence, phrase];
  const fit = (named: Sentence['nouns']): boolean =>
    named.every((names, at) => isAmong(names, things[at]!));
  const count = nouns.length + unknownWords.length;
  if (unknownWords.length === 0 && count === things.length) {
    if (fit(nouns)) return 0;
    // "Give dog bone" and "feed dog with bone" may swap the things, but "put box in key" may not.
    const maySwap = sentence.prepositions.every((word) => word === 'with');
    return maySwap && fit(nouns.toReversed()) ? penalties.order : noMatch;
  }
  if (unknownWords.length === 0 && count === 1 && things.length === 2)
    return fit(nouns) ? penalties.thingLeftOut : noMatch;
  // If the phrase names no thing, the player may still add a character who is here ("wave at Gran"),
  // or unknown words after "for" ("knock for the butler").
  if (things.length === 0 && count === 1) {
    const isAimed = charactersHere(game).some((name) => nouns[0]?.includes(name));
    const isForAnyone = unknownWords.length === 1 && sentence.prepositions.join() === 'for';
    return isAimed || isForAnyone ? penalties.thingAdded : noMatch;
  }
  if (things.length !== 1 || nouns.length === 0) return noMatch;
  // The topic of a conversation does not have to be in the room.
  if (sentence.prepositions.includes('about') || isTalking(verbOf(phrase)))
    return fit(nouns.slice(0, 1)) ? penalties.thingAdded : noMatch;
  const at = nouns.findIndex((names) => isAmong(names, things[0]!));
  if (at < 0 || nouns.length > 2 || sentence.absent !== undefined) return noMatch;
  // In "put veil on floor", "on" goes with "floor", so the phrase "put on [Veil]" is not meant.
  const ownCount = prepositionsOf(phrase).length;
  if (ownCount > 0 && sentence.prepositions.length <= ownCount && !sentence.startsWithPreposition)
    return noMatch;
  // A second thing is allowed if it is scenery that is named last, or if the rule mentions it.
  const other = nouns[1 - at];
  const isPlace = at === 0 && sceneryHere(game).some(({ name }) => other?.includes(name));
  return !other || isPlace || (rule && involves(rule, other)) ? penalties.thingAdded : noMatch;
}

/** The playable phrases that a line could mean. Built-in commands are matched elsewhere. */
export function matchPhrases(game: GameWithReferents, line: string): PhraseMatch[] {
  if (game.story.rules.length === 0) return [];
  const standard = standardForm(line);
  const [verb = '', ...typed] = wordsOf(standard);
  if (typed.length > maxWords) return [];
  const read = sentenceReader(game);
  const synonyms = stockVerbNamed(verb)?.names ?? [verb];
  const whole = normalise(standard);
  return playablePhrases(game).flatMap((phrase): PhraseMatch | [] => {
    if (isBuiltInCommand(phrase) || !synonyms.includes(verbOf(phrase))) return [];
    const left = withoutFixedWords(typed, phrase);
    if (!left) return [];
    const rule = ruleFor(game, phrase.command);
    if (normalise(phrase.command) === whole) return { phrase, rule, distance: exactMatch };
    const sentence = read(left);
    // "Enter green room" means the room next door, even if "room" alone names a thing here.
    if (sentence.unknownWords.length > 0 && exitsToRoom(game, left).length > 0) return [];
    const distance = distanceOfThings(game, sentence, phrase, rule);
    if (distance === noMatch) return [];
    const own = prepositionsOf(phrase);
    const hasSamePrepositions = own.join() === sentence.prepositions.join();
    // Here the preposition changes the meaning: "get boat" is not "get in boat".
    const needsPreposition =
      own.length > 0 &&
      sentence.prepositions.length === 0 &&
      ([...builtInVerbs, 'look'].includes(verb) || (verb === 'put' && phrase.things.length === 1));
    // A phrase with no things needs its own preposition: "go back" and "go in" are not "go on".
    const isOtherIdiom =
      phrase.things.length === 0 &&
      own.length > 0 &&
      !hasSamePrepositions &&
      (verb === 'go' || sentence.prepositions.length > 0);
    if (needsPreposition || isOtherIdiom || areOpposed(own, sentence.prepositions)) return [];
    const penalty =
      (hasSamePrepositions ? 0 : penalties.preposition) +
      (verb === verbOf(phrase) ? 0 : penalties.synonym);
    return { phrase, rule, distance: distance + penalty };
  });
}

/** If several phrases name the same things, keeps the one whose rule is first in the file. */
export function distinctPhrases({ rules }: Story, found: Iterable<[Rule, Phrase]>): Phrase[] {
  const inOrder = [...found].sort(([a], [b]) => rules.indexOf(a) - rules.indexOf(b));
  const byThings = groupBy(inOrder, ([, { things }]) => namesOf(things).sort().join('~'));
  return [...byThings.values()].map(([first]) => first![1]);
}

/** The phrases that are closest to a line, among those whose rule can run now. */
export function bestPhrases(game: GameWithReferents, line: string): Phrase[] {
  const holding = matchPhrases(game, line).filter(({ rule }) => rule);
  const least = holding.reduce((best, { distance }) => Math.min(best, distance), noMatch);
  const closest = holding.filter(({ distance }) => distance === least);
  const found = closest.map(({ rule, phrase }): [Rule, Phrase] => [rule!, phrase]);
  return distinctPhrases(game.story, found);
}
