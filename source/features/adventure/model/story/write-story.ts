import type { Room } from '../world';
import { type Condition, type Story, writeFact } from './story';

/** A story as the lines of its file, with every room by its number. */
export function writeStory(story: Story, rooms: readonly Room[]): string[] {
  const at = (room: number): number => rooms[room]!.number;
  const when = (condition: Condition): string =>
    condition.map((fact) => writeFact(fact, at)).join(' & ');
  const records = [
    ...(story.title === undefined ? [] : [['title', story.title]]),
    ...(story.intro.length === 0 ? [] : [['intro', story.intro.join('@')]]),
    ...(story.start === undefined ? [] : [['start', at(story.start)]]),
    ...story.carried.map((item) => ['carry', item]),
    ...story.scenery.map(({ room, name, paragraphs }) => [
      'scenery',
      at(room),
      name,
      paragraphs.join('@'),
    ]),
    ...story.places.map(({ puzzle, room }) => ['place', puzzle, at(room)]),
    ...story.answers.map(({ puzzle, text }) => ['answer', puzzle, text]),
    ...story.hints.map(({ puzzle, text }) => ['hint', puzzle, text]),
    ...story.uses.map(({ item, room, text }) => ['use', item, at(room), text]),
    ...story.locks.map(({ room, direction, condition, text }) => [
      'lock',
      at(room),
      direction,
      when(condition),
      text,
    ]),
    ...story.hidden.map(({ item, condition }) => ['hide', item, when(condition)]),
    ...story.endings.map(({ condition, paragraphs }) => [
      'end',
      when(condition),
      paragraphs.join('@'),
    ]),
  ];
  return records.map((fields) => fields.join('~'));
}
