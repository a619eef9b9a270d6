// Turns a game into the views that the automap draws, for a player and for an author.
import type { Seed } from '@/core/state/random';
import { layOut, type Layout } from '@/text-game/model/automap/layout';
import type { PrintableMap, MapView } from '@/text-game/model/automap/view';
import { isVertical, opposite } from '@/text-game/model/directions';
import { describeCondition } from '../conditions';
import { type Game, hasOpenPuzzle, placeOf } from '../game';
import { itemsSeenHere } from '../sight';
import { exitsWith, locksInTheWay } from '../story/settle';
import { reachableRooms, roomLabel, type MapExit, type World } from '../world';
import { chartOf } from './describe';
import { startGame } from './new-game';

/** The map as the player knows it. `layout` is passed in, because it changes much less often. */
export const mapOfGame = (game: Game, layout: Layout): MapView => ({
  layout,
  here: game.here,
  hasPuzzle: (room) => hasOpenPuzzle(game, room),
  hasItems: (room) => itemsSeenHere(game, room).length > 0,
  isLocked: exitsWith(locksInTheWay(game)),
});

/**
 * Lays out every room, in the order of a walk from the start. One-way stairs are followed last,
 * because they may skip several floors and would put their room on the wrong one.
 */
export function wholeLayout(world: Pick<World, 'rooms' | 'story'>): Layout {
  const { rooms } = world;
  const isNotOneWayStairs = ({ from, direction, to }: MapExit): boolean =>
    !isVertical(direction) || rooms[to]!.exits[opposite[direction]] === from;
  const walked = [...reachableRooms(world, isNotOneWayStairs), ...reachableRooms(world)];
  return layOut(chartOf(rooms, [...new Set([...walked, ...rooms.keys()])]));
}

/** The map as the author sees it, with every room, lock, item and unsolved puzzle. */
export const wholeMapOf = (game: Game, layout = wholeLayout(game)): MapView => ({
  layout,
  here: game.here,
  hasPuzzle: (room) => (placeOf(game, room).puzzle?.status ?? 'solved') !== 'solved',
  hasItems: (room) => placeOf(game, room).items.length > 0,
  isLocked: exitsWith(game.story.locks),
});

/** The legend of the whole map, with a line for each lock and each puzzle. */
export function locksAndPuzzles({ rooms, story, places }: Game): string[] {
  const nameOf = (room: number): string => roomLabel(rooms, room);
  return [
    ...story.locks.map(
      ({ room, direction, condition }) =>
        `× ${nameOf(room)}, ${direction}: ${describeCondition(condition, rooms)}`,
    ),
    ...places
      .flat()
      .flatMap(({ puzzle }, room) => (puzzle ? `? ${nameOf(room)}: ${puzzle.name}` : [])),
  ];
}

/** The map that `mice-tui map` prints. It shows random puzzles only if it is given a seed. */
export function printableMapOf(world: World, seed: Seed | undefined): PrintableMap {
  const placed = new Set(world.story.places.map(({ puzzle }) => puzzle));
  const puzzles = world.puzzles.filter(({ name }) => seed !== undefined || placed.has(name));
  const game = startGame({ ...world, puzzles }, 'map', seed ?? '1').state;
  return { title: world.title, view: wholeMapOf(game), notes: locksAndPuzzles(game) };
}
