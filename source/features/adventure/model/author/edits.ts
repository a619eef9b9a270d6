import { type Direction, mapFileDirections, opposite } from '@/text-game/model/directions';
import { isInteger } from '../files/fields';
import type { StoryExit } from '../story/story';
import type { Mention } from '../story/story-names';
import { waysOf } from '../world';
import { addRecord, type LineChange, rewrite } from './changes';
import { type Manuscript, recordOfMention, roomRecord } from './manuscript';
import {
  isSameName,
  mentionsOf,
  nounOf,
  roomReference,
  type Subject,
  subjectsCalled,
  unwritten,
} from './subjects';

export const isMapFileDirection = (way: Direction): boolean =>
  mapFileDirections.some((side) => side === way);

export function setMapExit(
  manuscript: Manuscript,
  room: number,
  way: Direction,
  to: number,
): LineChange {
  const side = mapFileDirections.findIndex((other) => other === way);
  return rewrite('map', roomRecord(manuscript, room).fields[3 + side]!, to);
}

const isDescribing = (manuscript: Manuscript, mention: Mention): boolean => {
  const { kind, fields } = recordOfMention(manuscript, mention);
  return kind === 'describe' && fields[1]!.start === mention.field.start;
};

/**
 * Before something else takes a room's name, the story is made to give that room by number. A thing
 * can be taken for a room only as the subject of `describe`.
 */
export function shareRoomName(
  manuscript: Manuscript,
  name: string,
  taker: Mention['noun'],
  spared?: number,
): LineChange[] {
  return manuscript.mentions.flatMap((mention) => {
    if (mention.noun !== 'room' || mention.room === spared) return [];
    if (!isSameName(mention.field.text, name)) return [];
    const isAtRisk = taker === 'room' || (taker === 'thing' && isDescribing(manuscript, mention));
    return isAtRisk ? rewrite('story', mention.field, manuscript.rooms[mention.room]!.number) : [];
  });
}

export const nextRoomNumber = ({ rooms }: Manuscript): number => rooms.at(-1)!.number + 1;

export const roomLine = (number: number, name: string, exits = [0, 0, 0, 0]): LineChange =>
  addRecord('map', number, name, 'False', exits.join(','), unwritten);

/** A new room, the exit to it and the one back. */
export function digRoom(
  manuscript: Manuscript,
  from: number,
  way: Direction,
  name: string,
): LineChange[] {
  const { rooms } = manuscript;
  const number = nextRoomNumber(manuscript);
  const exits = mapFileDirections.map((side) => (side === opposite[way] ? rooms[from]!.number : 0));
  const after = { ...manuscript, rooms: [...rooms, { number, name, exits: {}, descriptions: [] }] };
  return [
    ...shareRoomName(manuscript, name, 'room'),
    roomLine(number, name, exits),
    isMapFileDirection(way)
      ? setMapExit(manuscript, from, way, number)
      : addRecord(
          'story',
          'exit',
          roomReference(after, from),
          way,
          roomReference(after, rooms.length),
        ),
  ];
}

export function linkRooms(manuscript: Manuscript, exit: StoryExit): LineChange[] {
  const { from, direction, to, isOneWay } = exit;
  if (isMapFileDirection(direction)) {
    return waysOf(exit).map((way) =>
      setMapExit(manuscript, way.from, way.direction, manuscript.rooms[way.to]!.number),
    );
  }
  const [start, end] = [roomReference(manuscript, from), roomReference(manuscript, to)];
  return [addRecord('story', 'exit', start, direction, end, ...(isOneWay ? ['one way'] : []))];
}

function renameMention(
  manuscript: Manuscript,
  mention: Mention,
  name: string,
): LineChange | readonly [] {
  if (mention.noun !== 'room') return rewrite('story', mention.field, name);
  const { number } = manuscript.rooms[mention.room]!;
  if (isInteger(mention.field.text) && Number(mention.field.text) === number) return [];
  const meansThing =
    isDescribing(manuscript, mention) && subjectsCalled(manuscript, 'thing', name).length > 0;
  const reference = meansThing ? number : roomReference(manuscript, mention.room, name);
  return rewrite('story', mention.field, reference);
}

/** To a story, all things of one name are one thing, so if it names them they are renamed together. */
export function renameSubject(
  manuscript: Manuscript,
  subject: Subject,
  name: string,
): LineChange[] {
  const [noun, mentions] = [nounOf(subject), mentionsOf(manuscript, subject)];
  const renamed =
    noun === 'room' || mentions.length === 0
      ? [subject]
      : subjectsCalled(manuscript, noun, subject.name.text);
  return [
    ...renamed.map((one) => rewrite(one.record.part, one.name, name)),
    ...mentions.flatMap((mention) => renameMention(manuscript, mention, name)),
    ...shareRoomName(manuscript, name, noun, noun === 'room' ? subject.room : undefined),
  ];
}
