import { type Message, say } from '@/core/state/reducer';
import { grouped, listOf } from '@/core/text/text';
import { namesOf } from '../game';
import { roomLabel, type World } from '../world';
import { unwritten } from './subjects';

const mostNamed = 4;

function some(names: readonly string[]): string {
  const more = names.length - mostNamed;
  return listOf(more > 1 ? [...names.slice(0, mostNamed), `${grouped(more)} more`] : names);
}

/** The items that no condition, phrase or `remove` names. */
function idleItems({ items, story }: World): string[] {
  const { rules, locks, hidden, endings, descriptions } = story;
  const facts = [rules, locks, hidden, endings, descriptions]
    .flat()
    .flatMap(({ condition }) => condition);
  const wanted = new Set([
    ...facts.flatMap(({ kind, subject }) => (kind === 'has' || kind === 'used' ? subject : [])),
    ...rules.flatMap(({ phrases }) => phrases.flatMap(({ things }) => namesOf(things))),
    ...rules.flatMap(({ effects }) =>
      effects.flatMap(({ kind, subject }) => (kind === 'remove' ? subject : [])),
    ),
  ]);
  return namesOf(items).filter((name) => !wanted.has(name));
}

/** What an author has left to do, each with the command that does it. */
export function describeToDo(world: World): Message | undefined {
  const { rooms, items, story } = world;
  const bare = [
    ...rooms.flatMap(({ descriptions }, room) =>
      descriptions[0] === unwritten ? roomLabel(rooms, room) : [],
    ),
    ...namesOf(items.filter(({ description }) => description === unwritten)),
    ...namesOf(story.scenery.filter(({ paragraphs }) => paragraphs[0] === unwritten)),
  ];
  const idle = idleItems(world);
  const tasks = [
    bare.length > 0 && `no text for ${some(bare)} (/describe)`,
    idle.length > 0 && `no use for ${some(idle)} (/use, /lock)`,
    story.endings.length === 0 && 'no ending yet (/end)',
  ].filter(Boolean);
  return tasks.length > 0 ? say(`To do: ${tasks.join('; ')}.`) : undefined;
}
