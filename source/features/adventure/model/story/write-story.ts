import type { Room } from '../world';
import { type Condition, type Story, writeFact } from './story';
import { storyRecords } from './story-records';

/** A story as the lines of its file, with every room by its number. */
export function writeStory(story: Story, rooms: readonly Room[]): string[] {
  const at = (room: number): number => rooms[room]!.number;
  const when = (condition: Condition): string =>
    condition.map((fact) => writeFact(fact, at)).join(' & ');
  return Object.values(storyRecords)
    .flatMap(({ write }) => write?.(story, { at, when }) ?? [])
    .map((fields) => fields.join('~'));
}
