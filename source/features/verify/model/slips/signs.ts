// Slips that can be recognised without statistics. A sign is looked for only in a file that fits no
// reading.
import { sum } from '@/core/text/numbers';
import { countTiles, Tile } from '@/features/island/model/map/island';
import type { Rules } from '@/features/island/model/rules/rules';
import { endings } from '@/features/island/model/simulation/tally';
import { type Figures, visitsOn } from '../predictions/record';
import type { Study } from '../predictions/study';

export type Sign = (figures: Figures, study: Study, rules: Rules) => boolean;

export const isEmpty: Sign = ({ grid }) => grid !== undefined && sum(grid) === 0;

/** A grid that one mouse could have left: short, with one exit, and by turns on black and white. */
export const isOneWalk: Sign = ({ grid }, { zones, cells, island }, { hunger }) => {
  if (!grid) return false;
  const total = sum(grid);
  const colourOf = (tile: number): number => (tile % cells.width) + Math.floor(tile / cells.width);
  const balance = sum(grid.map((visits, tile) => (colourOf(tile) & 1 ? visits : -visits)));
  const exits = total - visitsOn(zones, grid, 'land');
  const longest = (hunger + 1) * (countTiles(island, Tile.cheese) + 3);
  const turnsBack = total < 30 || grid.some((visits) => visits > 1);
  return total > 0 && total <= longest && exits <= 1 && Math.abs(balance) <= 1 && turnsBack;
};

export const isOneLifeRepeated: Sign = ({ simulations, outcomes, grid }) =>
  simulations > 1 &&
  endings.some((ending) => outcomes[ending] === simulations) &&
  (grid?.every((visits) => visits % simulations === 0) ?? true);

/** So many mice may come and go before the hunger that they hand on first passes the limit. */
const mostBeforeFamine = 5000;

/** After one mouse has starved, each one that follows does so on its first step. */
export const isFamine: Sign = (figures, study, rules) => {
  const { simulations, outcomes, grid } = figures;
  const others = simulations - outcomes.starved;
  if (others > Math.min(simulations * 0.7, mostBeforeFamine)) return false;
  if (!grid) return others < simulations / 10 && others > 0;
  const { rounds } = study.predictions({ rules }).rough();
  const start = study.zones.zoneOfTile.indexOf(study.zones.start);
  const steps = sum(grid) - grid[start]!;
  const beforeFamine = 1.5 * rounds * others + 5 * (rules.hunger + 1);
  return steps <= outcomes.starved + beforeFamine && !isOneLifeRepeated(figures, study, rules);
};
