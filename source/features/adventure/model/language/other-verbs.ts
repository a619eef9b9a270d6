// Handles a command that matches no rule of the story as it was typed. It looks for a rule that the
// player may have meant, and otherwise gives the verb's stock reply.
import { capitalise, quote } from '@/core/text/text';
import { type Game, namesOf } from '../game';
import { adviceOnKey, adviceOnOpening } from '../play/key-advice';
import { phrasesOf, ruleFor, rulesThatWouldFire } from '../play/rules';
import { darknessIn, hasUnfoundItems, howToLook, tooDark } from '../sight';
import { asUse, type Phrase } from '../story/story';
import { bestPhrases, distinctPhrases, involves, matchPhrases } from './match-phrases';
import {
  asGuess,
  choiceOfNames,
  choiceOfPhrases,
  command,
  refusal,
  reply,
  type Meaning,
} from './meaning';
import { describeExits } from './movement';
import { wordsOf, type Words } from './names';
import { describeMention, isPassage, isSelf, sentencesHere } from './prose';
import {
  charactersHere,
  isAmong,
  isPronoun,
  maxWords,
  sentenceReader,
  verbOf,
  type GameWithReferents,
  type Sentence,
} from './sentence';
import { nothingHappens, type StockVerb, stockVerbNamed } from './verbs';

export function notHere(game: Game, words: string): Meaning {
  if (isPronoun(words))
    return refusal(`Name the thing first: "${words}" is the last one named, if that is here.`);
  const advice = isPassage(words) ? describeExits(game) : howToLook(game);
  return refusal(darknessIn(game) ? tooDark : `There is no ${quote(words)} here. ${advice}`);
}

/** Understands `use A on B`. Returns undefined if the words do not have that form. */
export function meaningOfUse(game: GameWithReferents, object: string): Meaning | undefined {
  const words = wordsOf(object);
  if (words.length > maxWords) return undefined;
  const { nouns, prepositions, absent } = sentenceReader(game)(words);
  const [first, second] = nouns;
  if (!first || (prepositions.length === 0 && !second)) return undefined;
  if (absent !== undefined) return notHere(game, absent);
  if (!second) return choiceOfNames('use', first);

  const mentions = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.some((thing) => isAmong(noun, thing));
  const isAlone = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.length === 1 && mentions(phrase, noun);
  const hasBoth = (phrase: Phrase): boolean =>
    phrase.things.length === 2 && mentions(phrase, first) && mentions(phrase, second);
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
    const found = rulesThatWouldFire(game, isWanted);
    if (found.size > 0) return choiceOfPhrases(distinctPhrases(game.story, found));
  }
  const advice = adviceOnKey(game, first[0]!);
  return refusal(`You find no use for ${quote(first[0]!)} with ${quote(second[0]!)}.${advice}`);
}

/** The carried items in a sentence that no `on` phrase mentions. Any verb may then mean `use`. */
export function usableIn({ story, inventory }: Game, nouns: Sentence['nouns']): string[] {
  const [uses, others] = [story.rules.filter(asUse), story.rules.filter((rule) => !asUse(rule))];
  if (uses.length === 0) return [];
  const namedInPhrases = new Set(phrasesOf(others).flatMap(({ things }) => namesOf(things)));
  const carried = new Set(namesOf(inventory));
  return nouns.flat().filter((name) => !namedInPhrases.has(name) && carried.has(name));
}

/** The things in a sentence for which this verb may stand for `use` (see `StockVerb.firesUse`). */
function toolsOf({ nouns, prepositions }: Sentence, stock?: StockVerb): Sentence['nouns'] {
  if (stock?.firesUse === 'with') return prepositions.includes('with') ? nouns.slice(-1) : [];
  return stock?.firesUse === 'never' ? [] : nouns;
}

/** Offers a rule that joins the same two things with another verb, such as "put" for "attach". */
function guessFromThings(game: Game, nouns: Sentence['nouns']): Meaning | undefined {
  if (nouns.length !== 2) return undefined;
  const hasBoth = ({ things }: Phrase): boolean =>
    things.length === 2 && things.every((thing, at) => isAmong(nouns[at]!, thing));
  const found = [...rulesThatWouldFire(game, hasBoth)].find(([rule]) => rule.effects.length > 0);
  return found && asGuess(choiceOfPhrases([found[1]]));
}

/** Talks to the character who is named, or else to whoever is here. */
function meaningOfSpeech(game: Game, words: Words, { nouns }: Sentence): Meaning | undefined {
  const characters = charactersHere(game);
  const named = characters.filter((name) => nouns.flat().includes(name));
  const topic = words.includes('about') ? words.slice(words.indexOf('about')).join(' ') : '';
  const listeners = named.length > 0 ? named : characters;
  const phrases = listeners.flatMap((it) => bestPhrases({ ...game, it }, `talk to it ${topic}`));
  return choiceOfPhrases(phrases.filter(({ things }) => things.length > 0));
}

/** The reply to a stock verb when the things that it names are here, but no rule matches. */
function stockReply(game: Game, stock: StockVerb, words: Words, sentence: Sentence): Meaning {
  const [verb] = stock.names;
  if (verb === 'look' && darknessIn(game)) return refusal(tooDark);
  // If the room has items that are not found yet, "look under the bed" explores it. Replying that
  // there is nothing would mislead the player.
  if (verb === 'look' && hasUnfoundItems(game)) return command('explore');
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
export function meaningOfOtherVerb(game: GameWithReferents, line: string): Meaning {
  const [verb = '', ...words] = wordsOf(line);
  if (words.length > maxWords) return refusal('That is too long. Try a verb and a name.');
  const stock = stockVerbNamed(verb);
  const topic = words.findIndex((word) => word === 'about' || (stock?.isSpeech && word === 'for'));
  const sentence = sentenceReader(game)(topic < 0 ? words : words.slice(0, topic));
  const { nouns, unknownWords, absent } = sentence;
  // "Talk to the sofa" names its listener, but the words after "say" may be anything.
  const hasListener = stock?.names[0] === 'talk' && nouns.length + unknownWords.length > 0;
  const spoken = stock?.isSpeech && !hasListener && meaningOfSpeech(game, words, sentence);
  if (spoken) return spoken;
  if (matchPhrases(game, line).some(({ phrase }) => phrase.things.length > 0))
    return refusal('That does nothing now.');

  const phrases = phrasesOf(game.story.rules).filter((phrase) => verbOf(phrase) === verb);
  const takesThings = stock
    ? hasListener || !stock.standsAlone || stock.senses !== undefined
    : phrases.every(({ things }) => things.length > 0);
  if (absent !== undefined && takesThings && verb !== 'enter') return notHere(game, absent);
  const tools = toolsOf(sentence, stock);
  const usable = absent === undefined ? usableIn(game, tools) : [];
  const withRule = usable.filter((name) => ruleFor(game, `use ${name}`));
  const similar = choiceOfNames('use', withRule) ?? guessFromThings(game, tools);
  if (similar) return similar;
  const isUnfinished =
    nouns.length + unknownWords.length === 0 || /^(to|with|under)$/.test(words.at(-1)!);
  if (takesThings && !stock?.standsAlone && isUnfinished)
    return { ...refusal(`${capitalise(line)} what?`), unfinished: line };
  return stock ? stockReply(game, stock, words, sentence) : refusal(nothingHappens);
}
