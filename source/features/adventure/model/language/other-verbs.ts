// Handles lines that match neither a built-in command nor a rule that can run. It looks for a
// command that the player may have meant, and otherwise chooses a helpful reply.
import { type Message, say } from '@/core/state/reducer';
import { quote } from '@/core/text/text';
import { directionNamed, directions, isVertical } from '@/text-game/model/directions';
import { type Game, itemsIn, itemsSeenHere, namesOf } from '../game';
import { adviceOnKey, adviceOnOpening } from '../play/key-advice';
import { ruleFor, rulesThatWouldFire } from '../play/rules';
import { howToMove, namesOfRoomsKnown } from '../play/walk';
import { asUse, type Phrase } from '../story/story';
import { bestPhrases, involves, matchPhrases } from './match-phrases';
import { namesMatching, wordsOf } from './names';
import {
  findAbsentThing,
  charactersHere,
  isAmong,
  isPronoun,
  maxWords,
  type Sentence,
  sentenceReader,
  verbOf,
} from './sentence';
import { isMistypedCommand, isVagueDirection } from './unknown';
import { isTalking, stockVerbNamed } from './verbs';

/** A possible command. `name` labels it in "Which do you mean?", and `it` sets the pronoun. */
export type Candidate = {
  readonly name: string;
  readonly line: string;
  readonly it: string | undefined;
};

/** The commands that a line may mean, or the reply to give if it means none. */
export type Meaning = readonly Candidate[] | Message;

export const asCandidate = (line: string): Candidate => ({ name: line, line, it: undefined });

export const candidatesForNames = (verb: string, names: readonly string[]): Candidate[] =>
  names.map((name) => ({ name, line: `${verb} ${name}`, it: verb === 'go' ? undefined : name }));

/** Turns phrases into choices, each labelled with the things that tell it apart from the others. */
export function candidatesForPhrases(phrases: readonly Phrase[]): Candidate[] {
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
  if (absent !== undefined) return notHere(absent);
  if (!second) return candidatesForNames('use', first);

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
      return isAlone(phrase, first) || (isAlone(phrase, second) && involves(rule, first));
    },
  ];
  for (const isWanted of readings) {
    const matches = [...rulesThatWouldFire(game, isWanted)].map(([rule, phrase]) => ({
      rule,
      phrase,
      distance: 0,
    }));
    if (matches.length > 0) return candidatesForPhrases(bestPhrases(game, matches));
  }
  const advice = adviceOnKey(game, first[0]!);
  return refusal(`You find no use for ${quote(first[0]!)} with ${quote(second[0]!)}.${advice}`);
}

const stairWords = new Set(['stairs', 'stair', 'staircase', 'steps', 'ladder']);

/** Understands other ways to move, such as "climb the ladder" and "walk north". */
function meaningAsMovement(
  game: Game,
  verb: string,
  words: readonly string[],
): Meaning | undefined {
  if (!['climb', 'go', 'walk', 'run', 'head'].includes(verb)) return undefined;
  const rest = words
    .filter((word) => !stairWords.has(word) && word !== 'back' && word !== 'to')
    .join(' ');
  const stated = directionNamed(rest);
  if (stated) return [asCandidate(stated)];
  if (verb === 'walk' && rest !== '')
    return candidatesForNames('go', namesMatching(rest, [namesOfRoomsKnown(game)]));
  if (verb !== 'climb' || rest !== '') return undefined;
  const ways = directions.filter(
    (way) => isVertical(way) && game.rooms[game.here]!.exits[way] !== undefined,
  );
  return ways.length > 0 ? ways.map(asCandidate) : undefined;
}

/** Finds an item in this room that the player must carry for one of these phrases to work. */
function itemToPickUp(game: Game, phrases: readonly Phrase[]): string | undefined {
  const commands = new Set(phrases.map(({ command }) => command));
  const wanted = game.story.rules
    .filter((rule) => rule.phrases.some(({ command }) => commands.has(command)))
    .flatMap(({ condition }) =>
      condition.filter(({ kind, isNegated }) => kind === 'has' && !isNegated),
    );
  return namesOf(itemsIn(game)).find((name) => wanted.some(({ subject }) => subject === name));
}

/** The carried items in a sentence that no `on` phrase mentions. Any verb may then mean `use`. */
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
 * Understands a line with any other verb, or returns undefined if the verb is unknown. `failed`
 * lists the phrases that matched the line, but whose conditions do not hold.
 */
export function meaningOfOtherVerb(
  game: Game,
  line: string,
  it: string | undefined,
  failed: readonly Phrase[],
): Meaning | undefined {
  const [verb = '', ...words] = wordsOf(line);
  if (words.length > maxWords) return undefined;
  const way = meaningAsMovement(game, verb, words);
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
  if (greetings.length > 0) return candidatesForPhrases(greetings);

  const about = words.indexOf('about');
  const sentence = sentenceReader(game, it)(about > 0 ? words.slice(0, about) : words);
  const usable = stock?.isPassive ? [] : usableIn(game, sentence);
  if (!isKnown && usable.length === 0) return undefined;
  const absent = findAbsentThing(game, sentence);
  // The words after a verb of the story need not be things, as in "say hello".
  const takesThings = stock !== undefined || phrases.every(({ things }) => things.length > 0);
  if (absent !== undefined && takesThings && verb !== 'wait') return notHere(absent);

  // If the room has items that are not found yet, "look under the bed" explores it. Replying that
  // there is nothing would mislead the player.
  if (stock?.names[0] === 'look' && itemsSeenHere(game).length < itemsIn(game).length)
    return [asCandidate('explore')];
  const useful = usable.filter((name) => ruleFor(game, `use ${name}`));
  if (useful.length > 0) return candidatesForNames('use', useful);
  if (!isKnown) return candidatesForNames('use', usable.slice(0, 1));
  if (stock?.standsAlone) return say(stock.reply);
  const advice = stock?.names[0] === 'open' && adviceOnOpening(game, words);
  if (advice) return say(advice);
  if (isVagueDirection(verb)) return refusal(howToMove);
  if (takesThings && sentence.nouns.length + sentence.unknownWords.length === 0)
    return refusal(`Name the thing: ${[verb, ...words].join(' ')} <thing>.`);
  return refusal(stock?.reply ?? 'Nothing comes of that.');
}
