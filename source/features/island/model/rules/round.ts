import { Tile, type Terrain } from '../map/island';
import type { Ending } from '../simulation/tally';
import { cellsOf, isOnMap, offsetOf, type Cells } from './cells';
import { rulebookOf, type Rulebook } from './rulebook';
import type { Rules } from './rules';

/** An island together with the rules that apply on it. */
export type Arena = Cells & { readonly rulebook: Rulebook };

/** Everything that decides the odds. */
export type Scenario = { readonly island: Terrain; readonly rules: Rules };

export const arenaOf = ({ island, rules }: Scenario): Arena => ({
  ...cellsOf(island),
  rulebook: rulebookOf(rules),
});

/** The state between two rounds. The rest of a simulation depends on nothing else. */
export type Position = {
  readonly mouse: number;
  readonly cat: number;
  /** Rounds since the mouse last ate. */
  readonly hunger: number;
  /** The cells whose cheese is gone. */
  readonly cheeseGone: readonly number[];
};

/** The position after a round, and the ending if that round was the last. */
export type Outcome = Position & { readonly ending: Ending | undefined };

export type MutablePosition = { -readonly [Key in keyof Position]: Position[Key] };

export function startingPosition({ mouseStart, catStart }: Cells): Position {
  return { mouse: mouseStart, cat: catStart, hunger: 0, cheeseGone: [] };
}

/** The cells that the cat may move to. Each entry is equally likely, so a cell can repeat. */
export function catOptions(arena: Arena, cell: number): number[] {
  const { catSteps, catGround, catAvoidsHole, catWaits } = arena.rulebook;
  // On an island with no cat, the cat's cell is off the map and never changes.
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
 * Plays one round, given the cell that each animal has chosen, and returns the ending if there is
 * one. It changes `position` in place because `verify` calls it millions of times.
 */
export function applyRound(
  arena: Arena,
  position: MutablePosition,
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
