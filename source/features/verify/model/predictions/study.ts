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
import { type Reading, rulebookOf } from '@/features/island/model/rules/rulebook';
import { defaultRules, withDefaults, type Rules } from '@/features/island/model/rules/rules';
import { byEnding } from '@/features/island/model/simulation/tally';
import { needsOddDistance } from '../readings';
import { efforts, type Hypothesis, predict, type Predictions } from './predictions';
import { type Figures, stepsAt, vectorOfRecord, type WayOfCounting } from './record';
import { reachOfMouse, zoneForEachTile, type Zones, zonesToTest } from './zones';

/** The work that depends only on the map. It is cached, so that a whole class shares it. */
export type Study = {
  readonly island: Island;
  readonly cells: Cells;
  readonly zones: Zones;
  /** The reading that the flags select. Reports compare with it, so it gets the most effort. */
  readonly firstReading: Rules;
  /** For each tile, 1 if the mouse can step on it and 0 if not. */
  readonly isInReach: Float64Array;
  readonly predictions: (hypothesis: Hypothesis) => Predictions;
  /** The figures that a correct program gives on average. */
  readonly expected: (rules: Rules, simulations: number, way: WayOfCounting) => Figures;
  /** The work so far, in rounds played or the equivalent in solver steps. */
  readonly workDone: () => number;
};

export function startsEvenlyApart(cells: Cells): boolean {
  const [mouse, cat] = [pointOf(cells, cells.mouseStart), pointOf(cells, cells.catStart)];
  return (mouse.x + mouse.y + cat.x + cat.y) % 2 === 0;
}

/**
 * The simplest reading that gives the same results on this island, so that equivalent readings
 * share their work. If the animals start an even distance apart and both step in every round, they
 * can only meet after both have moved. It then makes no difference which of them moves first.
 */
function simplestEquivalent(
  cells: Cells,
  canMeet: boolean,
  { rules, changes }: Hypothesis,
): Reading {
  const mouseFirst = { ...rules, catMovesFirst: undefined, countsRounds: undefined };
  if (!canMeet && !changes) return mouseFirst;
  const rulebook = { ...rulebookOf(rules), ...changes };
  const bothAlwaysStep =
    hasChain(rulebook) &&
    !rulebook.catWaits &&
    !catOptions({ ...cells, rulebook }, cells.catStart).includes(cells.catStart);
  if (!bothAlwaysStep || !startsEvenlyApart(cells)) return rules;
  // This cat never catches the mouse, so neither the hole nor the count of rounds matters.
  if (needsOddDistance(rules))
    return { ...rules, catAvoidsHole: undefined, countsRounds: undefined };
  return { ...mouseFirst, meeting: 'either' };
}

export function studyOf(island: Island, flags: Partial<Rules>, onWork?: () => void): Study {
  const cells = cellsOf(island);
  const reach = reachOfMouse(cells);
  const inReach = new Set(reach);
  const zones = zonesToTest(cells, reach);
  const canMeet = inReach.has(cells.catStart);
  const firstReading = simplestEquivalent(cells, canMeet, { rules: withDefaults(flags) });
  const mayBeSolved =
    reach.filter((cell) => isGround(cells.tiles[cell]!)).length <= solverLimits.tiles;
  let workDone = 0;

  function addWork(rounds: number): void {
    workDone += rounds;
    onWork?.();
  }

  const predictOnce = memoize((hypothesis: Hypothesis) => {
    const isFirst = JSON.stringify(hypothesis.rules) === JSON.stringify(firstReading);
    const effort =
      hypothesis.changes || hypothesis.miscounting ? 'slip' : isFirst ? 'firstReading' : 'reading';
    return predict({ cells, zones, mayBeSolved, addWork }, hypothesis, efforts[effort]);
  });

  function predictions(hypothesis: Hypothesis): Predictions {
    const { changes, miscounting } = hypothesis;
    const rules = simplestEquivalent(cells, canMeet, hypothesis);
    // One round of hunger hardly changes the covariance, which is slow to estimate. So a limit of 99
    // shares the estimate for 100, and it does not matter whether the round of a meal counts.
    const hunger = rules.hunger === defaultRules.hunger - 1 ? defaultRules.hunger : rules.hunger;
    const similar = { ...rules, hunger, mealRoundIsHungry: undefined };
    const { covariance } = predictOnce({ rules: similar, changes, miscounting });
    return { ...predictOnce({ rules, changes, miscounting }), covariance };
  }

  const tileZones = memoize(() => zoneForEachTile(cells));
  const predictTiles = memoize((rules: Rules, simulations: number) =>
    predictions({ rules }).inZones(tileZones(), simulations),
  );

  function expected(rules: Rules, simulations: number, way: WayOfCounting): Figures {
    const tiles = tileZones();
    const { record, chances } = predictTiles(rules, simulations);
    // The visits come after the four counts, and before their own total.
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
    workDone: () => workDone,
  };
}
