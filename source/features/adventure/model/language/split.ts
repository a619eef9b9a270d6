import type { Game } from '../game';
import { parseLine } from '../play/commands';
import { matchPhrases, type PhraseMatch } from './match-phrases';
import { loosely, namesFitting, namingOf, withoutArticle, wordsOf } from './names';
import { isPronoun, verbOf } from './sentence';
import { stockVerbNamed } from './verbs';

/** What is left of a line. After `take X and`, the verb carries over to the next name. */
export type Unread = {
  readonly text: string;
  readonly verb?: string | undefined;
  readonly isRest?: true;
  /** Whole commands that come before the text, such as the rest of `drop them`. */
  readonly lines?: readonly string[];
};

const separators = / ?[.;,] ?(?:(?:and|then) )*| (?:(?:and|then) )+/gi;

/** How many separators one name is looked for across, short of the whole line. */
const reach = 8;

/** In "all except the hat and the key", the names after "except". */
export const exceptionsIn = (object: string): string[] | undefined =>
  /^(?:all|everything),? (?:except(?: for)?|but) (.+)$/i
    .exec(object)?.[1]!
    .split(/,? and |, ?/i, reach + 1);

/** Whether a text with separators in it is one command all the same: they belong to a name. */
function isOneCommand(game: Game, text: string): boolean {
  const parsed = parseLine(text);
  const isPhrase = ({ phrase }: PhraseMatch): boolean => /[.;,]| and | then /i.test(phrase.command);
  if (matchPhrases(game, text, undefined).some(isPhrase)) return true;
  if (!parsed?.command.object || parsed.object === '') return false;
  const { near } = parsed.command.object;
  const isNamed = (words: string): boolean =>
    namesFitting(words, near?.(game) ?? [], namingOf(game.story)).length > 0;
  if (exceptionsIn(parsed.object)?.every((words) => !/[.;]$/.test(words) && isNamed(words)))
    return true;
  const isName = (fits: (name: string) => boolean): boolean =>
    near?.(game).some((names) => names.some((name) => fits(loosely(name)))) ?? false;
  // Only a whole name may start with a separator, as "And Gate" does.
  if (/^([.;,]|then |and )/i.test(parsed.object)) {
    const whole = loosely(parsed.object);
    return isName((name) => name === whole);
  }
  const typed = loosely(withoutArticle(parsed.object));
  return !near || isName((name) => name.includes(typed));
}

function cut(game: Game, text: string, isRest: boolean): { text: string; rest: Unread } {
  const gaps: RegExpExecArray[] = [];
  for (const gap of text.matchAll(separators)) if (gaps.push(gap) === reach) break;
  if (!gaps[0]?.index || ((!isRest || gaps.length < reach) && isOneCommand(game, text)))
    return { text, rest: { text: '' } };
  const gap =
    gaps.slice(1).findLast(({ index }) => isOneCommand(game, text.slice(0, index))) ?? gaps[0];
  const first = text.slice(0, gap.index);
  const parsed = /[.;]|then/i.test(gap[0]) ? undefined : parseLine(first);
  const verb = parsed?.command.object?.near && parsed.name;
  return { text: first, rest: { text: text.slice(gap.index + gap[0].length), verb, isRest: true } };
}

function startsWithVerb({ story }: Game, text: string): boolean {
  const [word = '', ...rest] = wordsOf(text.slice(0, 200));
  const isStoryVerb = story.rules.some(({ phrases }) =>
    phrases.some((phrase) => verbOf(phrase) === word),
  );
  // "take candle and light it" goes on with a verb, whichever it is.
  return Boolean(parseLine(text) ?? stockVerbNamed(word)) || isStoryVerb || rest.some(isPronoun);
}

/** Takes the first command off a line such as `n. take key and lamp then w`. */
export function firstCommand(game: Game, unread: Unread): { text: string; rest: Unread } {
  const { isRest = false } = unread;
  const text = isRest ? unread.text : unread.text.trim().replace(/\s+/g, ' ');
  const alone = cut(game, text, isRest);
  if (!unread.verb) return alone;
  const continued = cut(game, `${unread.verb} ${text}`, isRest);
  const { command, object } = parseLine(continued.text)!;
  const naming = { ...namingOf(game.story), isStrict: true };
  const isName = namesFitting(object, command.object!.near!(game), naming).length > 0;
  return isName || !startsWithVerb(game, alone.text) ? continued : alone;
}
