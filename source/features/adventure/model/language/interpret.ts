// Works out what one command means. It tries these steps in order, and the first that fits wins:
//
// 1. The words as typed, then without filler, then reworded (wording.ts). Each form is matched
//    against the story's phrases (match-phrases.ts) and then the built-in commands (objects.ts).
// 2. The same again, with a mistyped word corrected (spelling.ts).
// 3. Other ways to move, stock replies, and advice on what to type (fallback.ts).
//
// If a command would work only after the player explores or picks up an item, that is done first.
import { say } from '@/core/state/reducer';
import { directionNamed } from '@/text-game/model/directions';
import { itemsTestedBy } from '../conditions';
import { type Game, hasEnded, hasStory, namesOf } from '../game';
import { catchAllFor } from '../play/catch-all';
import { parseLine } from '../play/commands';
import { rulesForUse } from '../play/items';
import { reduceGame } from '../play/play';
import { ruleFor } from '../play/rules';
import { itemsIn, itemsSeenHere } from '../sight';
import type { Rule } from '../story/story';
import { fallbackMeaning } from './fallback';
import { bestPhrases, matchPhrases } from './match-phrases';
import { asGuess, choiceOfPhrases, command, onlyLineOf, type Meaning } from './meaning';
import { wordsOf } from './names';
import { meaningOfCommand } from './objects';
import { isVerb, maxWords, sentenceReader, type GameWithReferents } from './sentence';
import { correctSpelling } from './spelling';
import { simplify, withoutFiller } from './wording';

/** Each row lists verbs that mean the same. Any of them matches a phrase that starts with another. */
const equivalentVerbs = [
  ['go out', 'go outside', 'out', 'leave', 'exit'],
  ['go in', 'enter', 'go inside', 'in', 'get in', 'climb in', 'go through'],
  ['hello', 'hi', 'say hello'],
  ['wear', 'put on'],
  ['remove', 'take off'],
  ['turn on', 'light', 'switch on'],
  ['turn off', 'extinguish', 'switch off', 'blow out', 'put out'],
];

function withEquivalentVerbs(text: string): string[] {
  return equivalentVerbs.flatMap((verbs) => {
    const verb = verbs.find((start) => `${text.toLowerCase()} `.startsWith(`${start} `));
    return verb === undefined ? [] : verbs.map((other) => other + text.slice(verb.length));
  });
}

function exactMeaning(game: GameWithReferents, text: string): Meaning | undefined {
  const asPhrase = (form: string): Meaning | undefined => choiceOfPhrases(bestPhrases(game, form));
  const simple = simplify(text);
  for (const form of new Set([text, withoutFiller(text) || text, simple])) {
    const [parsed, direction] = [parseLine(form), directionNamed(form)];
    const meaning =
      asPhrase(form) ??
      (parsed && meaningOfCommand(game, parsed)) ??
      (direction && command(direction));
    if (meaning) return meaning;
  }
  return withEquivalentVerbs(simple).map(asPhrase).find(Boolean);
}

const meaningOf = (game: GameWithReferents, text: string): Meaning =>
  exactMeaning(game, text) ?? fallbackMeaning(game, text);

/** Whether a command ends the game, clears the undo history, or acts outside the game. */
function isIrreversible(game: Game, line: string): boolean {
  const { state, effects = [], isFinal } = reduceGame(game, { type: 'line', text: line });
  return isFinal === true || effects.length > 0 || hasEnded(state);
}

/** Corrects typos. The player is asked first if the correction is doubtful or cannot be undone. */
function correctedMeaning(game: GameWithReferents, typed: string): Meaning | undefined {
  const correction = correctSpelling(game, withoutFiller(typed));
  if (!correction) return undefined;
  const { text, isDoubtful } = correction;
  const meaning = withImpliedStep(game, text, meaningOf(game, text));
  const line = onlyLineOf(meaning);
  if (line !== undefined && (isDoubtful || isIrreversible(game, line))) return asGuess(meaning);
  return isDoubtful ? undefined : { ...meaning, note: say(`(${text})`, 'note') };
}

/** Offers the command that follows some unknown words, as in "reckon we should go north". */
function guessedMeaning(game: GameWithReferents, text: string): Meaning | undefined {
  const words = simplify(text).split(' ', maxWords);
  const start = words.findIndex((word) => word.length > 1 && isVerb(game, wordsOf(word)[0] ?? ''));
  return start > 0 ? asGuess(exactMeaning(game, words.slice(start).join(' '))) : undefined;
}

/** An item in this room that the command names, or that one of its rules requires with `has`. */
function itemNeeded(game: GameWithReferents, text: string): string | undefined {
  const commands = new Set(matchPhrases(game, text).map(({ phrase }) => phrase.command));
  const isForCommand = ({ phrases }: Rule): boolean =>
    phrases.some((phrase) => commands.has(phrase.command));
  const wanted = itemsTestedBy(game.story.rules.filter(isForCommand), 'required');
  const { nouns } = sentenceReader(game)(wordsOf(text).slice(1, maxWords));
  const named = nouns.filter(({ length }) => length === 1).flat();
  return namesOf(itemsSeenHere(game)).find((name) => wanted.includes(name) || named.includes(name));
}

/** Explores the room or picks up an item first, if that would make a command work. */
function withImpliedStep(game: GameWithReferents, text: string, meaning: Meaning): Meaning {
  // "Which do you mean?" must not list items that the player has not found yet.
  if (meaning.kind === 'choice' && meaning.choices.length > 1) {
    const unseen = new Set(namesOf(itemsIn(game)));
    for (const { name } of [...itemsSeenHere(game), ...game.inventory]) unseen.delete(name);
    return meaning.choices.some(({ name }) => unseen.has(name))
      ? { kind: 'implied', line: 'explore' }
      : meaning;
  }
  const line = onlyLineOf(meaning);
  // `use X` would have no effect now, perhaps because X is not carried yet.
  const isUseWithoutEffect =
    line?.startsWith('use ') === true &&
    !ruleFor(game, line) &&
    rulesForUse(game, line.slice('use '.length)).every(({ effects }) => effects.length === 0);
  if (!hasStory(game) || !(isUseWithoutEffect || meaning.kind === 'reply')) return meaning;
  const item = itemNeeded(game, isUseWithoutEffect ? line : simplify(text));
  if (item === undefined) return meaning;
  const pickUp = `pickup ${item}`;
  const { state } = reduceGame(game, { type: 'line', text: pickUp });
  if (catchAllFor(game, pickUp) || hasEnded(state) || !namesOf(state.inventory).includes(item))
    return meaning;
  const next = isUseWithoutEffect ? undefined : onlyLineOf(meaningOf({ ...game, ...state }, text));
  const isUseful = isUseWithoutEffect || (next !== undefined && ruleFor(state, next));
  return isUseful ? { kind: 'implied', line: pickUp } : meaning;
}

export function interpret(game: GameWithReferents, text: string): Meaning {
  const exact = exactMeaning(game, text);
  // "Should I jump?" is only a question, so ask before doing anything that cannot be undone.
  const considered = /^(what if|should (i|we))\b/i.test(text) && onlyLineOf(exact);
  if (considered && isIrreversible(game, considered)) return asGuess(exact)!;
  if (exact) return withImpliedStep(game, text, exact);
  const inexact = correctedMeaning(game, text) ?? guessedMeaning(game, text);
  return inexact ?? withImpliedStep(game, text, fallbackMeaning(game, text));
}
