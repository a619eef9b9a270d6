import type { Room } from '../world';
import { type Condition, type Story, writeFact } from './story';
import { storyRecords } from './story-records';

/** Writes a story as the lines of a story file. Every room is given by its number. */
export function writeStory(story: Story, rooms: readonly Room[]): string[] {
  const at = (room: number): number => rooms[room]!.number;
  const when = (condition: Condition): string =>
    condition.map((fact) => writeFact(fact, at)).join(' & ');
  return Object.values(storyRecords)
    .flatMap(({ write }) => write?.(story, { at, when }) ?? [])
    .map((fields) => fields.map((field) => [field].flat().join('@')).join('~'));
}
