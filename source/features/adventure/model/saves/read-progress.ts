import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, wholeLine } from '@/core/reading/source';
import { parseSeed } from '@/core/state/random';
import { type Message, say } from '@/core/state/reducer';
import { emptyScript, extended } from '@/text-game/model/script';
import { recordsIn } from '../files/records';
import type { Game } from '../game';
import { asUse, flagsOf, type Plot, type Story } from '../story/story';
import { extendRecap, mostRecapMessages } from './recap';

/** Before version 3 a save says which items were used and not where, which is plain if there is one place. */
function usesImplied({ rules }: Story, used: ReadonlySet<string>): number[] {
  const only = new Map<string, number | undefined>();
  for (const [index, rule] of rules.entries()) {
    const item = asUse(rule)?.item;
    if (item !== undefined) only.set(item, only.has(item) ? undefined : index);
  }
  return [...used].flatMap((item) => only.get(item) ?? []);
}

/** The [plot] section of a save: what has happened of its story, each thing once. */
export function readPlot(
  lines: Iterable<SourceLine>,
  story: Story,
  log: ProblemLog,
  version: number,
): Plot {
  const uses = story.rules.map(asUse);
  const names = { used: new Set<string>(), revealed: new Set<string>(), flag: new Set<string>() };
  const named = {
    used: new Set(uses.map((use) => use?.item)),
    revealed: new Set(story.hidden.map(({ item }) => item)),
    flag: flagsOf(story),
  };
  const indexes = {
    use: new Set<number>(),
    lock: new Set<number>(),
    hint: new Set<number>(),
    end: new Set<number>(),
  };
  const lists = { use: uses, lock: story.locks, hint: story.hints, end: story.endings };
  for (const fields of recordsIn(lines, 'event~subject', log)) {
    const event = fields.keyword(
      ['used', 'revealed', 'flag', 'use', 'lock', 'hint', 'end'],
      'an event',
    );
    if (event === 'used' || event === 'revealed' || event === 'flag') {
      const name = fields.text(event === 'flag' ? 'the flag' : 'the item');
      if (!named[event].has(name.text))
        fields.refuse(name, `${event === 'flag' ? 'a flag' : 'an item'} of the story`);
      names[event].add(name.text);
    } else {
      const number = fields.integer('its number');
      if (!lists[event][number.value - 1]) fields.refuse(number, 'a record of the story');
      indexes[event].add(number.value - 1);
    }
  }
  return {
    used: [...names.used],
    revealed: [...names.revealed],
    flags: [...names.flag],
    usesDone: version > 2 ? [...indexes.use] : usesImplied(story, names.used),
    locksMet: [...indexes.lock],
    hintsGiven: [...indexes.hint],
    ending: [...indexes.end][0],
  };
}

/** Typed lines and messages may hold a ~, so their text is all that follows the first. */
function kindAndText({ text }: SourceLine): [string, string] {
  const at = text.indexOf('~');
  return [text.slice(0, at).trim().toLowerCase(), text.slice(at + 1).trim()];
}

const recapKinds = ['text', 'title', 'note', 'good', 'warning', 'bad', 'question', 'echo'] as const;

/** The [recap] section: the last screens of the story. */
export function readRecap(lines: Iterable<SourceLine>, log: ProblemLog): readonly Message[] {
  let recap: readonly Message[] = [];
  for (const line of lines) {
    const [word, text] = kindAndText(line);
    const kind = recapKinds.find((known) => known === word);
    if (!kind) log.error(wholeLine(line), 'expected a kind of message, such as text~TEXT');
    else if (recap.length < mostRecapMessages) recap = extendRecap(recap, [say(text, kind)]);
  }
  return recap;
}

/** The [script] section. */
export function readScript(
  lines: Iterable<SourceLine>,
  log: ProblemLog,
): Pick<Game, 'seed' | 'script'> {
  let { seed, script }: Partial<Game> = {};
  for (const line of lines) {
    const [kind, text] = kindAndText(line);
    if (kind === 'seed') seed = parseSeed(text);
    else if (kind === 'start') script = emptyScript;
    else script = kind === '>' ? extended(script, [text]) : undefined;
    if ((kind === 'seed' ? seed : script) === undefined) {
      log.error(wholeLine(line), 'expected seed~NUMBER, start~, or after that >~LINE');
    }
  }
  return { seed, script };
}
