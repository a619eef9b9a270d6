// Warnings about things in a world's files that are allowed, but are probably mistakes.
import { groupBy } from '@/core/group-by';
import type { ProblemLog } from '@/core/reading/problem';
import type { Spot } from '@/core/reading/source';
import { pluralise, listOf, quote } from '@/core/text/text';
import { type Direction, directions, sides, opposite } from '@/text-game/model/directions';
import { roomsTestedBy } from '../conditions';
import { strongComponents } from '../search/components';
import {
  destinationOf,
  emptyStory,
  roomsForPhrase,
  startOf,
  type PhraseRoom,
  type Story,
} from '../story/story';
import { type Room, roomLabel, withExits } from '../world';
import type { Field } from './fields';

type RoomSpots = { readonly number: Spot; readonly exits: readonly Spot[] };

/** For each room, the rooms that a `go` effect of the story can move the player to from there. */
function jumpsOf({ rules }: Story): Map<PhraseRoom, Set<number>> {
  const jumps = new Map<PhraseRoom, Set<number>>();
  for (const { phrases, condition, effects } of rules) {
    const to = destinationOf(effects);
    if (to === undefined) continue;
    // A catch-all has no phrases, so only its condition limits where it fires.
    const triggers = phrases.length > 0 ? phrases : [{ things: [] }];
    for (const from of triggers.flatMap((phrase) => roomsForPhrase(phrase, condition)))
      jumps.set(from, (jumps.get(from) ?? new Set<number>()).add(to));
  }
  return jumps;
}

/** Finds the groups of connected rooms that no exit leads out of, except the starting group. */
function traps(targets: number[][], start: number): number[][] {
  const groupOf = strongComponents(targets);
  const members = groupBy(targets.keys(), (room) => groupOf[room]);
  members.delete(groupOf[start]);
  return [...members.values()].filter((group) =>
    group.every((room) => targets[room]!.every((to) => groupOf[to] === groupOf[room])),
  );
}

/** Warns about rooms that cannot be reached or left, and exits that have no matching exit back. */
export function adviseOnMap(
  mapRooms: readonly Room[],
  spots: readonly RoomSpots[],
  log: ProblemLog,
  story: Story = emptyStory,
): void {
  const start = startOf(story);
  const rooms = withExits(mapRooms, story);
  const jumps = jumpsOf(story);
  const targets = rooms.map((room, at) => [...Object.values(room.exits), ...(jumps.get(at) ?? [])]);
  const reachable = new Set([start, ...(jumps.get('any') ?? [])]);
  for (const room of reachable) for (const to of targets[room]!) reachable.add(to);
  const canJumpFromAnyRoom = jumps.has('any');
  const nameOf = (room: number): string => quote(roomLabel(rooms, room));
  // A player does not need to leave a room in which the story ends.
  const endingRooms = new Set(roomsTestedBy(story.endings, 'required'));
  const trapGroups = (canJumpFromAnyRoom ? [] : traps(targets, start)).filter((group) =>
    reachable.has(group[0]!),
  );
  const finalRooms = new Set(
    trapGroups.filter((group) => group.some((room) => endingRooms.has(room))).flat(),
  );

  function adviseOnExit(from: number, direction: Direction, to: number, spot: Spot): void {
    const { exits } = rooms[to]!;
    if (exits[opposite[direction]] === from || from === to) return;
    const back = directions.find((way) => exits[way] === from);
    const exit = `the ${direction} exit of ${nameOf(from)}`;
    if (!back) {
      if (!finalRooms.has(to)) log.warn(spot, `${exit} is one-way: ${nameOf(to)} has no exit back`);
    } else if (from < to || rooms[from]!.exits[opposite[back]] === to) {
      // A mismatched pair of exits gets one warning, from the room with the lower number. If the
      // exit back has a matching exit of its own, it gets no warning, so this side must give it.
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
    const hasNoExit = !canJumpFromAnyRoom && targets[index]!.every((to) => to === index);
    if (rooms.length > 1 && !finalRooms.has(index) && hasNoExit) {
      log.warn(number, `${nameOf(index)} cannot be left: no exit leads to another room`);
    }
    sides.forEach((direction, side) => {
      const to = room.exits[direction];
      if (to !== undefined) adviseOnExit(index, direction, to, exits[side]!);
    });
  });
  for (const group of trapGroups) {
    if (group.length === 1 || finalRooms.has(group[0]!)) continue;
    const others = group.length > 3 ? [pluralise(group.length - 3, 'other room')] : [];
    const names = listOf([...group.slice(0, 3).map(nameOf), ...others]);
    log.warn(
      spots[group[0]!]!.number,
      `${names} can be entered and never left: no exit leads out of the group`,
    );
  }
}

/** Makes a check that warns wherever a field matches `pattern`. */
function warnOnMatch(pattern: RegExp, message: string): (field: Field, log: ProblemLog) => void {
  return ({ text, line, start }, log) => {
    const at = text.search(pattern);
    if (at >= 0) log.warn({ line, start: start + at, length: 1 }, message);
  };
}

export const adviseOnAnswer = warnOnMatch(
  /\|/,
  'a player must type this | too; for another right answer, add answer~PUZZLE~TEXT to the story',
);
export const adviseOnParagraphs = warnOnMatch(
  /(?<=[\p{L}\p{N}])@[\p{L}\p{N}]/u,
  'this @ starts a new paragraph inside a word; text cannot hold an @',
);
export const adviseOnName = warnOnMatch(
  /^#(?!\d)/,
  'this line is a whole record, so it is read as one and not as a comment',
);
