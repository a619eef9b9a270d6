import { type Message, say } from '@/core/state/reducer';
import { formatNumber, listOf } from '@/core/text/text';
import { namesOf } from '../game';
import { roomLabel, type World } from '../world';
import { placeholderText } from './changes';

const maxNames = 4;

function listFirstFew(names: readonly string[]): string {
  const more = names.length - maxNames;
  return listOf(more > 1 ? [...names.slice(0, maxNames), `${formatNumber(more)} more`] : names);
}

/** The items that do not appear in any condition, phrase or `remove` effect. */
function unusedItems({ items, story }: World): string[] {
  const { rules, locks, hidden, endings, descriptions, darkness } = story;
  const facts = [rules, locks, hidden, endings, descriptions, darkness]
    .flat()
    .flatMap(({ condition }) => condition);
  const used = new Set([
    ...facts.flatMap(({ kind, subject }) => (kind === 'has' || kind === 'used' ? subject : [])),
    ...rules.flatMap(({ phrases }) => phrases.flatMap(({ things }) => namesOf(things))),
    ...rules.flatMap(({ effects }) =>
      effects.flatMap(({ kind, subject }) => (kind === 'remove' ? subject : [])),
    ),
  ]);
  return namesOf(items).filter((name) => !used.has(name));
}

/** Lists what the author still has to write, with the command for each task. */
export function describeToDo(world: World): Message | undefined {
  const { rooms, items, story } = world;
  const undescribed = [
    ...rooms.flatMap(({ descriptions }, room) =>
      descriptions[0] === placeholderText ? roomLabel(rooms, room) : [],
    ),
    ...namesOf(items.filter(({ description }) => description === placeholderText)),
    ...namesOf(story.scenery.filter(({ paragraphs }) => paragraphs[0] === placeholderText)),
  ];
  const unused = unusedItems(world);
  const tasks = [
    undescribed.length > 0 && `no text for ${listFirstFew(undescribed)} (/describe)`,
    unused.length > 0 && `no use for ${listFirstFew(unused)} (/use, /lock)`,
    story.endings.length === 0 && 'no ending yet (/end)',
  ].filter(Boolean);
  return tasks.length > 0 ? say(`To do: ${tasks.join('; ')}.`) : undefined;
}
