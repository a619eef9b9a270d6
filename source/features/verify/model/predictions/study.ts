import { memoize } from '@/core/state/memoize';
import type { Island } from '@/features/island/model/map/island';
import { hasChain } from '@/features/island/model/odds/chain';
import { solverLimits } from '@/features/island/model/odds/workload';
import {
  byTile,
  type Cells,
  cellsOf,
  isGround,
  pointOf,
} from '@/features/island/model/rules/cells';
import { catOptions } from '@/features/island/model/rules/round';
import { rulebookOf } from '@/features/island/model/rules/rulebook';
import { type Rules, withDefaults } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import { efforts, type Hypothesis, predict, type Predictions } from './predictions';
import { type Figures, stepsAt, vectorOfRecord, type WayOfCounting } from './record';
import { reachOfMouse, zoneForEachTile, type Zones, zonesToTest } from './zones';

/** All the work that depends on the map alone, done once however many files are judged. */
export type Study = {
  readonly island: Island;
  readonly cells: Cells;
  readonly zones: Zones;
  readonly firstReading: Rules;
  /** By tile: 1 where the mouse can step. */
  readonly isInReach: Float64Array;
  readonly predictions: (hypothesis: Hypothesis) => Predictions;
  /** The mean file of a right program. */
  readonly expected: (rules: Rules, simulations: number, way: WayOfCounting) => Figures;
  /** The work so far, in rounds played or their equal. */
  readonly spent: () => number;
};

/**
 * Animals that both step every round, from an even distance, never meet on the mouse's move. Half
 * of the readings are then the other half again, and need no work of their own.
 */
function plainestLike(cells: Cells, { rules, changes }: Hypothesis): Rules {
  const { mouseStart, catStart } = cells;
  const [mouse, cat] = [pointOf(cells, mouseStart), pointOf(cells, catStart)];
  const rulebook = { ...rulebookOf(rules), ...changes };
  const isInStep =
    hasChain(rulebook) &&
    !catOptions({ ...cells, rulebook }, catStart).includes(catStart) &&
    !rulebook.catWaits &&
    (mouse.x + mouse.y + cat.x + cat.y) % 2 === 0;
  return isInStep ? { ...rules, meeting: 'either' } : rules;
}

/** The reading that `flags` ask for is the one that reports show, and gets the most effort. */
export function studyOf(island: Island, flags: Partial<Rules>, onWork?: () => void): Study {
  const cells = cellsOf(island);
  const reach = reachOfMouse(cells);
  const inReach = new Set(reach);
  const zones = zonesToTest(cells, reach);
  const firstReading = plainestLike(cells, { rules: withDefaults(flags) });
  const mayBeSolved =
    reach.filter((cell) => isGround(cells.tiles[cell]!)).length <= solverLimits.tiles;
  let spent = 0;

  function spend(rounds: number): void {
    spent += rounds;
    onWork?.();
  }

  const predictOnce = memoize((hypothesis: Hypothesis) => {
    const isFirst = JSON.stringify(hypothesis.rules) === JSON.stringify(firstReading);
    const effort =
      hypothesis.changes || hypothesis.miscounting ? 'slip' : isFirst ? 'firstReading' : 'reading';
    return predict({ cells, zones, mayBeSolved, spend }, hypothesis, efforts[effort]);
  });
  const predictions = ({ rules, changes, miscounting }: Hypothesis): Predictions =>
    predictOnce({ rules: plainestLike(cells, { rules, changes }), changes, miscounting });

  const tileZones = memoize(() => zoneForEachTile(cells));
  const predictTiles = memoize((rules: Rules, simulations: number) =>
    predictions({ rules }).inZones(tileZones(), simulations),
  );

  function expected(rules: Rules, simulations: number, way: WayOfCounting): Figures {
    const tiles = tileZones();
    const { record, chances } = predictTiles(rules, simulations);
    const means = vectorOfRecord(tiles, record, way).subarray(stepsAt, -1);
    if (way.start) means[tiles.start]!++;
    return {
      simulations,
      outcomes: byEnding((ending) => chances[ending] * simulations),
      grid: means.map((mean) => mean * simulations),
    };
  }

  return {
    island,
    cells,
    zones,
    firstReading,
    isInReach: byTile(cells, (cell) => Number(inReach.has(cell))),
    predictions,
    expected: memoize(expected),
    spent: () => spent,
  };
}
