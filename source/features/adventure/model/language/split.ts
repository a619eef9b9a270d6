import type { Game } from '../game';
import { parseLine } from '../play/commands';
import { loosely, namesFitting, withoutArticle } from './names';

/** What is left of a line. After `take X and`, the verb carries over to the next name. */
export type Unread = {
  readonly text: string;
  readonly verb?: string | undefined;
  readonly isRest?: true;
};

const separators = / ?[.;,] ?(?:(?:and|then) )*| (?:(?:and|then) )+/gi;

/** How many separators one name is looked for across, short of the whole line. */
const reach = 8;

/** Whether a text with separators in it is one command all the same: they belong to a name. */
function isOneCommand(game: Game, text: string): boolean {
  const parsed = parseLine(text);
  if (!parsed?.command.object || parsed.object === '') return false;
  const { near } = parsed.command.object;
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

/** Takes the first command off a line such as `n. take key and lamp then w`. */
export function firstCommand(game: Game, unread: Unread): { text: string; rest: Unread } {
  const { isRest = false } = unread;
  const text = isRest ? unread.text : unread.text.trim().replace(/\s+/g, ' ');
  const alone = cut(game, text, isRest);
  if (!unread.verb) return alone;
  const continued = cut(game, `${unread.verb} ${text}`, isRest);
  const { command, object } = parseLine(continued.text)!;
  const isName = namesFitting(object, command.object!.near!(game)).length > 0;
  return isName || !parseLine(alone.text) ? continued : alone;
}
