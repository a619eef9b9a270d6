// Corrects a mistyped verb or name. It only ever suggests words that the player has met.
import { distance } from 'fastest-levenshtein';
import { directions } from '@/text-game/model/directions';
import { allItems, type Game, namesOf } from '../game';
import { gameCommands } from '../play/commands';
import { namesOfRoomsKnown } from '../play/walk';
import { namesInSight, nearbyNames } from '../sight';
import { exitsToRoom, isVagueDirection } from './movement';
import { aliasesOf, isSameNoun, namesMatching, wordsOf, wordsOfName } from './names';
import { mentionTester, sentencesHere } from './prose';
import { fillers, isPronoun, isVerb, maxWords, storyVerbs } from './sentence';
import { prepositions, stockVerbs } from './verbs';
import { commonSynonyms, reword } from './wording';

const minLength = 3;
const commonWords = new Set([...prepositions.keys(), ...fillers, ...directions, 'all', 'and']);

const isSwap = (typed: string, word: string): boolean =>
  [...typed].some(
    (letter, at) =>
      typed.slice(0, at) + (typed[at + 1] ?? '') + letter + typed.slice(at + 2) === word,
  );

/** The words that are one typo away. Two swapped letters are the likeliest typo, so they win. */
function wordsNear(typed: string, words: Iterable<string>): string[] {
  const close = [...new Set(words)].filter(
    (word) => word.length >= minLength && Math.abs(word.length - typed.length) <= 1,
  );
  const swapped = close.filter(
    (word) => word.length === typed.length && distance(typed, word) === 2 && isSwap(typed, word),
  );
  return swapped.length > 0 ? swapped : close.filter((word) => distance(typed, word) === 1);
}

/**
 * Groups of verbs that could start a line, commonest first. If the line has an object, commands that
 * take none are left out, so that "eas cheese" is not corrected to "east cheese".
 */
function verbsFor(game: Game, hasObject: boolean): string[][] {
  const commands = gameCommands.filter(
    ({ object, names }) => !hasObject || object || names[0] === 'look',
  );
  return [
    commands.flatMap(({ names }) => names.flatMap((name) => wordsOf(name)[0] ?? [])),
    [...storyVerbs(game), ...commonSynonyms],
    stockVerbs.flatMap(({ names }) => names),
  ];
}

/** The words of a command, and the positions of those that mean nothing here. */
export function findUnknownWords(game: Game, text: string): { words: string[]; unknown: number[] } {
  const words = wordsOf(text);
  if (words.length > maxWords) return { words, unknown: [] };
  const [isMentioned, names] = [mentionTester(game), [nearbyNames(game), namesOfRoomsKnown(game)]];
  const isName = (word: string): boolean =>
    namesMatching(word, names, { story: game.story }).length > 0;
  const isNoun = (word: string): boolean => isMentioned(word) || isName(word);
  const isKnown = (word: string, at: number): boolean =>
    at === 0
      ? isVerb(game, word) || reword(text) !== text || isName(word)
      : commonWords.has(word) || isPronoun(word) || isVagueDirection(word) || isNoun(word);
  return { words, unknown: [...words.keys()].filter((at) => !isKnown(words[at]!, at)) };
}

/** `isDoubtful` means that the player may have meant the typed word ("cat", when "hat" is here). */
type Correction = { readonly text: string; readonly isDoubtful: boolean };

/** Corrects each unknown word that is one typo from a known one. Returns undefined if none is. */
export function correctSpelling(game: Game, text: string): Correction | undefined {
  const { words, unknown } = findUnknownWords(game, text);

  function verbsNear(typed: string): string[] {
    const groups = verbsFor(game, words.length > 1);
    const stem = typed.replace(/(ing|ed)$/, '');
    const inflected = groups
      .flat()
      .find((verb) => stem !== typed && [stem, `${stem}e`].includes(verb));
    if (inflected !== undefined) return [inflected];
    return groups.map((verbs) => wordsNear(typed, verbs)).find(({ length }) => length > 0) ?? [];
  }

  function nounsNear(typed: string): string[] {
    const names = [...namesInSight(game), ...namesOfRoomsKnown(game)];
    const own = names.flatMap((name) => [name, ...aliasesOf(game.story, name)]);
    const nextRoomWords = sentencesHere(game)
      .flatMap(wordsOf)
      .filter((word) => exitsToRoom(game, [word]).length > 0);
    const general = [...directions, 'around', 'everything'];
    const near = wordsNear(typed, [...own.flatMap(wordsOfName), ...nextRoomWords, ...general]);
    if (near.length === 0) return [];
    // A word that names something elsewhere in the world was typed on purpose.
    const everywhere = namesOf([...allItems(game), ...game.story.scenery]);
    return everywhere.some((name) => wordsOfName(name).includes(typed)) ? [] : near;
  }

  let isDoubtful = false;
  const corrected = words.map((typed, at) => {
    if (!unknown.includes(at) || typed.length < minLength || /\d/.test(typed)) return typed;
    const [word, ...others] = at === 0 ? verbsNear(typed) : nounsNear(typed);
    if (word === undefined) return typed;
    // Changing one letter of a short word often gives another real word.
    const isShort = typed.length <= (typed[0] === word[0] ? minLength : minLength + 1);
    const isReplaced = typed.length >= word.length && !isSwap(typed, word);
    // Many verbs differ only in their first letter, as "bake" and "take" do.
    const isOtherVerb = at === 0 && typed[0] !== word[0] && isReplaced;
    isDoubtful ||=
      isOtherVerb || (isShort && isReplaced) || others.some((other) => !isSameNoun(other, word));
    return word;
  });
  return corrected.join() === words.join() ? undefined : { text: corrected.join(' '), isDoubtful };
}
