import { Tile } from '../map/island';
import type { Ending } from '../simulation/tally';
import { type Cells, isOnMap, offsetOf } from './cells';
import type { Rulebook } from './rulebook';

/** An island and the rules that hold on it. */
export type Arena = Cells & { readonly rulebook: Rulebook };

/** All that matters to the rest of a simulation. */
export type Position = {
  readonly mouse: number;
  readonly cat: number;
  /** Rounds since the mouse last ate. */
  readonly hunger: number;
  /** The cells whose cheese is gone. */
  readonly cheeseGone: readonly number[];
};

export type MovingPosition = { -readonly [Key in keyof Position]: Position[Key] };

export function startingPosition({ mouseStart, catStart }: Cells): Position {
  return { mouse: mouseStart, cat: catStart, hunger: 0, cheeseGone: [] };
}

/** The cat's equally likely moves from a cell. */
export function catOptions(arena: Arena, cell: number): number[] {
  const { catSteps, catGround, catAvoidsHole, catWaits } = arena.rulebook;
  if (!isOnMap(arena, cell)) return [cell];
  const options: number[] = [];
  for (const step of catSteps) {
    const next = cell + offsetOf(arena, step);
    const tile = arena.tiles[next] as Tile;
    const isOpen = catGround.includes(tile) && !(catAvoidsHole && tile === Tile.hole);
    if (isOpen && isOnMap(arena, next)) options.push(next);
    else if (catWaits) options.push(cell);
  }
  return options.length > 0 ? options : [cell];
}

export const isSheltered = ({ rulebook, tiles }: Arena, cell: number): boolean =>
  rulebook.shelters.includes(tiles[cell] as Tile);

export const hasFood = ({ rulebook, tiles }: Arena, cell: number): boolean =>
  tiles[cell] === Tile.cheese && rulebook.cheeseFeeds;

const isCaught = (arena: Arena, { mouse, cat }: Position): boolean =>
  mouse === cat && !isSheltered(arena, mouse);

/**
 * One round, in which the animals have drawn the cells `mouse` and `cat`. It changes `position` in
 * place, so that the reducer and `verify`, which plays millions of rounds, can share it.
 */
export function applyRound(
  arena: Arena,
  position: MovingPosition,
  mouse: number,
  cat: number,
): Ending | undefined {
  const { rulebook, tiles } = arena;
  if (rulebook.catMovesFirst) {
    position.cat = cat;
    if (isCaught(arena, position)) return 'eaten';
  }

  position.mouse = mouse;
  if (tiles[mouse] === Tile.water) return 'drowned';
  if (tiles[mouse] === Tile.bridge) return 'escaped';
  if (rulebook.catchesWalkIns && isCaught(arena, position)) return 'eaten';

  position.hunger++;
  if (hasFood(arena, mouse) && !position.cheeseGone.includes(mouse)) {
    position.hunger = rulebook.hungerAfterMeal;
    if (rulebook.cheeseRunsOut) position.cheeseGone = [...position.cheeseGone, mouse];
  }

  if (!rulebook.catMovesFirst) {
    position.cat = cat;
    if (isCaught(arena, position)) return 'eaten';
  }
  return position.hunger > rulebook.hunger ? 'starved' : undefined;
}
