// Some slips leave a pattern that can be recognised without statistics: a signature. These checks
// run only on a file that fits no reading, so they cannot fail a correct one.
import { sum } from '@/core/text/numbers';
import { countTiles, Tile } from '@/features/island/model/map/island';
import type { Rules } from '@/features/island/model/rules/rules';
import { endings } from '@/features/island/model/simulation/tally';
import { type Figures, visitsOn } from '../predictions/record';
import type { Study } from '../predictions/study';

export type Signature = (figures: Figures, study: Study, rules: Rules) => boolean;

export const isEmpty: Signature = ({ grid }) => grid !== undefined && sum(grid) === 0;

/**
 * Whether one mouse could have left the whole grid. A single walk is short, leaves the land at most
 * once, and alternates between the two colours of a chessboard.
 */
export const isOneWalk: Signature = ({ grid }, { zones, cells, island }, { hunger }) => {
  if (!grid) return false;
  const total = sum(grid);
  const colourOf = (tile: number): number => (tile % cells.width) + Math.floor(tile / cells.width);
  const colourImbalance = sum(grid.map((visits, tile) => (colourOf(tile) & 1 ? visits : -visits)));
  const exits = total - visitsOn(zones, grid, 'land');
  // The start and each meal give a mouse `hunger + 1` rounds. This allows for two extra meals.
  const longest = (hunger + 1) * (countTiles(island, Tile.cheese) + 3);
  // A random walk of 30 steps almost always returns to some tile.
  const looksRandom = total < 30 || grid.some((visits) => visits > 1);
  const alternates = Math.abs(colourImbalance) <= 1;
  return total > 0 && total <= longest && exits <= 1 && alternates && looksRandom;
};

export const isOneLifeRepeated = ({ simulations, outcomes, grid }: Figures): boolean =>
  simulations > 1 &&
  endings.some((ending) => outcomes[ending] === simulations) &&
  (grid?.every((visits) => visits % simulations === 0) ?? true);

/** If hunger is never reset, some mouse is assumed to starve within this many simulations. */
const maxMiceBeforeStarving = 5000;

/** If hunger is never reset, then after one mouse starves, the later ones starve in round 1. */
export const starveAtOnce: Signature = (figures, study, rules) => {
  const { simulations, outcomes, grid } = figures;
  const notStarved = simulations - outcomes.starved;
  if (notStarved > Math.min(simulations * 0.7, maxMiceBeforeStarving)) return false;
  if (!grid) return notStarved < simulations / 10 && notStarved > 0;
  const { rounds } = study.predictions({ rules }).rough();
  const start = study.zones.zoneOfTile.indexOf(study.zones.start);
  const steps = sum(grid) - grid[start]!;
  // The grid may hold one step for each starved mouse, and this generous estimate for the others.
  const earlierSteps = 1.5 * rounds * notStarved + 5 * (rules.hunger + 1);
  return steps <= outcomes.starved + earlierSteps && !isOneLifeRepeated(figures);
};
