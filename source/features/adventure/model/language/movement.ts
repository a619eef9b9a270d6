// Understands ways to move that are neither a direction nor a visited room, such as "go back",
// "climb the stairs" and "enter the kitchen".
import { listOf } from '@/core/text/text';
import {
  type Direction,
  directionNamed,
  directions,
  isVertical,
} from '@/text-game/model/directions';
import { exitsHere, type Game, placeOf } from '../game';
import { ruleFor } from '../play/rules';
import { howToMove, namesOfRoomsKnown } from '../play/walk';
import { nearbyNames } from '../sight';
import { roomLabel } from '../world';
import { choiceOfLines, choiceOfNames, command, type Meaning, refusal, reply } from './meaning';
import { namesMatching, wordsOf, type Words } from './names';
import { isPassage, isStairs, mentionTester, sentencesHere } from './prose';
import { prepositions } from './verbs';

/** Whether a word, such as "out" or "left", asks to move without giving a compass direction. */
export const isVagueDirection = (word: string): boolean =>
  /^(in|out|inside|outside|left|right|back|forwards?|ahead|straight|on|onwards?|away|home)$/.test(
    word,
  );

const roomBeyond = (game: Game, way: Direction): number => game.rooms[game.here]!.exits[way]!;

/** An exit, with the name of the room beyond it if the player has been there. */
function describeExit(game: Game, way: Direction): string {
  const room = roomBeyond(game, way);
  return placeOf(game, room).visited ? `${way} to ${roomLabel(game.rooms, room)}` : way;
}

export function describeExits(game: Game): string {
  const ways = exitsHere(game).map((way) => describeExit(game, way));
  return ways.length > 0 ? `You can go ${listOf(ways, 'or')}.` : 'There are no exits.';
}

const askWhichWay = (game: Game): Meaning =>
  refusal(`Which way? ${describeExits(game)} ${howToMove}`);

/** Leaves the room, if there is only one way to do so. */
function goOut(game: Game): Meaning {
  const [way, another] = exitsHere(game);
  return way && !another ? command(way) : askWhichWay(game);
}

/** Understands "leave the kitchen". If the place is not this room's name, it asks which way to go. */
export function meaningOfLeaving(game: Game, place: string): Meaning {
  const isHere = namesMatching(place, [[game.rooms[game.here]!.name]]).length > 0;
  return isHere ? goOut(game) : askWhichWay(game);
}

/** Finds the direction in "through the north door", by ignoring words such as "door" and "to". */
function directionIn(words: Words): Direction | undefined {
  const rest = words
    .map((word) => word.replace(/(wards?|ern)$/, ''))
    .filter(
      (word) => !isPassage(word) && !/^(to|through|back|further|out|along|on|room)$/.test(word),
    );
  return directionNamed(rest.join(' '));
}

const nounsIn = (words: Words): string[] =>
  words.filter((word) => !prepositions.has(word) && word !== 'back');

/** The exits that lead to a room with these words in its name. */
export function exitsToRoom(game: Game, words: Words): Direction[] {
  const typed = nounsIn(words).join(' ');
  return exitsHere(game).filter((way) => {
    const { name } = game.rooms[roomBeyond(game, way)]!;
    return namesMatching(typed, [[name]], { isStrict: true }).length > 0;
  });
}

/** The exits whose direction appears in a text that also contains all of the nouns. */
function exitsMentioned(game: Game, texts: readonly string[], nouns: Words): Direction[] {
  const fitting = texts.map(wordsOf).filter((own) => nouns.every((noun) => own.includes(noun)));
  return exitsHere(game).filter((way) => fitting.some((own) => own.includes(way)));
}

/** The exits toward a place that the room's description mentions, as in "the garden is north". */
function exitsToPlace(game: Game, words: Words): Direction[] {
  const nouns = nounsIn(words);
  // A thing in this room is not a destination, even if the text says that it is "to the north".
  const options = { story: game.story, isWholeWord: mentionTester(game) };
  const things = namesMatching(nouns.join(' '), [nearbyNames(game)], options);
  if (nouns.length === 0 || things.length > 0) return [];
  const clauses = sentencesHere(game).flatMap((text) => text.split(/(?<!^To the \w+), | and /));
  return exitsMentioned(game, clauses, nouns);
}

/** The exits that some words refer to, by the next room's name or by a passage such as "the door". */
function exitsNamed(game: Game, words: Words): Direction[] {
  const [nouns, byRoom] = [nounsIn(words), exitsToRoom(game, words)];
  const passage = nouns.find(isPassage);
  if (byRoom.length > 0 || passage === undefined) return byRoom;
  const vertical = isStairs(passage) ? exitsHere(game).filter(isVertical) : [];
  return vertical.length > 0 ? vertical : exitsMentioned(game, sentencesHere(game), nouns);
}

function goBack(game: Game): Meaning {
  const { cameFrom } = game;
  if (cameFrom === undefined)
    return refusal(`There is nowhere to go back to. ${describeExits(game)}`);
  const way = exitsHere(game).find((exit) => roomBeyond(game, exit) === cameFrom);
  return command(way ?? `go ${roomLabel(game.rooms, cameFrom)}`);
}

/** Goes to a visited room that has these words in its name. */
export const choiceOfRooms = (game: Game, text: string): Meaning | undefined =>
  choiceOfNames('go', namesMatching(text, [namesOfRoomsKnown(game)], { isStrict: true }));

/** Understands the words after "go", "enter" or "climb", if they ask to move. */
export function meaningOfMovement(game: Game, verb: string, words: Words): Meaning | undefined {
  const [text, exits] = [words.join(' '), exitsHere(game)];
  const stated = directionIn(words);
  if (stated) return command(stated);
  if (text === 'back') return goBack(game);
  if (verb === 'climb' && text === '')
    return choiceOfLines(
      directions.filter((way) => isVertical(way) && (exits.includes(way) || ruleFor(game, way))),
    );
  if (text === 'out' || text === 'outside') return goOut(game);
  if (words.length > 0 && words.every(isVagueDirection)) return askWhichWay(game);
  const place = words.filter((word) => !prepositions.has(word)).join(' ');
  const named = choiceOfLines(exitsNamed(game, words));
  const isWay = (word: string): boolean =>
    word === 'room' || (verb === 'climb' ? isStairs(word) : isPassage(word));
  const question = words.some(isWay) ? askWhichWay(game) : undefined;
  if (named || verb === 'climb') return named ?? question;
  return choiceOfRooms(game, place) ?? choiceOfLines(exitsToPlace(game, words)) ?? question;
}

/** Answers "look north" or "examine the pantry", if the words name a direction or an exit. */
export function describeWay(game: Game, words: Words): Meaning | undefined {
  if (words.length > 0 && words.every(isVagueDirection)) return reply(describeExits(game));
  const stated = directionIn(words);
  const [way, another] = stated ? [stated] : exitsNamed(game, words);
  if (way === undefined || another) return undefined;
  return exitsHere(game).includes(way)
    ? reply(`An exit leads ${describeExit(game, way)}. To go there, type ${way}.`)
    : reply(`You notice nothing more that way. ${describeExits(game)}`);
}
