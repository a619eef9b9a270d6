import { type Game, namesOf } from '../game';
import { parseLine } from '../play/commands';
import { sceneryHere } from '../sight';
import type { Phrase } from '../story/story';
import { matchPhrases } from './match-phrases';
import { normalise, namesMatching, withoutArticle, wordsOf } from './names';
import { isPronoun, isVerb, startsWithVerb } from './sentence';
import { simplify, withoutFiller } from './wording';

/** The part of a line that has not been played yet. */
export type PendingInput = {
  readonly text: string;
  /** The verb that carries over, as "take" does to "lamp" in "take key and lamp". */
  readonly verb?: string | undefined;
  /** A command has already been taken off the front, so the spacing is already normalised. */
  readonly isRest?: true;
  /** Commands to play before `text`, such as the remaining ones of `drop them`. */
  readonly lines?: readonly string[];
  /** A command that needed another step first, such as a pickup. It is retried before `text`. */
  readonly retry?: string | undefined;
};

/** The first command of a line, and what follows it. */
type Split = { readonly text: string; readonly rest: PendingInput };

// The full stop of a title, as in "Mrs. Pell", does not end a command.
const separators =
  / ?(?:[;,]|(?<= )&(?= )|(?<!\b(?:mrs?|ms|dr))\.) ?(?:(?:and|then) )*| (?:(?:and|then) )+/gi;

/** Only this many separators are tried as part of a name, so that a long line stays fast. */
const maxSeparatorsInName = 8;

/** Returns the names after "except" in an object such as "all except the hat and the key". */
export const exceptionsIn = (object: string): string[] | undefined =>
  /^(?:all|everything),? (?:except(?: for)?|but) (.+)$/i
    .exec(object)?.[1]!
    .split(/,? and |, ?/i, maxSeparatorsInName + 1);

/** Whether the separators in a text belong to a name, as in "take St. Elmo and Co". */
function isOneCommand(game: Game, text: string): boolean {
  const parsed = parseLine(text) ?? parseLine(simplify(text));
  const hasSeparator = ({ command }: Phrase): boolean => /[.;,&]| and | then /i.test(command);
  if (matchPhrases(game, text).some(({ phrase }) => hasSeparator(phrase))) return true;
  if (!parsed?.command.object || parsed.object === '') return false;
  const { near } = parsed.command.object;
  const isNamed = (words: string): boolean =>
    namesMatching(words, near?.(game) ?? [], { story: game.story }).length > 0;
  if (exceptionsIn(parsed.object)?.every((words) => !/[.;]$/.test(words) && isNamed(words)))
    return true;
  const isName = (fits: (name: string) => boolean): boolean =>
    near?.(game).some((names) => names.some((name) => fits(normalise(name)))) ?? false;
  // Only a whole name may start with a separator, as "And Gate" does.
  if (/^([.;,]|then |and )/i.test(parsed.object)) {
    const whole = normalise(parsed.object);
    return isName((name) => name === whole);
  }
  const typed = normalise(withoutArticle(parsed.object));
  return !near || isName((name) => name.includes(typed));
}

/** Splits off the first command. It ends at the first separator that is not part of a name. */
function splitFirst(game: Game, text: string, isRest: boolean): Split {
  const gaps: RegExpExecArray[] = [];
  for (const gap of text.matchAll(separators)) if (gaps.push(gap) === maxSeparatorsInName) break;
  const mayBeOne = !isRest || gaps.length < maxSeparatorsInName;
  if (!gaps[0]?.index || (mayBeOne && isOneCommand(game, text)))
    return { text, rest: { text: '' } };
  const gap =
    gaps.slice(1).findLast(({ index }) => isOneCommand(game, text.slice(0, index))) ?? gaps[0];
  const first = text.slice(0, gap.index);
  const parsed = /[.;]|then/i.test(gap[0]) ? undefined : parseLine(simplify(first));
  const verb = parsed?.command.object?.near && parsed.name;
  const rest = text.slice(gap.index + gap[0].length);
  return { text: first, rest: { text: isOnlyFiller(rest) ? '' : rest, verb, isRest: true } };
}

function hasOwnVerb(game: Game, text: string): boolean {
  const simple = simplify(text);
  // A pronoun implies a verb, even an unknown one, as in "take candle and light it".
  return startsWithVerb(game, simple) || wordsOf(simple.slice(0, 200)).slice(1).some(isPronoun);
}

/** Rewrites the commas and "and"s that do not separate commands, as in "gran, hello". */
function withoutFalseSeparators(game: Game, line: string): string {
  const text = line
    .replace(/^((?:.{0,30} )?)(?:go(?: ahead)?|try) and /i, '$1')
    .replace(/^(hello|hi|hey), /i, '$1 ');
  const [, start, rest = ''] = /^([^,;]{1,60}), ?(.+)$/.exec(text) ?? [];
  if (start === undefined || parseLine(start)) return text;
  if (withoutFiller(start) === '') return rest;
  const options = { story: game.story, isStrict: true };
  const [listener] = namesMatching(start, [namesOf(sceneryHere(game))], options);
  if (listener === undefined || isVerb(game, normalise(start))) return text;
  return `talk to ${start}${/ about [^,.;]+/i.exec(rest)?.[0] ?? ''}`;
}

/** Whether the rest of a line, such as the "please" of "take key, please", holds no command. */
const isOnlyFiller = (text: string): boolean =>
  !parseLine(text) && /^(thanks|thank you)?$/i.test(withoutFiller(text));

/** Takes the first command off a line such as `n. take key and lamp then w`. */
export function firstCommand(game: Game, input: PendingInput): Split {
  const { isRest = false } = input;
  const text = isRest
    ? input.text
    : withoutFalseSeparators(game, input.text.trim().replace(/\s+/g, ' '));
  const alone = splitFirst(game, text, isRest);
  if (!input.verb) return alone;
  const continued = splitFirst(game, `${input.verb} ${text}`, isRest);
  const { command, object } = parseLine(continued.text)!;
  const options = { story: game.story, isStrict: true };
  const isName = namesMatching(object, command.object!.near!(game), options).length > 0;
  return isName || !hasOwnVerb(game, alone.text) ? continued : alone;
}
