import { clamp, counted, grouped } from '../../core/numbers';
import type { Seed } from '../../core/random';
import { fold, quote } from '../../core/text';
import { type Island, widthOfIsland } from '../island';
import type { Solution } from '../odds/solve';
import type { Results } from '../read-results';
import { defaultRules, nameOfRules, type Rules } from '../rules';
import { byEnding, endings, type Tally } from '../tally';
import { arithmeticFaults } from './arithmetic';
import { blindSpot, type CountFit, fitCounts, isOff, type Yardstick } from './fit';
import { readingsOf } from './readings';
import { adviceFor, describeBlindSpot, describeMisfit } from './wording';

export type Verdict = {
  readonly verdict: 'reproduced' | 'consistent' | 'inconsistent';
  /** Whole sentences, the most important first. */
  readonly findings: readonly string[];
  /** The rules that fit, or else those that the counts were first held against. */
  readonly rules: Rules;
  /** Empty unless the statistical test was reached. */
  readonly counts: readonly CountFit[];
};

/** The slow work on the island in question, which the caller does with threads and progress. */
export type Laboratory = {
  readonly simulate: (rules: Rules, seed: Seed, runs: number) => Promise<Tally>;
  readonly solve: (rules: Rules, tolerance: number) => Promise<Solution>;
};

const sampleSizes = { least: 1_000_000, most: 20_000_000 };

function gridFits({ grid }: Results, island: Island): boolean {
  const width = widthOfIsland(island);
  return grid.length === island.rows.length && grid.every((row) => row.length === width);
}

/** Things worth knowing that never change the verdict. */
function remarks(results: Results, island: Island): string[] {
  const { grid, mapName } = results;
  const found: string[] = [];
  if (grid.length === 0) found.push('The file has no tile frequency grid.');
  else if (!gridFits(results, island)) {
    const size = `${counted(island.rows.length, 'row')} of ${widthOfIsland(island)}`;
    found.push(`The tile frequency grid is not the size of the map, which has ${size}.`);
  }
  if (mapName !== undefined && fold(mapName) !== fold(island.name)) {
    found.push(
      `The results name the map ${quote(mapName)}, but this map is ${quote(island.name)}.`,
    );
  }
  return found;
}

async function reproduces(
  results: Results,
  island: Island,
  rules: Rules,
  laboratory: Laboratory,
): Promise<boolean> {
  if (results.seed === undefined) return false;
  const { outcomes, visits } = await laboratory.simulate(rules, results.seed, results.simulations);
  return (
    endings.every((ending) => outcomes[ending] === results.claims[ending].count) &&
    (!gridFits(results, island) || results.grid.flat().every((count, at) => count === visits[at]))
  );
}

async function yardstickFor(
  { simulations, seed }: Results,
  rules: Rules,
  laboratory: Laboratory,
): Promise<Yardstick> {
  // A hundredth of the counts' own noise is as exact as the odds need to be.
  const solution = await laboratory.solve(rules, 0.01 / Math.sqrt(simulations));
  if ('odds' in solution) return solution.odds;
  const runs = clamp(simulations * 10, sampleSizes.least, sampleSizes.most);
  return { sample: await laboratory.simulate(rules, seed === '1' ? '2' : '1', runs) };
}

async function testCounts(
  results: Results,
  readings: readonly Rules[],
  laboratory: Laboratory,
): Promise<Verdict> {
  const { simulations, claims } = results;
  const seen = byEnding((ending) => claims[ending].count);
  let first: Verdict | undefined;
  for (const rules of readings) {
    const yardstick = await yardstickFor(results, rules, laboratory);
    const counts = fitCounts(seen, simulations, yardstick);
    const misfits = counts.filter(isOff);
    const method =
      'sample' in yardstick
        ? [
            `This island is too large for exact odds, so the counts were compared with ${grouped(yardstick.sample.simulations)} simulations instead.`,
          ]
        : [];
    if (misfits.length === 0) {
      const findings = [
        `No error was found: the four counts fit ${nameOfRules(rules)}.`,
        ...(first ? [`They do not fit ${nameOfRules(first.rules)}.`] : []),
        describeBlindSpot(blindSpot(counts, simulations, yardstick), simulations),
        ...method,
      ];
      return { verdict: 'consistent', findings, rules, counts };
    }
    const others = readings.length > 1 ? ', nor any other common reading of the rules' : '';
    const findings = [
      `The counts do not fit ${nameOfRules(rules)}${others}.`,
      ...misfits.map(describeMisfit),
      adviceFor(misfits),
      ...method,
    ];
    first ??= { verdict: 'inconsistent', findings, rules, counts };
  }
  return first!;
}

/** Says whether `results` can have come from a correct program. `flags` fix rules in advance. */
export async function verify(
  results: Results,
  island: Island,
  flags: Partial<Rules>,
  laboratory: Laboratory,
): Promise<Verdict> {
  const fixed = results.rules ? { ...defaultRules, ...results.rules, ...flags } : flags;
  const readings = readingsOf(fixed);
  const rules = readings[0]!;

  async function judge(): Promise<Verdict> {
    const faults = arithmeticFaults(results);
    if (faults.length > 0) return { verdict: 'inconsistent', findings: faults, rules, counts: [] };
    if (!(await reproduces(results, island, rules, laboratory))) {
      return testCounts(results, readings, laboratory);
    }
    const same = gridFits(results, island) ? 'counts and the same grid' : 'counts';
    const finding = `Running seed ${results.seed} under ${nameOfRules(rules)} gives the same ${same}.`;
    return { verdict: 'reproduced', findings: [finding], rules, counts: [] };
  }

  const verdict = await judge();
  return { ...verdict, findings: [...verdict.findings, ...remarks(results, island)] };
}
