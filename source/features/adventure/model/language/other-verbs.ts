// Handles verbs that no rule of the story takes as they were typed. It looks for a rule that the
// player may have meant, and otherwise gives the verb's stock reply.
import { capitalise, quote } from '@/core/text/text';
import { type Game, namesOf } from '../game';
import { adviceOnKey, adviceOnOpening } from '../play/key-advice';
import { ruleFor, rulesThatWouldFire } from '../play/rules';
import { darknessIn, howToLook, itemsIn, itemsSeenHere, tooDark } from '../sight';
import { asUse, type Phrase } from '../story/story';
import { bestPhrases, involves, matchPhrases } from './match-phrases';
import { choiceOfNames, choiceOfPhrases, command, type Meaning, refusal, reply } from './meaning';
import { describeExits } from './movement';
import { wordsOf } from './names';
import { describeMention, isPassage, isSelf, sentencesHere } from './prose';
import {
  charactersHere,
  findAbsentThing,
  isAmong,
  isPronoun,
  maxWords,
  type Sentence,
  sentenceReader,
  verbOf,
} from './sentence';
import { nothingHappens, type StockVerb, stockVerbNamed } from './verbs';

export function notHere(game: Game, words: string): Meaning {
  if (isPronoun(words))
    return refusal(`Name the thing first: "${words}" is the last one named, if that is here.`);
  const advice = isPassage(words) ? describeExits(game) : howToLook(game);
  return refusal(darknessIn(game) ? tooDark : `There is no ${quote(words)} here. ${advice}`);
}

/** Understands `use A on B`. Returns undefined if the words do not have that form. */
export function meaningOfUse(
  game: Game,
  object: string,
  it: string | undefined,
): Meaning | undefined {
  const words = wordsOf(object);
  if (words.length > maxWords) return undefined;
  const sentence = sentenceReader(game, it)(words);
  const [first, second] = sentence.nouns;
  if (!first || (sentence.prepositions.length === 0 && !second)) return undefined;
  const absent = findAbsentThing(game, sentence);
  if (absent !== undefined) return notHere(game, absent);
  if (!second) return choiceOfNames('use', first);

  const names = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.some((thing) => isAmong(noun, thing));
  const isAlone = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.length === 1 && names(phrase, noun);
  const hasBoth = (phrase: Phrase): boolean =>
    phrase.things.length === 2 && names(phrase, first) && names(phrase, second);
  // Try these from best to worst: a phrase with both things in order, one with both in any order,
  // `use A`, and any rule with effects for A alone (or for B alone, if the rule involves A).
  const readings = [
    (phrase: Phrase) => hasBoth(phrase) && isAmong(first, phrase.things[0]!),
    hasBoth,
    (phrase: Phrase) => isAlone(phrase, first) && verbOf(phrase) === 'use',
    (phrase: Phrase) => {
      const rule = phrase.things.length === 1 ? ruleFor(game, phrase.command) : undefined;
      if (!rule || rule.effects.length === 0) return false;
      // "Use poison on Gran" is aimed at her, so it must not mean "drink poison".
      if (isAlone(phrase, first)) return !charactersHere(game).includes(second[0]!);
      return isAlone(phrase, second) && involves(rule, first);
    },
  ];
  for (const isWanted of readings) {
    const matches = [...rulesThatWouldFire(game, isWanted)].map(([rule, phrase]) => ({
      rule,
      phrase,
      distance: 0,
    }));
    if (matches.length > 0) return choiceOfPhrases(bestPhrases(game, matches));
  }
  const advice = adviceOnKey(game, first[0]!);
  return refusal(`You find no use for ${quote(first[0]!)} with ${quote(second[0]!)}.${advice}`);
}

/** The carried items in a sentence that no `on` phrase mentions. Any verb may then mean `use`. */
export function usableIn({ story, inventory }: Game, nouns: Sentence['nouns']): string[] {
  const [uses, others] = [story.rules.filter(asUse), story.rules.filter((rule) => !asUse(rule))];
  if (uses.length === 0) return [];
  const hasVerbs = new Set(
    others.flatMap(({ phrases }) => phrases.flatMap(({ things }) => namesOf(things))),
  );
  const carried = new Set(namesOf(inventory));
  return nouns.flat().filter((name) => !hasVerbs.has(name) && carried.has(name));
}

/** The nouns of a sentence whose `use` record this verb may fire. */
function toolsOf(
  stock: StockVerb | undefined,
  { nouns, prepositions }: Sentence,
): Sentence['nouns'] {
  if (stock?.firesUse === 'with') return prepositions.includes('with') ? nouns.slice(-1) : [];
  return stock?.firesUse === 'never' ? [] : nouns;
}

/** Offers a rule that joins the same two things with another verb, such as "put" for "attach". */
function guessFromThings(game: Game, nouns: Sentence['nouns']): Meaning | undefined {
  if (nouns.length !== 2) return undefined;
  const hasBoth = ({ things }: Phrase): boolean =>
    things.length === 2 && things.every((thing, at) => isAmong(nouns[at]!, thing));
  const [found] = [...rulesThatWouldFire(game, hasBoth)].filter(
    ([rule]) => rule.effects.length > 0,
  );
  const meaning = found && choiceOfPhrases([found[1]]);
  return meaning?.kind === 'choice' ? { ...meaning, isGuess: true } : undefined;
}

/** Talks to the character who is named, or else to whoever is here. */
function meaningOfSpeech(
  game: Game,
  words: readonly string[],
  { nouns }: Sentence,
): Meaning | undefined {
  const characters = charactersHere(game);
  const named = characters.filter((name) => nouns.flat().includes(name));
  const topic = words.includes('about') ? words.slice(words.indexOf('about')).join(' ') : '';
  return choiceOfPhrases(
    (named.length > 0 ? named : characters).flatMap((name) =>
      bestPhrases(game, matchPhrases(game, `talk to it ${topic}`, name)).filter(
        ({ things }) => things.length > 0,
      ),
    ),
  );
}

/** The reply to a stock verb whose things are all here, but which no rule takes. */
function stockReply(
  game: Game,
  stock: StockVerb,
  words: readonly string[],
  sentence: Sentence,
): Meaning {
  const [verb] = stock.names;
  if (verb === 'look' && darknessIn(game)) return refusal(tooDark);
  // If the room has items that are not found yet, "look under the bed" explores it. Replying that
  // there is nothing would mislead the player.
  if (verb === 'look' && itemsSeenHere(game).length < itemsIn(game).length)
    return command('explore');
  const sensed =
    sentence.nouns.length === 0 && sentencesHere(game).find((text) => stock.senses?.test(text));
  if (stock.standsAlone) return reply(sensed || stock.reply);
  const advice = verb === 'open' && adviceOnOpening(game, words);
  if (advice) return reply(advice);
  if (verb === 'enter') return refusal(`${stock.reply} ${describeExits(game)}`);
  const [noun = ''] = sentence.nouns.length === 0 ? sentence.unknownWords : [];
  const mention = verb !== 'look' && !isSelf(noun) && describeMention(game, noun);
  return refusal(mention ? `${stock.reply} ${mention}` : stock.reply);
}

/** Understands a line that starts with a stock verb, or with a verb of the story. */
export function meaningOfOtherVerb(game: Game, line: string, it: string | undefined): Meaning {
  const [verb = '', ...words] = wordsOf(line);
  if (words.length > maxWords) return refusal('That is too long. Try a verb and a name.');
  const stock = stockVerbNamed(verb);
  const topic = words.findIndex((word) => word === 'about' || (stock?.isSpeech && word === 'for'));
  const sentence = sentenceReader(game, it)(topic < 0 ? words : words.slice(0, topic));
  const absent = findAbsentThing(game, sentence);
  const { nouns, unknownWords } = sentence;
  // "Talk to the sofa" names its listener, but the words after "say" may be anything.
  const hasListener = stock?.names[0] === 'talk' && nouns.length + unknownWords.length > 0;
  const spoken = stock?.isSpeech && !hasListener && meaningOfSpeech(game, words, sentence);
  if (spoken) return spoken;
  if (matchPhrases(game, line, it).some(({ phrase }) => phrase.things.length > 0))
    return refusal('That does nothing now.');

  const phrases = game.story.rules
    .flatMap((rule) => rule.phrases)
    .filter((phrase) => verbOf(phrase) === verb);
  const takesThings = stock
    ? hasListener || !stock.standsAlone || stock.senses !== undefined
    : phrases.every(({ things }) => things.length > 0);
  if (absent !== undefined && takesThings && verb !== 'enter') return notHere(game, absent);
  const usable = absent === undefined ? usableIn(game, toolsOf(stock, sentence)) : [];
  const used = choiceOfNames(
    'use',
    usable.filter((name) => ruleFor(game, `use ${name}`)),
  );
  const similar = used ?? guessFromThings(game, toolsOf(stock, sentence));
  if (similar) return similar;
  const isUnfinished =
    nouns.length + unknownWords.length === 0 || /^(to|with|under)$/.test(words.at(-1)!);
  if (takesThings && !stock?.standsAlone && isUnfinished)
    return { ...refusal(`${capitalise(line)} what?`), unfinished: line };
  return stock ? stockReply(game, stock, words, sentence) : refusal(nothingHappens);
}
