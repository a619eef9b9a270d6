import { type Message, say } from '@/core/state/reducer';
import { counted, fold, listOf } from '@/core/text/text';
import { type Game, runningPuzzle } from '../game';
import { type GameCommand, gameCommands, parseLine } from '../play/commands';
import { exactName, namesFitting, withoutArticle } from './names';
import { firstCommand, type Unread } from './split';

/** What the command line remembers between lines. It is not saved, and undo does not change it. */
export type Talk = {
  /** The last thing named. */
  readonly it?: string | undefined;
  /** The last command, for `again`. */
  readonly last?: string | undefined;
  readonly question?: Question | undefined;
};

type Question = {
  readonly verb: string;
  readonly choices: readonly string[];
  readonly rest: Unread;
};

/** One command in the plain form that the game's reducer takes, or what to say instead. */
export type Understood = { readonly talk: Talk; readonly rest: Unread } & (
  { readonly line: string } | { readonly reply: Message }
);

const nothing: Unread = { text: '' };
const mostChoices = 8;

export function describeQuestion({ choices }: Question): string {
  const more = choices.length - mostChoices;
  const shown = more > 0 ? [...choices.slice(0, mostChoices), counted(more, 'other')] : choices;
  return `Which do you mean: ${listOf(shown, 'or')}?`;
}

function choose(talk: Talk, question: Question): Understood {
  const { verb, choices, rest } = question;
  if (choices.length > 1) {
    const reply = say(describeQuestion(question), 'question');
    return { talk: { ...talk, question }, rest: nothing, reply };
  }
  const line = `${verb} ${choices[0]}`;
  return { talk: { it: verb === 'go' ? talk.it : choices[0], last: line }, rest, line };
}

/**
 * The choices that fit a line, taken as the answer to a question. A required command is never an
 * answer.
 */
function answerTo({ choices }: Question, text: string): string[] {
  const exact = exactName(text, choices);
  if (/^([nsew]|mm|explore|inventory)$/.test(fold(text))) return [];
  return exact === undefined ? namesFitting(text.replace(/ one\.?$/i, ''), [choices]) : [exact];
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
  const exact = exactName(typed, groups.flat());
  if (exact !== undefined) return [exact];
  if (command.object?.keywords?.includes(fold(typed))) return [];
  if (fold(typed) === 'it' && it !== undefined) return [it];
  const fitting = namesFitting(typed, groups);
  const shorter = typed.replace(command.object?.padding ?? /^$/, '');
  return fitting.length > 0 || shorter === typed ? fitting : meanings(game, command, shorter, it);
}

/** Reads the first command of what was typed, however it was put. */
export function understand(game: Game, before: Talk, unread: Unread): Understood {
  const { question, ...talk } = before;
  const choices = question ? answerTo(question, unread.text) : [];
  if (question && choices.length > 0) return choose(talk, { ...question, choices });

  const { text, rest } = firstCommand(game, unread);
  const parsed = parseLine(text);
  if (!parsed) return { talk, rest, line: text };
  const { command, object } = parsed;
  const [verb] = command.names;
  if (verb === 'again' && object === '' && talk.last) return { talk, rest, line: talk.last };

  const names = meanings(game, command, object, talk.it);
  if (names.length > 0) return choose(talk, { verb, choices: names, rest });
  if (command.object?.near && fold(object) === 'it') {
    return { talk, rest, reply: say('Name the thing first: "it" is the last one named.', 'bad') };
  }
  const bare = object.replace(command.object?.padding ?? /^$/, '');
  const isKeyword = command.object?.keywords?.includes(fold(withoutArticle(bare)));
  const line = `${parsed.name} ${isKeyword ? withoutArticle(bare) : bare}`.trim();
  return { talk: verb === 'again' ? talk : { ...talk, last: line }, rest, line };
}

/** The whole lines that a half-typed one could become, from what the player has seen. */
export function completions(game: Game, line: string): string[] {
  if (runningPuzzle(game)) return [];
  const parsed = parseLine(line);
  const object = parsed?.command.object?.known;
  if (parsed && object && (parsed.object !== '' || line.endsWith(' '))) {
    const typed = fold(parsed.object);
    const known = [...new Set(object(game))];
    const starting = known.filter((name) => fold(name).startsWith(typed));
    const matches =
      starting.length > 0 ? starting : known.filter((name) => fold(name).includes(` ${typed}`));
    return matches.map((name) => `${parsed.name} ${name}`);
  }
  return gameCommands.flatMap(({ names, object: takes }) => {
    const name = names.find(
      (candidate) => /^\w{2,}$/.test(candidate) && candidate.startsWith(fold(line)),
    );
    return name === undefined ? [] : name + (takes?.near ? ' ' : '');
  });
}
