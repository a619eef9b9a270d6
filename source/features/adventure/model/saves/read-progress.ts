// Reads the sections of a save that record what has happened: [plot], [recap] and [script].
import { groupBy } from '@/core/group-by';
import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, wholeLine } from '@/core/reading/source';
import { parseSeed } from '@/core/state/random';
import { type Message, say } from '@/core/state/reducer';
import { emptyScript, extendScript } from '@/text-game/model/script';
import { recordsIn } from '../files/records';
import type { Game } from '../game';
import { asUse, flagsOf, type Plot, type Story } from '../story/story';
import { extendRecap, maxRecapMessages } from './recap';

/**
 * A save before version 3 says which items were used, but not which `use` records ran. If an item
 * has only one such record, it must have been that one.
 */
function usesImplied({ rules }: Story, used: readonly string[]): number[] {
  const byItem = groupBy(rules.keys(), (index) => asUse(rules[index]!)?.item);
  return used.flatMap((item) => (byItem.get(item)?.length === 1 ? byItem.get(item)! : []));
}

const events = ['used', 'revealed', 'flag', 'use', 'lock', 'hint', 'end'] as const;

/** Reads the events that have happened. Each must refer to something that is in the story. */
export function readPlot(
  lines: Iterable<SourceLine>,
  story: Story,
  log: ProblemLog,
  version: number,
): Plot {
  const uses = story.rules.map(asUse);
  const subjects = new Map<string, Set<string>>(events.map((event) => [event, new Set()]));
  const validNames = {
    used: new Set(uses.map((use) => use?.item)),
    revealed: new Set(story.hidden.map(({ item }) => item)),
    flag: flagsOf(story),
  };
  const lists = { use: uses, lock: story.locks, hint: story.hints, end: story.endings };
  for (const fields of recordsIn(lines, 'event~subject', log)) {
    const event = fields.keyword(events, 'an event');
    if (event === 'used' || event === 'revealed' || event === 'flag') {
      const name = fields.text(event === 'flag' ? 'the flag' : 'the item');
      if (!validNames[event].has(name.text))
        fields.refuse(name, `${event === 'flag' ? 'a flag' : 'an item'} of the story`);
      subjects.get(event)!.add(name.text);
    } else {
      const number = fields.integer('its number');
      if (!lists[event][number.value - 1]) fields.refuse(number, 'a record of the story');
      subjects.get(event)!.add(String(number.value));
    }
  }
  const names = (event: string): string[] => [...subjects.get(event)!];
  const indexes = (event: string): number[] => names(event).map((number) => Number(number) - 1);
  return {
    used: names('used'),
    revealed: names('revealed'),
    flags: names('flag'),
    usesDone: version > 2 ? indexes('use') : usesImplied(story, names('used')),
    locksMet: indexes('lock'),
    hintsGiven: indexes('hint'),
    ending: indexes('end')[0],
  };
}

/** Splits a line at its first ~ only, because typed lines and messages may contain more. */
function kindAndText({ text }: SourceLine): [string, string] {
  const at = text.indexOf('~');
  return [text.slice(0, at).trim().toLowerCase(), text.slice(at + 1).trim()];
}

const recapKinds = ['text', 'title', 'note', 'good', 'warning', 'bad', 'question', 'echo'] as const;

export function readRecap(lines: Iterable<SourceLine>, log: ProblemLog): Message[] | undefined {
  const recap: Message[] = [];
  for (const line of lines) {
    const [word, text] = kindAndText(line);
    const kind = recapKinds.find((known) => known === word);
    if (!kind) log.error(wholeLine(line), 'expected a kind of message, such as text~TEXT');
    else if (recap.length < maxRecapMessages) recap.push(say(text, kind));
  }
  return recap.length > 0 ? extendRecap([], recap) : undefined;
}

export function readScript(
  lines: Iterable<SourceLine>,
  log: ProblemLog,
): Pick<Game, 'seed' | 'script'> {
  let { seed, script }: Partial<Game> = {};
  for (const line of lines) {
    const [kind, text] = kindAndText(line);
    if (kind === 'seed') seed = parseSeed(text);
    else if (kind === 'start') script = emptyScript;
    else script = kind === '>' ? extendScript(script, [text]) : undefined;
    if ((kind === 'seed' ? seed : script) === undefined) {
      log.error(wholeLine(line), 'expected seed~NUMBER, start~, or after that >~LINE');
    }
  }
  return { seed, script };
}
