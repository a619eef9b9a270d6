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
  const balance = sum(grid.map((visits, tile) => (colourOf(tile) & 1 ? visits : -visits)));
  const exits = total - visitsOn(zones, grid, 'land');
  const longest = (hunger + 1) * (countTiles(island, Tile.cheese) + 3);
  const turnsBack = total < 30 || grid.some((visits) => visits > 1);
  return total > 0 && total <= longest && exits <= 1 && Math.abs(balance) <= 1 && turnsBack;
};

export const isOneLifeRepeated = ({ simulations, outcomes, grid }: Figures): boolean =>
  simulations > 1 &&
  endings.some((ending) => outcomes[ending] === simulations) &&
  (grid?.every((visits) => visits % simulations === 0) ?? true);

/** If hunger is never reset, at most this many simulations pass before it exceeds the limit. */
const maxMiceBeforeStarving = 5000;

/** If hunger is never reset, then after one mouse starves, the later ones starve in round 1. */
export const starveAtOnce: Signature = (figures, study, rules) => {
  const { simulations, outcomes, grid } = figures;
  const others = simulations - outcomes.starved;
  if (others > Math.min(simulations * 0.7, maxMiceBeforeStarving)) return false;
  if (!grid) return others < simulations / 10 && others > 0;
  const { rounds } = study.predictions({ rules }).rough();
  const start = study.zones.zoneOfTile.indexOf(study.zones.start);
  const steps = sum(grid) - grid[start]!;
  const earlierSteps = 1.5 * rounds * others + 5 * (rules.hunger + 1);
  return steps <= outcomes.starved + earlierSteps && !isOneLifeRepeated(figures);
};
