// Finds the shortest ways off an island, by a breadth-first search of the positions.
import { formatNumber } from '@/core/text/text';
import { Tile } from '../../model/map/island';
import { canReachBridge, offsetOf, type Cells } from '../../model/rules/cells';
import { allMoves, cheesesOf, type Move, moves, type Position, startOf, stepCat } from './rules';

/** The search blocks the screen, so it must give up quickly. The cheeses must fit in a bit mask. */
export const chaseLimits = { positions: 250_000, cheeses: 30 };

export const tooLargeMessage = `Too large to solve: the limits are ${formatNumber(chaseLimits.positions)} positions and ${chaseLimits.cheeses} cheeses.`;

/** The moves of a shortest way, or the reason why the search has none. */
export type Route = readonly Move[] | 'impossible' | 'tooLarge';

export type ChaseSolution = { readonly escape: Route; readonly withCheese: Route };

export const roundsOf = (route: Route): number | undefined =>
  typeof route === 'string' ? undefined : route.length;

/** A position in the search. `wanted` has a bit for each cheese that is still to be eaten. */
type Node = {
  readonly mouse: number;
  readonly cat: number;
  readonly wanted: number;
  readonly last?: { readonly move: Move; readonly from: Node };
};

function movesTo(node: Node): Move[] {
  const backwards: Move[] = [];
  for (let { last } = node; last; last = last.from.last) backwards.push(last.move);
  return backwards.reverse();
}

/** The shortest way from a position to a bridge that eats all of `cheeses` first. */
export function shortestRoute(cells: Cells, from: Position, cheeses: readonly number[]): Route {
  if (from.ending === 'eaten') return 'impossible';
  const { tiles } = cells;
  const needed = cheeses.filter((cell) => !from.cheeseGone.includes(cell));
  // Each position is packed into one number, its `key` in `seen`, which must be an exact integer.
  const keysFit = Number.isSafeInteger(2 ** needed.length * tiles.length ** 2);
  if (needed.length > chaseLimits.cheeses || !keysFit) return 'tooLarge';
  const bits = new Map(needed.map((cell, index) => [cell, 1 << index]));
  const steps = allMoves.map((move) => ({ move, offset: offsetOf(cells, moves[move].step) }));

  const queue: Node[] = [{ mouse: from.mouse, cat: from.cat, wanted: 2 ** needed.length - 1 }];
  const seen = new Set<number>();
  for (const node of queue) {
    if (seen.size > chaseLimits.positions) return 'tooLarge';
    for (const { move, offset } of steps) {
      const mouse = node.mouse + offset;
      const tile = tiles[mouse];
      if (tile === Tile.bridge && node.wanted === 0) return [...movesTo(node), move];
      if (tile === Tile.bridge || tile === Tile.water || mouse === node.cat) continue;
      const cat = stepCat(cells, node.cat, mouse);
      const wanted = tile === Tile.cheese ? node.wanted & ~(bits.get(mouse) ?? 0) : node.wanted;
      const key = (wanted * tiles.length + mouse) * tiles.length + cat;
      if (cat === mouse || seen.has(key)) continue;
      seen.add(key);
      queue.push({ mouse, cat, wanted, last: { move, from: node } });
    }
  }
  return 'impossible';
}

export function solveChase(cells: Cells): ChaseSolution {
  const start = startOf(cells);
  const escape = canReachBridge(cells) ? shortestRoute(cells, start, []) : 'impossible';
  const cheeses = cheesesOf(cells);
  if (typeof escape === 'string' || cheeses.length === 0) return { escape, withCheese: escape };
  return { escape, withCheese: shortestRoute(cells, start, cheeses) };
}

/** Explains why an island has no par. It returns undefined if the island has one. */
export function whyNoPar(cells: Cells, { escape, withCheese }: ChaseSolution): string | undefined {
  if (withCheese === 'tooLarge') return tooLargeMessage;
  if (withCheese !== 'impossible') return undefined;
  if (escape !== 'impossible') return 'There is no way to escape with all the cheese.';
  return canReachBridge(cells)
    ? 'There is no escape: the cat can stop every way to a bridge.'
    : 'There is no escape: the island has no bridge that the mouse can walk to.';
}
