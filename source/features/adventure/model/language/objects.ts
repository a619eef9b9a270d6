// Works out which things follow a built-in command, such as "take" or "inspect".
import { fold } from '@/core/text/text';
import { type Game, namesOf, placeOf } from '../game';
import type { GameCommand, ParsedLine } from '../play/commands';
import { itemsIn, itemsSeenHere, sceneryHere } from '../sight';
import { choiceOfNames, command, type Meaning, refusal } from './meaning';
import { isVagueDirection } from './movement';
import { exactName, namesMatching, withoutArticle, wordsOf } from './names';
import { mentionTester, sentencesHere } from './prose';
import { notHere } from './other-verbs';
import { isPronoun, resolvePronoun, type GameWithReferents } from './sentence';
import { exceptionsIn } from './split';
import { prepositions } from './verbs';

const determiner =
  /^(all(?: of)?(?= (?!except|but))|my|your|his|her|their|this|that|these|those|some|one|(a )?(piece|bit) of) /i;

/** Whether the game's text uses an adjective for a thing. A few, such as "old", fit anything. */
function isDescribedAs(game: Game, name: string, adjective: string, noun: string): boolean {
  const item = [...game.inventory, ...itemsIn(game)].find((other) => other.name === name);
  const own =
    item?.description ?? sceneryHere(game).find((other) => other.name === name)?.paragraphs[0];
  return (
    /^(little|small|old|big)$/.test(adjective) ||
    wordsOf(own ?? '').includes(adjective) ||
    sentencesHere(game).some((text) => wordsOf(text).join(' ').includes(`${adjective} ${noun}`))
  );
}

/** The names that a command's object may mean. */
export function matchObject(
  game: GameWithReferents,
  object: GameCommand['object'],
  typed: string,
): string[] {
  const groups = object?.near?.(game);
  if (!object || !groups || typed === '') return [];
  const exact = exactName(typed, ...groups);
  if (exact !== undefined) return [exact];
  const word = fold(typed);
  // "Go back" does not mean the room "Back Step", and "get out" does not take an outfit.
  if (object.keywords?.includes(word) || prepositions.has(word) || isVagueDirection(word))
    return [];
  if (isPronoun(word)) return resolvePronoun(game, word);
  if (word === 'this' || word === 'that') return resolvePronoun(game, 'it');
  const options = { story: game.story, isWholeWord: mentionTester(game) };
  const fitting = namesMatching(typed, groups, options);
  if (fitting.length > 0) return fitting;
  const shorter = withoutArticle(typed.replace(object.padding ?? /^$/, '')).replace(determiner, '');
  if (shorter !== typed) return matchObject(game, object, shorter);
  const [adjective = '', ...rest] = wordsOf(typed);
  const [name, another] = namesMatching(rest.join(' '), groups, options);
  const isMeant = name !== undefined && !another && isDescribedAs(game, name, adjective, rest[0]!);
  return isMeant ? [name] : [];
}

/** Expands `drop them` or `take all except the hat` into one command for each item. */
function meaningOfSeveral(game: GameWithReferents, parsed: ParsedLine): Meaning | undefined {
  const { object } = parsed;
  const [verb] = parsed.command.names;
  const { near, keywords } = parsed.command.object ?? {};
  const lying = verb === 'pickup' && fold(object) === 'both' ? namesOf(itemsSeenHere(game)) : [];
  const them = lying.length === 2 ? lying : (game.them ?? []);
  const isThem = /^(them( all)?|both)$/.test(fold(object)) && them.length > 1;
  const exceptions = keywords && exceptionsIn(object);
  if (!near || verb === 'go' || !(isThem || exceptions)) return undefined;
  if (exactName(object, ...near(game)) !== undefined) return undefined;
  if (!exceptions) return { kind: 'several', lines: them.map((name) => `${verb} ${name}`) };
  const kept = exceptions.map((words) => matchObject(game, parsed.command.object, words));
  const unknown = exceptions.find((_, at) => kept[at]!.length === 0);
  if (unknown !== undefined) return notHere(game, unknown);
  const all = namesOf(verb === 'drop' ? game.inventory : itemsIn(game));
  const lines = all.filter((name) => !kept.flat().includes(name)).map((name) => `${verb} ${name}`);
  if (lines.length === 0) return refusal('That leaves nothing.');
  const isExplored = verb === 'drop' || placeOf(game).explored;
  return { kind: 'several', lines: isExplored ? lines : ['explore', ...lines] };
}

/** A command's object without its padding, such as "from the table". */
export const bareObject = (parsed: ParsedLine): string =>
  parsed.object.replace(parsed.command.object?.padding ?? /^$/, '');

/** Understands a built-in command, or returns undefined if its object is missing or unknown. */
export function meaningOfCommand(game: GameWithReferents, parsed: ParsedLine): Meaning | undefined {
  const { name, object } = parsed;
  const expected = parsed.command.object;
  if (!expected?.near)
    return expected || object === '' ? command(`${name} ${object}`.trim()) : undefined;
  const keyword = withoutArticle(bareObject(parsed));
  return (
    meaningOfSeveral(game, parsed) ??
    choiceOfNames(parsed.command.names[0], matchObject(game, expected, object)) ??
    (expected.keywords?.includes(fold(keyword)) ? command(`${name} ${keyword}`) : undefined)
  );
}
