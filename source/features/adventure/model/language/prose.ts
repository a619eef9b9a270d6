// Finds words in the text that the player has read. If a room's description mentions a door, no
// reply may say that there is no door.
import { type Game, namesOf, placeOf } from '../game';
import { proseHere } from '../play/describe';
import { darknessIn, hasUnfoundItems, sceneryHere } from '../sight';
import { asUse } from '../story/story';
import { isSameNoun, namesMatching, wordsOf } from './names';

/** These words count as mentioned in every room. */
const everywhere = 'floor ground wall ceiling air room me myself self';

/** Whether some words mean the player, or a part of the player's body. */
export const isSelf = (text: string): boolean =>
  /^(me|myself|self|yourself|(my )?(left |right )?(body|head|face|nose|mouth|teeth|foot|feet|(eye|ear|arm|hand|finger|leg|paw)s?))$/i.test(
    text,
  );

export const isStairs = (word: string): boolean =>
  /^(stairs?|staircase|stairway|steps|ladder)$/.test(word);

export const isPassage = (word: string): boolean =>
  isStairs(word) ||
  /^(door|doorway|gate|hole|opening|arch|archway|passage|corridor|tunnel|path|road|trail|bridge|exit|way)s?$/.test(
    word,
  );

const maxParagraphs = 200;
const maxParagraphLength = 5000;

/** A room can hold megabytes of text, and searching all of it would make every command slow. */
const searchable = (paragraphs: readonly string[]): string[] =>
  paragraphs.slice(0, maxParagraphs).map((text) => text.slice(0, maxParagraphLength));

export const sentencesHere = (game: Game): string[] =>
  searchable(proseHere(game)).flatMap((text) => text.split(/(?<=[.!?]) /));

/** Returns a test of whether a word appears in the text about this room and its things. */
export function mentionTester(game: Game): (word: string) => boolean {
  const { story, here } = game;
  const uses = story.rules.filter((rule) => asUse(rule)?.room === here);
  const recordTexts = [
    ...story.locks.filter(({ room }) => room === here).map(({ text }) => text),
    ...uses.flatMap(({ paragraphs }) => paragraphs),
  ];
  const texts = [
    game.rooms[here]!.name,
    ...searchable(proseHere(game)),
    ...searchable(sceneryHere(game).flatMap(({ paragraphs }) => paragraphs)),
    ...searchable(darknessIn(game) ? [] : recordTexts),
    everywhere,
  ];
  const mentioned = [...new Set(texts.flatMap(wordsOf))];
  return (word) => mentioned.some((other) => isSameNoun(word, other));
}

export function isMentioned(game: Game, text: string): boolean {
  const words = wordsOf(text);
  return words.length > 0 && words.every(mentionTester(game));
}

/** What to say about words that name no thing in sight, if the room's text mentions them. */
export function describeMention(game: Game, text: string): string | undefined {
  if (darknessIn(game) || !isMentioned(game, text)) return undefined;
  if (wordsOf(text).some(isPassage)) return 'To go through, type one of the exits.';
  // An item that is hidden, or not found yet, must not be called unimportant.
  if (namesMatching(text, [namesOf(placeOf(game).items)]).length === 0)
    return "That isn't important: it is only part of the scene.";
  return hasUnfoundItems(game) ? 'Type explore to look for it.' : 'You cannot get at that yet.';
}
