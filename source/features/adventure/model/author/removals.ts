import { type Direction, mapFileDirections, opposite } from '@/text-game/model/directions';
import { waysOf } from '../world';
import { applyChanges, type LineChange, removeRecord } from './changes';
import { isMapFileDirection, setMapExit } from './edits';
import {
  type Manuscript,
  readManuscript,
  recordOfMention,
  recordsOfKind,
  storyRecordAt,
  type WrittenRecord,
} from './manuscript';
import { isRoom, mentionsOf, nounOf, type Subject, subjectsCalled, subjectsOf } from './subjects';

/** What taking something away comes to: its own changes, and the records that cannot stay without it. */
export type Removal = {
  readonly changes: readonly LineChange[];
  readonly dependents: readonly WrittenRecord[];
};

/**
 * Adds the records that would no longer read, such as a lock on an exit that is gone, or a test of a
 * flag that nothing sets now. The reader finds them, in a copy where no line or column has moved.
 */
function withDependents(
  manuscript: Manuscript,
  own: readonly WrittenRecord[],
  known: readonly WrittenRecord[],
  exits: readonly LineChange[],
): Removal {
  const gone = new Set([...own, ...known]);
  for (let count = -1; count < gone.size;) {
    count = gone.size;
    const others = [...gone].filter(({ part }) => part !== 'story').map(removeRecord);
    const story = blankedStory(manuscript, gone);
    const texts = { ...applyChanges(manuscript.texts, [...exits, ...others]), story };
    for (const { file, line, column, severity } of readManuscript(texts).problems) {
      const record = file === 'story' && storyRecordAt(manuscript, line, column - 1);
      if (record && severity === 'error') gone.add(record);
    }
  }
  return {
    changes: [...exits, ...[...gone].map(removeRecord)],
    dependents: manuscript.records.filter((record) => gone.has(record) && !own.includes(record)),
  };
}

/** The story's other records, each at its own line and column, and nothing else. */
function blankedStory({ records }: Manuscript, gone: ReadonlySet<WrittenRecord>): string {
  const lines: string[] = [];
  for (const record of records) {
    if (record.part !== 'story' || gone.has(record)) continue;
    const { line, start } = record.fields[0]!;
    lines[line.number - 1] =
      `${(lines[line.number - 1] ?? '').padEnd(start)}${textOfRecord(record)}~`;
  }
  return lines.join('\n');
}

export function textOfRecord({ fields }: WrittenRecord): string {
  const [{ line, start }, last] = [fields[0]!, fields.at(-1)!];
  return line.text.slice(start, last.start + last.length);
}

/** The way back goes too, if it leads here. */
export function unlinkRooms(manuscript: Manuscript, from: number, way: Direction): Removal {
  const { rooms, story } = manuscript;
  const to = rooms[from]!.exits[way]!;
  const isOneWay = rooms[to]!.exits[opposite[way]] !== from;
  const ways = waysOf({ from, direction: way, to, isOneWay });
  if (isMapFileDirection(way)) {
    const exits = ways.map((one) => setMapExit(manuscript, one.from, one.direction, 0));
    return withDependents(manuscript, [], [], exits);
  }
  const records = recordsOfKind(manuscript, 'exit').filter((_, index) =>
    waysOf(story.exits[index]!).some((written) =>
      ways.some((one) => one.from === written.from && one.direction === written.direction),
    ),
  );
  return withDependents(manuscript, records, [], []);
}

/** A room takes along what lies in it, and the exits that lead to it. */
export function deleteSubject(manuscript: Manuscript, subject: Subject): Removal {
  const all = subjectsOf(manuscript);
  const isInside = (one: Subject): boolean =>
    isRoom(subject) && one.room === subject.room && !isRoom(one);
  const deleted = all.filter((one) => one.record === subject.record || isInside(one));
  const records = new Set(deleted.map(({ record }) => record));
  const hasNamesake = (one: Subject): boolean =>
    !isRoom(one) &&
    subjectsCalled(manuscript, nounOf(one), one.name.text).some(
      ({ record }) => !records.has(record),
    );
  const naming = deleted
    .filter((one) => !hasNamesake(one))
    .flatMap((one) => mentionsOf(manuscript, one))
    .map((mention) => recordOfMention(manuscript, mention));
  const exits = manuscript.rooms.flatMap(({ exits: ways }, room) =>
    mapFileDirections
      .filter((way) => isRoom(subject) && room !== subject.room && ways[way] === subject.room)
      .map((way) => setMapExit(manuscript, room, way, 0)),
  );
  return withDependents(manuscript, [subject.record], [...records, ...naming], exits);
}
