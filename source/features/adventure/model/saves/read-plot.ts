import type { ProblemLog } from '@/core/reading/problem';
import { type SourceLine, wholeLine } from '@/core/reading/source';
import { parseSeed } from '@/core/state/random';
import { emptyScript, extended } from '@/text-game/model/script';
import { recordsIn } from '../files/records';
import type { Game } from '../game';
import type { Plot, Story } from '../story/story';

/** The [plot] section of a save: what has happened of its story, each thing once. */
export function readPlot(lines: Iterable<SourceLine>, story: Story, log: ProblemLog): Plot {
  const items = { used: new Set<string>(), revealed: new Set<string>() };
  const named = {
    used: new Set(story.uses.map(({ item }) => item)),
    revealed: new Set(story.hidden.map(({ item }) => item)),
  };
  const indexes = { lock: new Set<number>(), hint: new Set<number>(), end: new Set<number>() };
  const lists = { lock: story.locks, hint: story.hints, end: story.endings };
  for (const fields of recordsIn(lines, 'event~subject', log)) {
    const event = fields.keyword(['used', 'revealed', 'lock', 'hint', 'end'], 'an event');
    if (event === 'used' || event === 'revealed') {
      const item = fields.text('the item');
      if (!named[event].has(item.text)) fields.refuse(item, 'an item of the story');
      items[event].add(item.text);
    } else {
      const number = fields.integer('its number');
      if (!lists[event][number.value - 1]) fields.refuse(number, 'a record of the story');
      indexes[event].add(number.value - 1);
    }
  }
  return {
    used: [...items.used],
    revealed: [...items.revealed],
    locksMet: [...indexes.lock],
    hintsGiven: [...indexes.hint],
    ending: [...indexes.end][0],
  };
}

/** The [script] section. A typed line may hold a ~, so it is all that follows the first. */
export function readScript(
  lines: Iterable<SourceLine>,
  log: ProblemLog,
): Pick<Game, 'seed' | 'script'> {
  let { seed, script }: Partial<Game> = {};
  for (const line of lines) {
    const at = line.text.indexOf('~');
    const [kind, text] = [
      line.text.slice(0, at).trim().toLowerCase(),
      line.text.slice(at + 1).trim(),
    ];
    if (kind === 'seed') seed = parseSeed(text);
    else if (kind === 'start') script = emptyScript;
    else script = kind === '>' ? extended(script, [text]) : undefined;
    if ((kind === 'seed' ? seed : script) === undefined) {
      log.error(wholeLine(line), 'expected seed~NUMBER, start~, or after that >~LINE');
    }
  }
  return { seed, script };
}
