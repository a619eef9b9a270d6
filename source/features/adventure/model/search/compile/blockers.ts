// Finds the records that can keep a command from working. It must agree with `play/catch-all.ts`.
import { groupBy } from '@/core/group-by';
import { memoize } from '@/core/state/memoize';
import { type Direction, directionNamed } from '@/text-game/model/directions';
import type { Rule } from '../../story/story';
import type { Blocker } from '../facts';
import type { Situation } from '../situation';
import type { FactTable } from './fact-table';
import type { RuleIndex } from './rule-index';

/** `room` is undefined if the command works anywhere. With `rule`, only earlier rules count. */
type BlockerFinder = (
  command: string,
  room: number | undefined,
  needsLight: boolean,
  rule?: Rule,
) => Blocker[];

export function blockerFinder(
  { rooms, story }: Situation,
  table: FactTable,
  rules: RuleIndex,
): BlockerFinder {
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

  return (command, room, needsLight, rule) => [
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
