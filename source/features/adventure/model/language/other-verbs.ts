import { type Message, say } from '@/core/state/reducer';
import { quote } from '@/core/text/text';
import { directionNamed, directions, isVertical } from '@/text-game/model/directions';
import { type Game, itemsIn, itemsSeenHere, namesOf } from '../game';
import { adviceOnKey, adviceOnOpening } from '../play/key-advice';
import { ruleFor, rulesActing } from '../play/rules';
import { howToMove, namesOfRoomsKnown } from '../play/walk';
import { asUse, type Phrase } from '../story/story';
import { bestPhrases, involves, matchPhrases } from './match-phrases';
import { namesFitting, wordsOf } from './names';
import {
  absentIn,
  charactersHere,
  isAmong,
  isPronoun,
  mostWords,
  type Sentence,
  sentenceReader,
  verbOf,
} from './sentence';
import { isMistypedCommand, isVagueWay } from './unknown';
import { isTalking, stockVerbNamed } from './verbs';

/** One reading of a line. `name` tells it from the others, and `it` is what a pronoun then means. */
export type MeantCommand = {
  readonly name: string;
  readonly line: string;
  readonly it: string | undefined;
};

/** The commands that a line may stand for, or else what to say to it. */
export type Meaning = readonly MeantCommand[] | Message;

export const plainly = (line: string): MeantCommand => ({ name: line, line, it: undefined });

export const choicesOf = (verb: string, names: readonly string[]): MeantCommand[] =>
  names.map((name) => ({ name, line: `${verb} ${name}`, it: verb === 'go' ? undefined : name }));

export function choicesAmong(phrases: readonly Phrase[]): MeantCommand[] {
  return phrases.map(({ command, things }) => {
    const names = namesOf(things);
    const own = names.filter(
      (name) => !phrases.every((other) => namesOf(other.things).includes(name)),
    );
    return { name: own.join(' and ') || command, line: command, it: names[0] };
  });
}

const refusal = (text: string): Message => say(text, 'bad');

const notHere = (words: string): Message =>
  refusal(
    isPronoun(words)
      ? `Name the thing: "${words}" is the last one named, if that is here.`
      : `There is no ${quote(words)} here.`,
  );

/** `use A on B`. Undefined if the words are not of that form. */
export function meaningOfUse(
  game: Game,
  object: string,
  it: string | undefined,
): Meaning | undefined {
  const words = wordsOf(object);
  if (words.length > mostWords) return undefined;
  const sentence = sentenceReader(game, it)(words);
  const [first, second] = sentence.nouns;
  if (!first || (sentence.prepositions.length === 0 && !second)) return undefined;
  const absent = absentIn(game, sentence);
  if (absent !== undefined) return notHere(absent);
  if (!second) return choicesOf('use', first);

  const names = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.some((thing) => isAmong(noun, thing));
  const isAlone = (phrase: Phrase, noun: readonly string[]): boolean =>
    phrase.things.length === 1 && names(phrase, noun);
  const hasBoth = (phrase: Phrase): boolean =>
    phrase.things.length === 2 && names(phrase, first) && names(phrase, second);
  const readings = [
    (phrase: Phrase) => hasBoth(phrase) && isAmong(first, phrase.things[0]!),
    hasBoth,
    (phrase: Phrase) => isAlone(phrase, first) && verbOf(phrase) === 'use',
    (phrase: Phrase) => {
      const rule = phrase.things.length === 1 ? ruleFor(game, phrase.command) : undefined;
      if (!rule || rule.effects.length === 0) return false;
      return isAlone(phrase, first) || (isAlone(phrase, second) && involves(rule, first));
    },
  ];
  for (const isWanted of readings) {
    const matches = [...rulesActing(game, isWanted)].map(([rule, phrase]) => ({
      rule,
      phrase,
      distance: 0,
    }));
    if (matches.length > 0) return choicesAmong(bestPhrases(game, matches));
  }
  const advice = adviceOnKey(game, first[0]!);
  return refusal(`You find no use for ${quote(first[0]!)} with ${quote(second[0]!)}.${advice}`);
}

const stairWords = new Set(['stairs', 'stair', 'staircase', 'steps', 'ladder']);

/** "climb the ladder", "walk north" and "go down the stairs". */
function meaningAsWay(game: Game, verb: string, words: readonly string[]): Meaning | undefined {
  if (!['climb', 'go', 'walk', 'run', 'head'].includes(verb)) return undefined;
  const rest = words
    .filter((word) => !stairWords.has(word) && word !== 'back' && word !== 'to')
    .join(' ');
  const stated = directionNamed(rest);
  if (stated) return [plainly(stated)];
  if (verb === 'walk' && rest !== '')
    return choicesOf('go', namesFitting(rest, [namesOfRoomsKnown(game)]));
  if (verb !== 'climb' || rest !== '') return undefined;
  const ways = directions.filter(
    (way) => isVertical(way) && game.rooms[game.here]!.exits[way] !== undefined,
  );
  return ways.length > 0 ? ways.map(plainly) : undefined;
}

/** An item lying here that a rule for one of these phrases wants carried. */
function itemToPickUp(game: Game, phrases: readonly Phrase[]): string | undefined {
  const commands = new Set(phrases.map(({ command }) => command));
  const wanted = game.story.rules
    .filter((rule) => rule.phrases.some(({ command }) => commands.has(command)))
    .flatMap(({ condition }) =>
      condition.filter(({ kind, isNegated }) => kind === 'has' && !isNegated),
    );
  return namesOf(itemsIn(game)).find((name) => wanted.some(({ subject }) => subject === name));
}

/** The items named for which the story has `use` records and no verbs of its own. */
function usableIn({ story, inventory }: Game, { nouns }: Sentence): string[] {
  const [uses, others] = [story.rules.filter(asUse), story.rules.filter((rule) => !asUse(rule))];
  if (uses.length === 0) return [];
  const hasVerbs = new Set(
    others.flatMap(({ phrases }) => phrases.flatMap(({ things }) => namesOf(things))),
  );
  return nouns
    .flat()
    .filter((name) => !hasVerbs.has(name) && inventory.some((item) => item.name === name));
}

/**
 * A line that is neither a command of the game nor a phrase whose rule holds. `failed` holds the
 * phrases that it is all the same. Undefined if its verb is unknown.
 */
export function meaningOfOtherVerb(
  game: Game,
  line: string,
  it: string | undefined,
  failed: readonly Phrase[],
): Meaning | undefined {
  const [verb = '', ...words] = wordsOf(line);
  if (words.length > mostWords) return undefined;
  const way = meaningAsWay(game, verb, words);
  if (way) return way;
  const lying = itemToPickUp(game, failed);
  if (lying !== undefined)
    return refusal(`You are not carrying ${quote(lying)}. Pick it up first.`);
  if (failed.some(({ things }) => things.length > 0)) return refusal('That does nothing now.');
  const stock = stockVerbNamed(verb);
  const phrases = game.story.rules
    .flatMap((rule) => rule.phrases)
    .filter((phrase) => verbOf(phrase) === verb);
  const isKnown = stock !== undefined || phrases.length > 0;
  if (verb === 'go' || (!isKnown && isMistypedCommand(verb))) return undefined;

  const [character, another] = words.length === 0 && isTalking(verb) ? charactersHere(game) : [];
  const greetings =
    character && !another ? bestPhrases(game, matchPhrases(game, `${verb} it`, character)) : [];
  if (greetings.length > 0) return choicesAmong(greetings);

  const about = words.indexOf('about');
  const sentence = sentenceReader(game, it)(about > 0 ? words.slice(0, about) : words);
  const usable = stock?.isPassive ? [] : usableIn(game, sentence);
  if (!isKnown && usable.length === 0) return undefined;
  const absent = absentIn(game, sentence);
  // The words after a verb of the story need not be things, as in "say hello".
  const takesThings = stock !== undefined || phrases.every(({ things }) => things.length > 0);
  if (absent !== undefined && takesThings && verb !== 'wait') return notHere(absent);

  // To be told of nothing behind the mangle would mislead a player who has yet to find what lies here.
  if (stock?.names[0] === 'look' && itemsSeenHere(game).length < itemsIn(game).length)
    return [plainly('explore')];
  const useful = usable.filter((name) => ruleFor(game, `use ${name}`));
  if (useful.length > 0) return choicesOf('use', useful);
  if (!isKnown) return choicesOf('use', usable.slice(0, 1));
  if (stock?.standsAlone) return say(stock.reply);
  const advice = stock?.names[0] === 'open' && adviceOnOpening(game, words);
  if (advice) return say(advice);
  if (isVagueWay(verb)) return refusal(howToMove);
  if (takesThings && sentence.nouns.length + sentence.strays.length === 0)
    return refusal(`Name the thing: ${[verb, ...words].join(' ')} <thing>.`);
  return refusal(stock?.reply ?? 'Nothing comes of that.');
}
