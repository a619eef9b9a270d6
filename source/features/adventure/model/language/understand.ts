// The parser's entry point. It turns what a player types ("take the lamp") into the exact command
// that the game's reducer expects ("pickup Brass Lamp"), or into a reply or a question.
import { type Message, say } from '@/core/state/reducer';
import { pluralise, fold, listOf, quote } from '@/core/text/text';
import { directionNamed } from '@/text-game/model/directions';
import { type Game, itemsIn, namesOf, placeOf } from '../game';
import { type GameCommand, type ParsedLine, parseLine } from '../play/commands';
import { howToMove } from '../play/walk';
import { bestPhrases, matchPhrases } from './match-phrases';
import {
  exactName,
  namesMatching,
  type MatchOptions,
  matchOptionsOf,
  withoutArticle,
  wordsOf,
} from './names';
import {
  candidatesForPhrases,
  candidatesForNames,
  type Meaning,
  meaningOfOtherVerb,
  meaningOfUse,
  type Candidate,
  asCandidate,
} from './other-verbs';
import { isPronoun, resolvePronoun } from './sentence';
import { exceptionsIn, firstCommand, type PendingInput } from './split';
import { isVagueDirection } from './unknown';
import { prepositions } from './verbs';

/** What the parser remembers between lines. It is not saved, and undo does not change it. */
export type ParserMemory = {
  /** The last thing named. */
  readonly it?: string | undefined;
  /** The items that were last taken or dropped together. */
  readonly them?: readonly string[] | undefined;
  /** The last command, for `again`. */
  readonly last?: string | undefined;
  readonly question?: Question | undefined;
};

/** An open "Which do you mean?" question, with the rest of the line that raised it. */
type Question = { readonly choices: readonly Candidate[]; readonly rest: PendingInput };

/** One command for the game's reducer, or a reply to show instead, and the rest of the line. */
type Understood = { readonly memory: ParserMemory; readonly rest: PendingInput } & (
  { readonly line: string } | { readonly reply: Message }
);

const nothing: PendingInput = { text: '' };
const maxChoices = 8;
const inspectCommand = parseLine('inspect')!.command;
const againCommand = parseLine('again')!.command;

export function describeQuestion({ choices }: Question): string {
  const [names, more] = [namesOf(choices), choices.length - maxChoices];
  const shown = more > 0 ? [...names.slice(0, maxChoices), pluralise(more, 'other')] : names;
  return `Which do you mean: ${listOf(shown, 'or')}?`;
}

/** Takes the only choice, or asks the player if there are several. */
function choose(memory: ParserMemory, question: Question): Understood {
  const { choices, rest } = question;
  if (choices.length > 1) {
    const reply = say(describeQuestion(question), 'question');
    return { memory: { ...memory, question }, rest: nothing, reply };
  }
  const { line, it = memory.it } = choices[0]!;
  // After "take matches", "them" means the matches, and not the items last taken together.
  const them = it !== memory.it && it?.endsWith('s') ? undefined : memory.them;
  return { memory: { it, them, last: line }, rest, line };
}

/** The choices that a line selects. A basic command, such as "n", is never an answer. */
function answerTo({ choices }: Question, text: string, options: MatchOptions): Candidate[] {
  if (/^([nsew]|mm|explore|inventory)$/.test(fold(text))) return [];
  const names = namesOf(choices);
  const exact = exactName(text, names);
  const isStrict = parseLine(text) !== undefined;
  const meant =
    exact === undefined
      ? namesMatching(text.replace(/ one\.?$/i, ''), [names], { ...options, isStrict })
      : [exact];
  return choices.filter(({ name }) => meant.includes(name));
}

/** The names that a command's object may mean. If there are none, the game gives the error. */
function matchObject(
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
  if (isPronoun(fold(typed))) return resolvePronoun(game, fold(typed), it);
  const fitting = namesMatching(typed, groups, matchOptionsOf(game.story));
  const shorter = typed
    .replace(command.object?.padding ?? /^$/, '')
    .replace(/^(my|your|his|her|their) /i, '');
  return fitting.length > 0 || shorter === typed
    ? fitting
    : matchObject(game, command, shorter, it);
}

/** Expands `drop them` or `take all except the hat` into one command for each item. */
function commandsForSeveral(
  game: Game,
  { command, object }: ParsedLine,
  { it, them = [] }: ParserMemory,
): string[] | Message | undefined {
  const [verb] = command.names;
  const { near, keywords } = command.object ?? {};
  const isThem = /^(them( all)?|both)$/.test(fold(object)) && them.length > 1;
  const exceptions = keywords && exceptionsIn(object);
  if (!near || verb === 'go' || !(isThem || exceptions)) return undefined;
  if (exactName(object, ...near(game)) !== undefined) return undefined;
  if (!exceptions) return them.map((name) => `${verb} ${name}`);
  const kept = exceptions.map((words) => matchObject(game, command, words, it));
  const unknown = exceptions.find((_, at) => kept[at]!.length === 0);
  if (unknown !== undefined) return say(`There is no ${quote(unknown)} here.`, 'bad');
  const all = namesOf(verb === 'drop' ? game.inventory : itemsIn(game));
  const lines = all.filter((name) => !kept.flat().includes(name)).map((name) => `${verb} ${name}`);
  if (lines.length === 0) return say('That leaves nothing.', 'bad');
  return verb === 'drop' || placeOf(game).explored ? lines : ['explore', ...lines];
}

/** Works out what one command means. Undefined means that the game gets it as it was typed. */
function meaningOf(
  game: Game,
  text: string,
  parsed: ParsedLine | undefined,
  it: string | undefined,
): Meaning | undefined {
  const matches = matchPhrases(game, text, it);
  const phrases = bestPhrases(game, matches);
  if (phrases.length > 0) return candidatesForPhrases(phrases);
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
    const seen = verb === 'look' ? matchObject(game, inspectCommand, object, it) : [];
    if (seen.length > 0) return candidatesForNames('inspect', seen);
    if (/^(the |this )?room$/i.test(object)) return [asCandidate(verb)];
    return verb === 'explore' || prepositions.has(wordsOf(object)[0] ?? '')
      ? asOtherVerb()
      : undefined;
  }
  const names = matchObject(game, command, object, it);
  if (names.length > 0) return candidatesForNames(verb, names);
  if (command.object?.near && isPronoun(fold(object)))
    return say(`Name the thing first: "${fold(object)}" is the last one named.`, 'bad');
  if (verb === 'go' && isVagueDirection(object)) return say(howToMove, 'bad');
  if (verb === 'use') return meaningOfUse(game, object, it);
  return verb === 'go' && /\b(up|down)\b./i.test(object) ? asOtherVerb() : undefined;
}

/** Understands the first command in `input`, and returns the rest for the next call. */
export function understand(game: Game, before: ParserMemory, input: PendingInput): Understood {
  const { question, ...memory } = before;
  const [queued, ...lines] = input.lines ?? [];
  if (queued !== undefined) return { memory, rest: { ...input, lines }, line: queued };
  const choices = question ? answerTo(question, input.text, matchOptionsOf(game.story)) : [];
  if (question && choices.length > 0) return choose(memory, { ...question, choices });

  const { text: first, rest } = firstCommand(game, input);
  const isAgain = againCommand.names.includes(fold(first));
  if (isAgain && memory.last === undefined) return { memory, rest, line: first };
  const worded = isAgain ? memory.last! : first;
  // Directions such as "north east" and "upstairs" are not command names, so translate them.
  const text = parseLine(worded)?.object === '' ? worded : (directionNamed(worded) ?? worded);
  const parsed = parseLine(text);
  const remembered = { ...memory, last: text };

  const several = parsed && commandsForSeveral(game, parsed, memory);
  if (Array.isArray(several)) return understand(game, remembered, { ...rest, lines: several });
  const meaning = several ?? meaningOf(game, text, parsed, memory.it);
  if (meaning && 'text' in meaning)
    return { memory: meaning.kind === 'bad' ? memory : remembered, rest, reply: meaning };
  if (meaning?.length) return choose(memory, { choices: meaning, rest });
  if (!parsed) return { memory, rest, line: text };

  const { command, name, object } = parsed;
  const bare = object.replace(command.object?.padding ?? /^$/, '');
  const isKeyword = command.object?.keywords?.includes(fold(withoutArticle(bare)));
  const line = `${name} ${isKeyword ? withoutArticle(bare) : bare}`.trim();
  return { memory: command === againCommand ? memory : { ...memory, last: line }, rest, line };
}
