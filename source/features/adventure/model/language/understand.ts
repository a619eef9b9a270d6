import { type Message, say } from '@/core/state/reducer';
import { counted, fold, listOf, quote } from '@/core/text/text';
import { directionNamed } from '@/text-game/model/directions';
import { type Game, itemsIn, namesOf, placeOf } from '../game';
import { type GameCommand, type ParsedLine, parseLine } from '../play/commands';
import { howToMove } from '../play/walk';
import { bestPhrases, matchPhrases } from './match-phrases';
import { exactName, namesFitting, type Naming, namingOf, withoutArticle, wordsOf } from './names';
import {
  choicesAmong,
  choicesOf,
  type Meaning,
  meaningOfOtherVerb,
  meaningOfUse,
  type MeantCommand,
  plainly,
} from './other-verbs';
import { isPronoun, meantByPronoun } from './sentence';
import { exceptionsIn, firstCommand, type Unread } from './split';
import { isVagueWay } from './unknown';
import { prepositions } from './verbs';

/** What the command line remembers between lines. It is not saved, and undo does not change it. */
export type Talk = {
  /** The last thing named. */
  readonly it?: string | undefined;
  /** The items that were last taken or dropped together. */
  readonly them?: readonly string[] | undefined;
  /** The last command, for `again`. */
  readonly last?: string | undefined;
  readonly question?: Question | undefined;
};

type Question = { readonly choices: readonly MeantCommand[]; readonly rest: Unread };

/** One command in the plain form that the game's reducer takes, or what to say instead. */
export type Understood = { readonly talk: Talk; readonly rest: Unread } & (
  { readonly line: string } | { readonly reply: Message }
);

const nothing: Unread = { text: '' };
const mostChoices = 8;
const inspectCommand = parseLine('inspect')!.command;
const againCommand = parseLine('again')!.command;

export function describeQuestion({ choices }: Question): string {
  const [names, more] = [namesOf(choices), choices.length - mostChoices];
  const shown = more > 0 ? [...names.slice(0, mostChoices), counted(more, 'other')] : names;
  return `Which do you mean: ${listOf(shown, 'or')}?`;
}

function choose(talk: Talk, question: Question): Understood {
  const { choices, rest } = question;
  if (choices.length > 1) {
    const reply = say(describeQuestion(question), 'question');
    return { talk: { ...talk, question }, rest: nothing, reply };
  }
  const { line, it = talk.it } = choices[0]!;
  // After "take matches", "them" is the matches, and no longer what was taken together before.
  const them = it !== talk.it && it?.endsWith('s') ? undefined : talk.them;
  return { talk: { it, them, last: line }, rest, line };
}

/**
 * The choices that fit a line, taken as the answer to a question. A required command is never an
 * answer.
 */
function answerTo({ choices }: Question, text: string, naming: Naming): MeantCommand[] {
  if (/^([nsew]|mm|explore|inventory)$/.test(fold(text))) return [];
  const names = namesOf(choices);
  const exact = exactName(text, names);
  const isStrict = parseLine(text) !== undefined;
  const meant =
    exact === undefined
      ? namesFitting(text.replace(/ one\.?$/i, ''), [names], { ...naming, isStrict })
      : [exact];
  return choices.filter(({ name }) => meant.includes(name));
}

/** The names that the words after a command may mean. None leaves the game to refuse them. */
function meanings(
  game: Game,
  command: GameCommand,
  typed: string,
  it: string | undefined,
): string[] {
  const groups = command.object?.near?.(game);
  if (!groups || typed === '') return [];
  const exact = exactName(typed, ...groups);
  if (exact !== undefined) return [exact];
  if (command.object?.keywords?.includes(fold(typed))) return [];
  if (isPronoun(fold(typed))) return meantByPronoun(game, fold(typed), it);
  const fitting = namesFitting(typed, groups, namingOf(game.story));
  const shorter = typed
    .replace(command.object?.padding ?? /^$/, '')
    .replace(/^(my|your|his|her|their) /i, '');
  return fitting.length > 0 || shorter === typed ? fitting : meanings(game, command, shorter, it);
}

/** `drop them` and `take all except the hat` are one command for each item. */
function commandsForSeveral(
  game: Game,
  { command, object }: ParsedLine,
  { it, them = [] }: Talk,
): string[] | Message | undefined {
  const [verb] = command.names;
  const { near, keywords } = command.object ?? {};
  const isThem = /^(them( all)?|both)$/.test(fold(object)) && them.length > 1;
  const exceptions = keywords && exceptionsIn(object);
  if (!near || verb === 'go' || !(isThem || exceptions)) return undefined;
  if (exactName(object, ...near(game)) !== undefined) return undefined;
  if (!exceptions) return them.map((name) => `${verb} ${name}`);
  const kept = exceptions.map((words) => meanings(game, command, words, it));
  const unknown = exceptions.find((_, at) => kept[at]!.length === 0);
  if (unknown !== undefined) return say(`There is no ${quote(unknown)} here.`, 'bad');
  const all = namesOf(verb === 'drop' ? game.inventory : itemsIn(game));
  const lines = all.filter((name) => !kept.flat().includes(name)).map((name) => `${verb} ${name}`);
  if (lines.length === 0) return say('That leaves nothing.', 'bad');
  return verb === 'drop' || placeOf(game).explored ? lines : ['explore', ...lines];
}

/** What a line means, unless it can go to the game much as it is. */
function meaningOf(
  game: Game,
  text: string,
  parsed: ParsedLine | undefined,
  it: string | undefined,
): Meaning | undefined {
  const matches = matchPhrases(game, text, it);
  const phrases = bestPhrases(game, matches);
  if (phrases.length > 0) return choicesAmong(phrases);
  const asOtherVerb = (): Meaning | undefined =>
    meaningOfOtherVerb(
      game,
      text,
      it,
      matches.map(({ phrase }) => phrase),
    );
  if (!parsed) return asOtherVerb();

  const { command, object } = parsed;
  const [verb] = command.names;
  if ((verb === 'look' || verb === 'explore') && object !== '') {
    const seen = verb === 'look' ? meanings(game, inspectCommand, object, it) : [];
    if (seen.length > 0) return choicesOf('inspect', seen);
    if (/^(the |this )?room$/i.test(object)) return [plainly(verb)];
    return verb === 'explore' || prepositions.has(wordsOf(object)[0] ?? '')
      ? asOtherVerb()
      : undefined;
  }
  const names = meanings(game, command, object, it);
  if (names.length > 0) return choicesOf(verb, names);
  if (command.object?.near && isPronoun(fold(object)))
    return say(`Name the thing first: "${fold(object)}" is the last one named.`, 'bad');
  if (verb === 'go' && isVagueWay(object)) return say(howToMove, 'bad');
  if (verb === 'use') return meaningOfUse(game, object, it);
  return verb === 'go' && /\b(up|down)\b./i.test(object) ? asOtherVerb() : undefined;
}

/** Reads the first command of what was typed, however it was put. */
export function understand(game: Game, before: Talk, unread: Unread): Understood {
  const { question, ...talk } = before;
  const [queued, ...lines] = unread.lines ?? [];
  if (queued !== undefined) return { talk, rest: { ...unread, lines }, line: queued };
  const choices = question ? answerTo(question, unread.text, namingOf(game.story)) : [];
  if (question && choices.length > 0) return choose(talk, { ...question, choices });

  const { text: first, rest } = firstCommand(game, unread);
  const isAgain = againCommand.names.includes(fold(first));
  if (isAgain && talk.last === undefined) return { talk, rest, line: first };
  const worded = isAgain ? talk.last! : first;
  // A direction such as "north east" or "upstairs" is no name of a command.
  const text = parseLine(worded)?.object === '' ? worded : (directionNamed(worded) ?? worded);
  const parsed = parseLine(text);
  const heard = { ...talk, last: text };

  const several = parsed && commandsForSeveral(game, parsed, talk);
  if (Array.isArray(several)) return understand(game, heard, { ...rest, lines: several });
  const meaning = several ?? meaningOf(game, text, parsed, talk.it);
  if (meaning && 'text' in meaning)
    return { talk: meaning.kind === 'bad' ? talk : heard, rest, reply: meaning };
  if (meaning?.length) return choose(talk, { choices: meaning, rest });
  if (!parsed) return { talk, rest, line: text };

  const { command, name, object } = parsed;
  const bare = object.replace(command.object?.padding ?? /^$/, '');
  const isKeyword = command.object?.keywords?.includes(fold(withoutArticle(bare)));
  const line = `${name} ${isKeyword ? withoutArticle(bare) : bare}`.trim();
  return { talk: command === againCommand ? talk : { ...talk, last: line }, rest, line };
}
