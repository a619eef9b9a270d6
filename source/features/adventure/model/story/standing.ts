import type { Direction } from '@/text-game/model/automap/chart';
import type { Game } from '../game';
import { type FactLookup, holds } from './condition';
import type { Lock } from './story';

/** Most conditions ask about one kind of fact, so the others are never gathered. */
function gatheredWhenAsked(gather: () => readonly unknown[]): FactLookup['has'] {
  let all: Set<unknown> | undefined;
  return { has: (subject) => (all ??= new Set(gather())).has(subject) };
}

export const solvedPuzzles = ({ places }: Game): string[] =>
  places.flat().flatMap(({ puzzle }) => (puzzle?.status === 'solved' ? puzzle.name : []));

export function factLookupOf(game: Game): FactLookup {
  return {
    has: gatheredWhenAsked(() => game.inventory.map(({ name }) => name)),
    used: gatheredWhenAsked(() => game.plot.used),
    solved: gatheredWhenAsked(() => solvedPuzzles(game)),
    in: new Set<unknown>([game.here]),
  };
}

/** Those of the locks that would stop the player, who meets each from its own room. */
export function shutAmong(game: Game, locks: readonly Lock[]): Lock[] {
  const known = factLookupOf(game);
  return locks.filter(
    ({ condition, room }) => !holds(condition, { ...known, in: new Set<unknown>([room]) }),
  );
}

export function exitsOf(locks: readonly Lock[]): (room: number, direction: Direction) => boolean {
  const exits = new Set(locks.map(({ room, direction }) => direction + room));
  return (room, direction) => exits.size > 0 && exits.has(direction + room);
}

/** The locks that the player has met and that are still shut, as the map marks them. */
export function locksInTheWay(game: Game): Lock[] {
  const met = game.plot.locksMet.map((index) => game.story.locks[index]!);
  return shutAmong(game, met);
}
