// Works out what one command means. It tries these steps in order, and the first that fits wins:
//
// 1. The words as typed, then without filler, then reworded (wording.ts). Each form is matched
//    against the story's phrases (match-phrases.ts) and then the built-in commands (objects.ts).
// 2. The same again, with a mistyped word corrected (spelling.ts).
// 3. Other ways to move, stock replies, and advice on what to type (fallback.ts).
//
// If the result would only work after picking up or finding an item, that is done first.
import { say } from '@/core/state/reducer';
import { directionNamed } from '@/text-game/model/directions';
import { type Game, hasEnded, hasStory, namesOf } from '../game';
import { catchAllFor } from '../play/catch-all';
import { parseLine } from '../play/commands';
import { rulesForUse } from '../play/items';
import { reduceGame } from '../play/play';
import { ruleFor } from '../play/rules';
import { itemsIn, itemsSeenHere } from '../sight';
import { fallbackMeaning } from './fallback';
import { bestPhrases, matchPhrases } from './match-phrases';
import { choiceOfPhrases, command, type Meaning, onlyLineOf } from './meaning';
import { wordsOf } from './names';
import { meaningOfCommand, type Referents } from './objects';
import { isVerb, maxWords, sentenceReader } from './sentence';
import { correctSpelling } from './spelling';
import { simplify, withoutFiller } from './wording';

/** A story may start a phrase with one of these, and the player may type any other in its row. */
const sameVerbs = [
  ['go out', 'go outside', 'out', 'leave', 'exit'],
  ['go in', 'enter', 'go inside', 'in', 'get in', 'climb in', 'go through'],
  ['hello', 'hi', 'say hello'],
  ['wear', 'put on'],
  ['remove', 'take off'],
  ['turn on', 'light', 'switch on'],
  ['turn off', 'extinguish', 'switch off', 'blow out', 'put out'],
];

function withSameVerbs(text: string): string[] {
  return sameVerbs.flatMap((verbs) => {
    const verb = verbs.find((start) => `${text.toLowerCase()} `.startsWith(`${start} `));
    return verb === undefined ? [] : verbs.map((other) => other + text.slice(verb.length));
  });
}

function exactMeaning(game: Game, text: string, referents: Referents): Meaning | undefined {
  const asPhrase = (form: string): Meaning | undefined =>
    choiceOfPhrases(bestPhrases(game, matchPhrases(game, form, referents.it)));
  const simple = simplify(text);
  for (const form of new Set([text, withoutFiller(text) || text, simple])) {
    const [parsed, direction] = [parseLine(form), directionNamed(form)];
    const meaning =
      asPhrase(form) ??
      (parsed && meaningOfCommand(game, parsed, referents)) ??
      (direction && command(direction));
    if (meaning) return meaning;
  }
  return withSameVerbs(simple).map(asPhrase).find(Boolean);
}

const meaningOf = (game: Game, text: string, referents: Referents): Meaning =>
  exactMeaning(game, text, referents) ?? fallbackMeaning(game, text, referents.it);

/** Whether a command ends the game, clears the undo history, or acts outside the game. */
function isIrreversible(game: Game, line: string): boolean {
  const { state, effects = [], isFinal } = reduceGame(game, { type: 'line', text: line });
  return isFinal === true || effects.length > 0 || hasEnded(state);
}

/** Reads a command with its typos corrected. It shows the reading, or asks first if that is safer. */
function correctedMeaning(game: Game, text: string, referents: Referents): Meaning | undefined {
  const correction = correctSpelling(game, withoutFiller(text));
  if (!correction) return undefined;
  const meaning = withImpliedStep(
    game,
    correction.text,
    referents,
    meaningOf(game, correction.text, referents),
  );
  const line = onlyLineOf(meaning);
  if (
    meaning.kind === 'choice' &&
    line !== undefined &&
    (correction.isDoubtful || isIrreversible(game, line))
  )
    return { ...meaning, isGuess: true };
  if (correction.isDoubtful) return undefined;
  return { ...meaning, note: say(`(${correction.text})`, 'note') };
}

/** Offers the command that follows some unknown words, as in "reckon we should go north". */
function guessedMeaning(game: Game, text: string, referents: Referents): Meaning | undefined {
  const words = simplify(text).split(' ', maxWords);
  const start = words.findIndex((word) => word.length > 1 && isVerb(game, wordsOf(word)[0] ?? ''));
  const meaning =
    start > 0 ? exactMeaning(game, words.slice(start).join(' '), referents) : undefined;
  return meaning?.kind === 'choice' ? { ...meaning, isGuess: true } : undefined;
}

/** The item lying here that a command names, or that a rule for the command asks to be carried. */
function itemNeeded(game: Game, text: string, it: string | undefined): string | undefined {
  const commands = new Set(matchPhrases(game, text, it).map(({ phrase }) => phrase.command));
  const wanted = game.story.rules
    .filter(({ phrases }) => phrases.some((phrase) => commands.has(phrase.command)))
    .flatMap(({ condition }) =>
      condition.filter(({ kind, isNegated }) => kind === 'has' && !isNegated),
    )
    .map(({ subject }) => subject);
  const { nouns } = sentenceReader(game, it)(wordsOf(text).slice(1, maxWords));
  const named = nouns.filter(({ length }) => length === 1).flat();
  return namesOf(itemsSeenHere(game)).find((name) => wanted.includes(name) || named.includes(name));
}

function withImpliedStep(
  game: Game,
  text: string,
  referents: Referents,
  meaning: Meaning,
): Meaning {
  // "Which do you mean?" must not list items that the player has not found yet.
  if (meaning.kind === 'choice' && meaning.choices.length > 1) {
    const unseen = new Set(namesOf(itemsIn(game)));
    for (const { name } of [...itemsSeenHere(game), ...game.inventory]) unseen.delete(name);
    return meaning.choices.some(({ name }) => unseen.has(name))
      ? { kind: 'implied', line: 'explore' }
      : meaning;
  }
  const line = onlyLineOf(meaning);
  const isIdleUse =
    line?.startsWith('use ') === true &&
    !ruleFor(game, line) &&
    rulesForUse(game, line.slice('use '.length)).every(({ effects }) => effects.length === 0);
  if (!hasStory(game) || !(isIdleUse || meaning.kind === 'reply')) return meaning;
  const item = itemNeeded(game, isIdleUse ? line : simplify(text), referents.it);
  if (item === undefined) return meaning;
  const pickUp = `pickup ${item}`;
  const { state } = reduceGame(game, { type: 'line', text: pickUp });
  if (catchAllFor(game, pickUp) || hasEnded(state) || !namesOf(state.inventory).includes(item))
    return meaning;
  const next = isIdleUse ? undefined : onlyLineOf(meaningOf(state, text, referents));
  const isUseful = isIdleUse || (next !== undefined && ruleFor(state, next));
  return isUseful ? { kind: 'implied', line: pickUp } : meaning;
}

export function interpret(game: Game, text: string, referents: Referents): Meaning {
  const exact = exactMeaning(game, text, referents);
  // A player who only wonders about a step is asked first, if it cannot be taken back.
  const wondered = exact && /^(what if|should (i|we))\b/i.test(text) && onlyLineOf(exact);
  if (exact?.kind === 'choice' && wondered && isIrreversible(game, wondered))
    return { ...exact, isGuess: true };
  const inexact = exact
    ? undefined
    : (correctedMeaning(game, text, referents) ?? guessedMeaning(game, text, referents));
  return (
    inexact ??
    withImpliedStep(game, text, referents, exact ?? fallbackMeaning(game, text, referents.it))
  );
}
