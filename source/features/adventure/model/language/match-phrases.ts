import { type Game, namesOf, sceneryHere } from '../game';
import { standardForm } from '../play/commands';
import { isOwnCommand, playablePhrases, ruleFor } from '../play/rules';
import { ownVerbs, type Phrase, type Rule } from '../story/story';
import { loosely, wordsOf } from './names';
import {
  absentIn,
  charactersHere,
  isAmong,
  mostWords,
  type Sentence,
  sentenceReader,
  verbOf,
} from './sentence';
import { areOpposed, isTalking, prepositions, stockVerbNamed } from './verbs';

/** A phrase that a typed line may mean, and the rule that it would run. */
export type PhraseMatch = {
  readonly phrase: Phrase;
  readonly rule: Rule | undefined;
  readonly distance: number;
};

/** How far each liberty takes a line from a phrase. Each outweighs all of those before it. */
const liberties = { preposition: 1, order: 2, synonym: 4, thingAdded: 8, thingLeftOut: 16 };

/** Whether a rule asks for an item or changes it. */
export const involves = ({ condition, effects }: Rule, names: readonly string[]): boolean =>
  [...condition, ...effects].some(
    ({ subject }) => typeof subject === 'string' && names.includes(subject),
  );

/** Takes a phrase's own words out of those typed. Undefined if one is missing. */
function withoutOwnWords(typed: readonly string[], { words }: Phrase): string[] | undefined {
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

/** How far the things of a sentence are from those of a phrase, if they can be meant for them. */
function distanceOfThings(
  game: Game,
  sentence: Sentence,
  phrase: Phrase,
  rule: Rule | undefined,
): number | undefined {
  const [{ nouns, strays }, { things }] = [sentence, phrase];
  const fit = (named: Sentence['nouns']): boolean =>
    named.every((names, at) => isAmong(names, things[at]!));
  const count = nouns.length + strays.length;
  if (strays.length === 0 && count === things.length) {
    if (fit(nouns)) return 0;
    // "give dog bone" and "feed dog with bone" turn the things round, but "put box in key" must not.
    const mayTurn = sentence.prepositions.every((word) => word === 'with');
    return mayTurn && fit(nouns.toReversed()) ? liberties.order : undefined;
  }
  if (strays.length === 0 && count === 1 && things.length === 2)
    return fit(nouns) ? liberties.thingLeftOut : undefined;
  // Anything can be done to a character, and for anyone, here or not: "knock for the butler".
  if (
    things.length === 0 &&
    count === 1 &&
    (charactersHere(game).some((name) => nouns[0]?.includes(name)) ||
      (strays.length === 1 && sentence.prepositions.join() === 'for'))
  )
    return liberties.thingAdded;
  if (things.length !== 1 || nouns.length === 0) return undefined;
  // What is talked about need not be here.
  if (sentence.prepositions.includes('about') || isTalking(verbOf(phrase)))
    return fit(nouns.slice(0, 1)) ? liberties.thingAdded : undefined;
  const at = nouns.findIndex((names) => isAmong(names, things[0]!));
  if (at < 0 || nouns.length > 2 || absentIn(game, sentence) !== undefined) return undefined;
  const other = nouns[1 - at];
  const isPlace = at === 0 && sceneryHere(game).some(({ name }) => other?.includes(name));
  return !other || isPlace || (rule && involves(rule, other)) ? liberties.thingAdded : undefined;
}

/** The phrases at hand that a line may mean. The game's own commands find their things themselves. */
export function matchPhrases(game: Game, line: string, it: string | undefined): PhraseMatch[] {
  if (game.story.rules.length === 0) return [];
  const standard = standardForm(line);
  const [verb = '', ...typed] = wordsOf(standard);
  if (typed.length > mostWords) return [];
  const read = sentenceReader(game, it);
  const synonyms = stockVerbNamed(verb)?.names ?? [verb];
  const whole = loosely(standard);
  return playablePhrases(game).flatMap((phrase): PhraseMatch | [] => {
    if (isOwnCommand(phrase) || !synonyms.includes(verbOf(phrase))) return [];
    const left = withoutOwnWords(typed, phrase);
    if (!left) return [];
    const rule = ruleFor(game, phrase.command);
    if (loosely(phrase.command) === whole) return { phrase, rule, distance: -1 };
    const sentence = read(left);
    const distance = distanceOfThings(game, sentence, phrase, rule);
    if (distance === undefined) return [];
    const own = wordsOf(phrase.words.join(' '))
      .slice(1)
      .flatMap((word) => prepositions.get(word) ?? []);
    const isExact = own.join() === sentence.prepositions.join();
    // To "get in" a boat is not to get it, nor is to look at a bed to look under it.
    const needsPreposition =
      own.length > 0 && sentence.prepositions.length === 0 && [...ownVerbs, 'look'].includes(verb);
    if (needsPreposition || areOpposed(own, sentence.prepositions)) return [];
    const taken =
      (isExact ? 0 : liberties.preposition) + (verb === verbOf(phrase) ? 0 : liberties.synonym);
    return { phrase, rule, distance: distance + taken };
  });
}

/** Of the nearest matches whose rule holds, the first in the file for each set of things. */
export function bestPhrases({ story }: Game, matches: readonly PhraseMatch[]): Phrase[] {
  const holding = matches.filter(({ rule }) => rule);
  const least = holding.reduce((best, { distance }) => Math.min(best, distance), Infinity);
  const best = new Map<string, Phrase>();
  const order = ({ rule }: PhraseMatch): number => story.rules.indexOf(rule!);
  for (const { phrase } of holding
    .filter(({ distance }) => distance === least)
    .sort((a, b) => order(a) - order(b))) {
    const key = namesOf(phrase.things).sort().join('~');
    if (!best.has(key)) best.set(key, phrase);
  }
  return [...best.values()];
}
