// The last step of the parser. It handles a command that is neither a phrase of the story nor a
// built-in command with a known object, and always has something helpful to say.
import { say } from '@/core/state/reducer';
import { didYouMean } from '@/core/text/nearest';
import { fold, quote } from '@/core/text/text';
import { type Game, namesOf, roomsFound } from '../game';
import { catchAllFor } from '../play/catch-all';
import { commandNames, type ParsedLine, parseLine } from '../play/commands';
import { darknessIn, howToLook, itemsSeenHere, namesInSight, sceneryHere } from '../sight';
import { roomLabel } from '../world';
import { choiceOfNames, command, type Meaning, refusal, reply } from './meaning';
import {
  choiceOfRooms,
  describeExits,
  describeWay,
  meaningOfLeaving,
  meaningOfMovement,
} from './movement';
import { namesMatching, withoutArticle, wordsOf } from './names';
import { bareObject, matchObject } from './objects';
import { meaningOfOtherVerb, meaningOfUse, notHere, usableIn } from './other-verbs';
import { describeMention, isMentioned, isSelf } from './prose';
import { isPronoun, isVerb, maxWords, sentenceReader, type GameWithReferents } from './sentence';
import { prepositions } from './verbs';
import { simplify, withoutFiller } from './wording';

const inspectObject = parseLine('inspect')!.command.object;

/** Answers "where is the key", from what the player has seen and nothing else. */
function locate(game: Game, text: string): Meaning | undefined {
  const places = [
    { where: 'in your inventory', names: namesOf(game.inventory) },
    { where: 'here', names: namesInSight(game) },
    ...roomsFound(game).map((room) => ({
      where: `in ${roomLabel(game.rooms, room)}`,
      names: namesOf([...itemsSeenHere(game, room), ...sceneryHere({ ...game, here: room })]),
    })),
  ];
  const typed = text.replace(/^(my|any|some) /i, '');
  const groups = places.map(({ names }) => names);
  const [name] = namesMatching(typed, groups, { story: game.story });
  const place = places.find(({ names }) => name !== undefined && names.includes(name));
  return place && reply(`${quote(name!)} is ${place.where}.`);
}

function meaningOfFind(game: Game, text: string): Meaning {
  if (text === '') return { ...refusal('Find what?'), unfinished: 'find' };
  const unknown = `You do not know where ${quote(withoutArticle(text))} is. ${howToLook(game)} For a nudge, type hint.`;
  const found = locate(game, text) ?? describeWay(game, wordsOf(text));
  return found ?? reply(describeMention(game, text) ?? unknown);
}

/** Handles a built-in command whose object is missing, or is not the name of anything here. */
function meaningOfUnmatched(game: GameWithReferents, parsed: ParsedLine): Meaning {
  const { name, object } = parsed;
  const [verb] = parsed.command.names;
  const [bare, words] = [bareObject(parsed), wordsOf(object)];
  // If nothing below applies, the game's reducer refuses the line. Recorded plans expect its reply.
  const asTyped = command(`${name} ${bare}`.trim());
  if (object === '') return { ...asTyped, unfinished: name };
  if (parsed.command.object && isPronoun(fold(object))) return notHere(game, fold(object));
  if (verb === 'use') return meaningOfUse(game, object) ?? asTyped;
  if (verb === 'go') {
    const closeEnough = refusal(`That is close enough already. ${describeExits(game)}`);
    return locate(game, bare) ?? (isMentioned(game, bare) ? closeEnough : asTyped);
  }
  if (!['look', 'explore', 'inspect'].includes(verb)) return asTyped;

  if (isSelf(words.filter((word) => !prepositions.has(word)).join(' ')))
    return reply('You look much as usual. To see what you carry, type inventory.');
  const way = describeWay(game, words);
  if (way) return way;
  if (verb === 'inspect') return asTyped;
  if (verb === 'explore' || prepositions.has(words[0] ?? ''))
    return meaningOfOtherVerb(game, `${name} ${object}`);
  const inspected = choiceOfNames('inspect', matchObject(game, inspectObject, object));
  if (inspected) return inspected;
  if (darknessIn(game) || isMentioned(game, object)) return command(`inspect ${object}`);
  return { ...asTyped, note: say(`There is no ${quote(object)} here.`, 'note') };
}

/** Handles a line whose first word is not a known verb, by guessing a command or giving advice. */
function meaningOfUnknown(game: GameWithReferents, text: string): Meaning {
  const [word = ''] = text.split(' ', 1);
  const words = wordsOf(text).slice(0, maxWords);
  const nameInSight = (typed: string): string | undefined =>
    namesMatching(typed, [namesInSight(game)], { story: game.story, isStrict: true })[0];
  const named = nameInSight(text);
  if (named !== undefined)
    return refusal(`Say what to do with ${quote(named)}, such as "examine ${named}".`);
  const { nouns } = sentenceReader(game)(words.slice(1));
  const guess =
    choiceOfNames('use', usableIn(game, nouns).slice(0, 1)) ??
    choiceOfRooms(game, text) ??
    meaningOfMovement(game, 'go', words);
  if (guess?.kind === 'choice') return { ...guess, isGuess: true };
  const thing = nouns.flat().map(nameInSight).find(Boolean);
  const problem = `${quote(word)} is not a command.`;
  if (thing) return refusal(`${problem} Try "examine ${thing}" or "use ${thing}", or type help.`);
  // Skip commands that have the word in their middle: "the" must not suggest "northeast".
  const likely = commandNames.filter((name) => name.indexOf(fold(word)) <= 1);
  const hint = (words.length === 1 || word.length > 4) && didYouMean(word, likely);
  const advice = hint || ' Type help for the commands, or try look, explore or a direction.';
  return refusal(problem + advice);
}

export function fallbackMeaning(game: GameWithReferents, typed: string): Meaning {
  const text = simplify(typed);
  // `simplify` turns "leave X" into "drop X". No item matched X, so here it is taken as a place.
  const place = /^(?:leave|exit|(?:get|go|walk|climb) out of) (?!.+ (?:alone|be)$)(.+)/i.exec(
    withoutFiller(typed),
  )?.[1];
  if (place !== undefined) return meaningOfLeaving(game, place);
  const [verb = '', ...words] = wordsOf(text);
  const way = ['go', 'enter', 'climb'].includes(verb) && meaningOfMovement(game, verb, words);
  if (way) return way;
  if (verb === 'exits') return reply(describeExits(game));
  if (verb === 'find') return meaningOfFind(game, text.slice(verb.length).trim());
  const parsed = parseLine(text);
  if (!parsed && !isVerb(game, verb)) return meaningOfUnknown(game, text);
  const meaning = parsed ? meaningOfUnmatched(game, parsed) : meaningOfOtherVerb(game, text);
  // An `on~*` record answers in place of a stock reply, so the game's reducer must get the line.
  const isCaught = meaning.kind === 'reply' && !meaning.unfinished && catchAllFor(game, text);
  return isCaught ? command(text) : meaning;
}
