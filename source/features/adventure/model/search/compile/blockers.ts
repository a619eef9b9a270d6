// Finds the records that can keep a command from working. It must agree with `play/catch-all.ts`.
import { groupBy } from '@/core/group-by';
import { memoize } from '@/core/state/memoize';
import { type Direction, directionNamed } from '@/text-game/model/directions';
import type { Rule } from '../../story/story';
import type { Blocker, Facts } from '../facts';
import type { Compilation } from './compilation';

/** One way for a thing to be usable: it is carried, it lies in a room, or it is scenery there. */
export type Presence = {
  /** The room that the player must be in, or undefined if any room will do. */
  readonly room: number | undefined;
  readonly needs: Facts;
  readonly needsLight: boolean;
};

/** If the command is meant to fire `rule`, only the rules earlier in the file can block it. */
type BlockerFinder = (command: string, where: Presence, rule?: Rule) => Blocker[];

export function blockerFinder({ situation, table, rules }: Compilation): BlockerFinder {
  const { rooms, story } = situation;
  const darkness = groupBy(story.darkness, ({ room }): number | undefined => room);
  const roomsWithExit = memoize(
    (way: Direction) =>
      new Set(rooms.flatMap(({ exits }, room) => (exits[way] === undefined ? [] : room))),
  );

  /** A catch-all never answers `look`, and answers a direction only in a room with no such exit. */
  function catchAllsFor(command: string, room: number | undefined, rule?: Rule): Blocker[] {
    const direction = directionNamed(command);
    return (command === 'look' ? [] : rules.catchAlls(room, rule)).map(({ condition }) => {
      const guard = table.compile(condition);
      const exempt = direction ? roomsWithExit(direction) : new Set<number>();
      // The set of rooms may be large, so it is shared unless the condition adds to it.
      const outside = guard.outside.size > 0 ? new Set([...guard.outside, ...exempt]) : exempt;
      return { ...guard, outside, cause: 'catchAll' };
    });
  }

  return (command, { room, needsLight }, rule) => [
    ...(needsLight ? (darkness.get(room) ?? []) : []).map(({ condition }): Blocker => ({
      ...table.compile(condition, room),
      cause: 'dark',
    })),
    ...catchAllsFor(command, room, rule),
    ...rules
      .forCommand(command, room, rule)
      .map(({ condition }): Blocker => ({ ...table.compile(condition), cause: 'rule' })),
  ];
}
