import type { ProblemLog } from '@/core/reading/problem';
import type { Spot } from '@/core/reading/source';
import { counted, listOf, quote } from '@/core/text/text';
import { type Direction, directions, opposite } from '@/text-game/model/automap/chart';
import { strongComponents } from '../search/components';
import { noStory, startOf, type Story } from '../story/story';
import { type Room, routesFrom } from '../world';
import type { Field } from './fields';

type RoomSpots = { readonly number: Spot; readonly exits: readonly Spot[] };

const targetsOf = ({ exits }: Room): number[] => Object.values(exits);

/** Groups of rooms, the start's aside, from which no exit leads out. */
function traps(rooms: readonly Room[], start: number): number[][] {
  const groupOf = strongComponents(rooms.map(targetsOf));
  const members = new Map<number, number[]>(groupOf.map((group) => [group, []]));
  groupOf.forEach((group, room) => members.get(group)!.push(room));
  members.delete(groupOf[start]!);
  return [...members.values()].filter((group) =>
    group.every((room) => targetsOf(rooms[room]!).every((to) => groupOf[to] === groupOf[room])),
  );
}

/** Warns of rooms that cannot be reached or left, and of one-way and crooked exits. */
export function adviseOnMap(
  rooms: readonly Room[],
  spots: readonly RoomSpots[],
  log: ProblemLog,
  story: Story = noStory,
): void {
  const start = startOf(story);
  const reachable = routesFrom(rooms, start);
  const nameOf = (room: number): string => quote(rooms[room]!.name);
  // Nobody need come back from where the story ends.
  const last = new Set(
    story.endings.flatMap(({ condition }) =>
      condition.flatMap((fact) => (fact.kind === 'in' ? fact.subject : [])),
    ),
  );
  const closed = traps(rooms, start).filter((group) => reachable.has(group[0]!));
  const final = new Set(closed.filter((group) => group.some((room) => last.has(room))).flat());

  function adviseOnExit(from: number, direction: Direction, to: number, spot: Spot): void {
    const { exits } = rooms[to]!;
    if (exits[opposite[direction]] === from || from === to) return;
    const back = directions.find((way) => exits[way] === from);
    const exit = `the ${direction} exit of ${nameOf(from)}`;
    if (!back) {
      if (!final.has(to)) log.warn(spot, `${exit} is one-way: ${nameOf(to)} has no exit back`);
    } else if (from < to || rooms[from]!.exits[opposite[back]] === to) {
      log.warn(
        spot,
        `${exit} leads to ${nameOf(to)}, whose exit back is ${back}, not ${opposite[direction]}`,
      );
    }
  }

  rooms.forEach((room, index) => {
    const { number, exits } = spots[index]!;
    if (!reachable.has(index)) {
      log.warn(
        number,
        `${nameOf(index)} cannot be reached from ${nameOf(start)}, where the game starts`,
      );
    }
    if (rooms.length > 1 && !final.has(index) && targetsOf(room).every((exit) => exit === index)) {
      log.warn(number, `${nameOf(index)} cannot be left: no exit leads to another room`);
    }
    directions.forEach((direction, side) => {
      const to = room.exits[direction];
      if (to !== undefined) adviseOnExit(index, direction, to, exits[side]!);
    });
  });
  for (const group of closed) {
    if (group.length === 1 || final.has(group[0]!)) continue;
    const others = group.length > 3 ? [counted(group.length - 3, 'other room')] : [];
    const names = listOf([...group.slice(0, 3).map(nameOf), ...others]);
    log.warn(
      spots[group[0]!]!.number,
      `${names} can be entered and never left: no exit leads out of the group`,
    );
  }
}

/** Makes the advice that points at a pattern in a field. */
function warningOf(pattern: RegExp, message: string): (field: Field, log: ProblemLog) => void {
  return ({ text, line, start }, log) => {
    const at = text.search(pattern);
    if (at >= 0) log.warn({ line, start: start + at, length: 1 }, message);
  };
}

export const adviseOnAnswer = warningOf(
  /\|/,
  'a player must type this | too; for another right answer, add answer~PUZZLE~TEXT to the story',
);
export const adviseOnParagraphs = warningOf(
  /(?<=[\p{L}\p{N}])@[\p{L}\p{N}]/u,
  'this @ starts a new paragraph inside a word; text cannot hold an @',
);
export const adviseOnName = warningOf(
  /^#(?!\d)/,
  'this line is a whole record, so it is read as one and not as a comment',
);
