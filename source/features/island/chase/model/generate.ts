// Users share seeds, so the island that a seed gives must never change.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { openStream, type Seed, streamKey } from '@/core/state/random';
import { type Island, type Terrain, Tile } from '../../model/map/island';
import { cellsOf } from '../../model/rules/cells';
import { roundsOf, solveChase } from './solve';

const [width, height] = [10, 7];
/** The cat must add at least this many rounds to the shortest routes. */
const minDetour = 6;
const ponds = Array<Tile>(8).fill(Tile.water);
const pieces = [Tile.mouse, Tile.cat, Tile.hole, Tile.cheese, Tile.cheese, ...ponds];

/** Scatters the pieces on a rectangle of land, and puts a bridge on its east or west shore. */
function randomTerrain(random: RandomGenerator): Terrain {
  const grid = Array.from({ length: height }, () => Array<Tile>(width).fill(Tile.water));
  const free = grid.slice(1, -1).flatMap((row) => {
    row.fill(Tile.land, 1, -1);
    return Array.from({ length: width - 2 }, (_, index) => ({ row, x: index + 1 }));
  });
  for (const piece of pieces) {
    const { row, x } = free.splice(uniformInt(random, 0, free.length - 1), 1)[0]!;
    row[x] = piece;
  }
  grid[uniformInt(random, 1, height - 2)]![uniformInt(random, 0, 1) * (width - 1)] = Tile.bridge;
  return { rows: grid.map((row) => row.join('')) };
}

/** Whether the mouse can escape with all the cheese, and the cat makes both routes much longer. */
function isGoodPuzzle({ rows }: Terrain): boolean {
  const hunted = solveChase(cellsOf({ rows }));
  if (roundsOf(hunted.withCheese) === undefined) return false;
  const withoutCat = rows.map((row) => row.replace(String(Tile.cat), String(Tile.land)));
  const alone = solveChase(cellsOf({ rows: withoutCat }));
  return (['escape', 'withCheese'] as const).every(
    (goal) => roundsOf(hunted[goal])! - roundsOf(alone[goal])! >= minDetour,
  );
}

export function generateIsland(seed: Seed): Island {
  const random = openStream(streamKey(seed), 0);
  for (;;) {
    const terrain = randomTerrain(random);
    if (isGoodPuzzle(terrain)) return { name: `Seed ${seed}`, runs: 1000, ...terrain };
  }
}
