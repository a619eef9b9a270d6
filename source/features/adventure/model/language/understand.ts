// The parser's entry point. It turns what a player types ("take the lamp") into the exact command
// that the game's reducer expects ("pickup Brass Lamp"), or into a reply or a question. This file
// handles what depends on earlier lines, and interpret.ts handles one command on its own.
import { type Message, say } from '@/core/state/reducer';
import { pluralise, fold, listOf, quote } from '@/core/text/text';
import { namesOf, type Game } from '../game';
import { parseLine } from '../play/commands';
import { nearbyNames } from '../sight';
import { interpret } from './interpret';
import { choiceOf, refusal, reply, type Candidate, type Meaning } from './meaning';
import { exactName, namesMatching } from './names';
import { startsWithVerb, type Referents } from './sentence';
import { findUnknownWords } from './spelling';
import { firstCommand, type PendingInput } from './split';
import { simplify, withoutFiller } from './wording';

/** What the parser remembers between lines. It is not saved, and undo does not change it. */
export type ParserMemory = Referents & {
  /** The last command, for `again`. */
  readonly last?: string | undefined;
  /** The last command as it was typed, for `oops`. */
  readonly typed?: string | undefined;
  readonly question?: Question | undefined;
  /** The last command, if it lacked an object. The next line may supply one. */
  readonly unfinished?: string | undefined;
};

/** An open question, with the rest of the line that raised it. With one choice it is yes or no. */
type Question = { readonly choices: readonly Candidate[]; readonly rest: PendingInput };

/** Messages to show, then perhaps one command for the game's reducer, and the rest of the line. */
type Understood = {
  readonly memory: ParserMemory;
  readonly messages: readonly Message[];
  readonly line?: string;
  readonly rest: PendingInput;
};

const nothing: PendingInput = { text: '' };
const maxChoices = 8;
const ordinals = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

export function describeQuestion({ choices }: Question): string {
  if (choices.length === 1) return `Did you mean ${quote(choices[0]!.line)}? Type yes or no.`;
  const shown = choices.slice(0, maxChoices).map(({ name }, at) => `(${at + 1}) ${name}`);
  const more = choices.length > maxChoices ? [pluralise(choices.length - maxChoices, 'other')] : [];
  return `Which do you mean: ${listOf([...shown, ...more], 'or')}?`;
}

/** The commands that the assignment requires always work, even if an item is called "N Key". */
const isRequiredCommand = (text: string): boolean =>
  /^([nsew]|mm|explore|inventory)$/.test(fold(text));

/** What a line means as an answer to a question. Undefined means that it is a new command. */
function answerTo(game: Game, { choices }: Question, line: string): Meaning | undefined {
  const text = fold(withoutFiller(line) || line).replace(/^(the|number) | one$/g, '');
  if (/^(no|nope|neither|none|cancel|never ?mind)$/.test(text)) return reply('You do nothing.');
  if (choices.length === 1) {
    if (text === 'n') return reply('You do nothing.');
    return /^(y|yes|yeah|yep|ok|okay|sure)$/.test(text) ? choiceOf(choices) : undefined;
  }
  if (isRequiredCommand(text)) return undefined;
  if (/^(both|all)( of them)?$/.test(text))
    return { kind: 'several', lines: choices.map((choice) => choice.line) };
  const position = /^\d$/.test(text) ? Number(text) - 1 : ordinals.indexOf(text);
  const numbered = choices.slice(0, maxChoices)[position];
  if (numbered) return choiceOf([numbered]);
  const names = namesOf(choices);
  const exact = exactName(line, names);
  const options = { story: game.story, isStrict: parseLine(line) !== undefined };
  const meant = new Set(exact === undefined ? namesMatching(text, [names], options) : [exact]);
  // A number that is not in the list repeats the question.
  if (meant.size === 0 && /^\d+$/.test(text)) return choiceOf(choices);
  return choiceOf(choices.filter(({ name }) => meant.has(name)));
}

/** Whether a line supplies the object that the last command lacked, and is not a new command. */
function isObject(game: Game, text: string): boolean {
  const simple = simplify(text);
  const isName = namesMatching(text, [nearbyNames(game)], { isStrict: true }).length > 0;
  const isCommand = startsWithVerb(game, simple) || /^(exits|find|oops)\b/i.test(simple);
  return !isRequiredCommand(text) && (isName || !isCommand);
}

const howToCorrect =
  'To correct a mistyped word, type oops and the right word. To take back a move, type undo.';

/** The last command with its first unknown word replaced, as `oops WORD` asks. */
function withCorrection(game: Game, typed: string, word: string): string | undefined {
  const { words, unknown } = findUnknownWords(game, withoutFiller(typed));
  return unknown.length === 0 || word === '' ? undefined : words.with(unknown[0]!, word).join(' ');
}

/** Acts on the meaning of `text`, and updates what the parser remembers. */
function actOn(
  before: ParserMemory,
  text: string,
  meaning: Meaning,
  rest: PendingInput,
): Understood {
  const memory = { ...before, unfinished: meaning.unfinished };
  const messages = meaning.note ? [meaning.note] : [];
  switch (meaning.kind) {
    case 'reply': {
      const last = meaning.message.kind === 'bad' ? memory.last : text;
      return { memory: { ...memory, last }, messages: [...messages, meaning.message], rest };
    }
    case 'implied':
      return { memory, messages: [], line: meaning.line, rest: { ...rest, retry: text } };
    case 'several': {
      const [line, ...lines] = meaning.lines;
      return { memory: { ...memory, last: text }, messages, line, rest: { ...rest, lines } };
    }
    case 'choice': {
      const question = { choices: meaning.choices, rest };
      if (meaning.choices.length > 1 || meaning.isGuess) {
        const asked = say(describeQuestion(question), 'question');
        return { memory: { ...memory, question }, messages: [...messages, asked], rest: nothing };
      }
      const { line, it = memory.it } = meaning.choices[0]!;
      // After "take matches", "them" means the matches, and not the items last taken together.
      const them = it !== memory.it && it?.endsWith('s') ? undefined : memory.them;
      const last = isAgain(line) ? memory.last : line;
      return { memory: { ...memory, it, them, last }, messages, line, rest };
    }
  }
}

const isAgain = (text: string): boolean => /^(again|g)$/i.test(text);

/** Understands the first command in `input`, and returns the rest for the next call. */
export function understand(game: Game, before: ParserMemory, input: PendingInput): Understood {
  const { question, unfinished, ...memory } = before;
  const context = { ...game, it: memory.it, them: memory.them };
  const [queued, ...lines] = input.lines ?? [];
  if (queued !== undefined)
    return { memory, messages: [], line: queued, rest: { ...input, lines } };
  const { retry, ...afterRetry } = input;
  if (retry !== undefined) return actOn(memory, retry, interpret(context, retry), afterRetry);
  const answer = question && answerTo(game, question, input.text);
  if (answer) {
    // `again` must repeat a command, and never an answer such as "both".
    const command = answer.kind === 'several' ? answer.lines.at(-1)! : (memory.last ?? '');
    return actOn(memory, command, answer, answer.kind === 'reply' ? nothing : question.rest);
  }

  const isFollowUp = unfinished !== undefined && isObject(game, input.text);
  const whole = isFollowUp ? { text: `${unfinished} ${input.text}` } : input;
  const { text: first, rest } = firstCommand(game, whole);
  const oops = /^oops\b[ !]*(.*)$/i.exec(first);
  const repeated = isAgain(simplify(first)) ? memory.last : undefined;
  const text = oops ? withCorrection(game, memory.typed ?? '', oops[1]!) : (repeated ?? first);
  if (text === undefined) return actOn(memory, first, refusal(howToCorrect), rest);
  return actOn({ ...memory, typed: text }, text, interpret(context, text), rest);
}
