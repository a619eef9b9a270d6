import { clamp, grouped } from '../../core/text/numbers';
import type { Seed } from '../../core/state/random';
import type { Island } from '../island';
import type { Solution } from '../odds/solve';
import type { Results } from '../read-results';
import { nameOfRules, type Rules, withDefaults } from '../rules';
import { byEnding, endings, type Tally } from '../tally';
import { arithmeticFaults } from './arithmetic';
import { blindSpot, type CountFit, fitCounts, isOff, type Yardstick } from './fit';
import { gridFits, remarksOn } from './remarks';
import { variantsOf } from './variants';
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

/**
 * How much of the file its own seed gives again. A grid that cannot be compared is not held against
 * it.
 */
async function repeat(
  results: Results,
  island: Island,
  rules: Rules,
  laboratory: Laboratory,
): Promise<'all' | 'counts' | 'nothing'> {
  if (results.seed === undefined) return 'nothing';
  const { outcomes, visits } = await laboratory.simulate(rules, results.seed, results.simulations);
  if (endings.some((ending) => outcomes[ending] !== results.claims[ending].count)) return 'nothing';
  const gridDiffers =
    gridFits(results, island) && results.grid.flat().some((count, at) => count !== visits[at]);
  return gridDiffers ? 'counts' : 'all';
}

async function yardstickFor(
  { simulations, seed }: Results,
  rules: Rules,
  laboratory: Laboratory,
): Promise<Yardstick> {
  // A tenth of the counts' own noise is as exact as the odds need to be.
  const solution = await laboratory.solve(rules, 0.05 / Math.sqrt(simulations));
  if ('odds' in solution) return solution.odds;
  const runs = clamp(simulations * 10, sampleSizes.least, sampleSizes.most);
  return { sample: await laboratory.simulate(rules, seed === '1' ? '2' : '1', runs) };
}

async function testCounts(
  results: Results,
  variants: readonly Rules[],
  laboratory: Laboratory,
): Promise<Verdict> {
  const { simulations, claims } = results;
  const seen = byEnding((ending) => claims[ending].count);
  let first: Verdict | undefined;
  for (const rules of variants) {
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
    const others = variants.length > 1 ? ', nor any other common reading of the rules' : '';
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
  const fixed = results.rules ? withDefaults({ ...results.rules, ...flags }) : flags;
  const variants = variantsOf(fixed);
  const rules = variants[0]!;
  const remarks = remarksOn(results, island);

  async function judge(): Promise<Verdict> {
    const faults = arithmeticFaults(results);
    if (faults.length > 0) return { verdict: 'inconsistent', findings: faults, rules, counts: [] };
    const repeated = await repeat(results, island, rules, laboratory);
    if (repeated === 'counts')
      remarks.push('Its seed gives these same counts here, but a different grid.');
    if (repeated !== 'all') return testCounts(results, variants, laboratory);
    const same = gridFits(results, island) ? 'counts and the same grid' : 'counts';
    const finding = `Running seed ${results.seed} under ${nameOfRules(rules)} gives the same ${same}.`;
    return { verdict: 'reproduced', findings: [finding], rules, counts: [] };
  }

  const verdict = await judge();
  // The wrong map would explain a failure better than anything else, so then the remarks
  // come first.
  const parts =
    verdict.verdict === 'inconsistent' ? [remarks, verdict.findings] : [verdict.findings, remarks];
  return { ...verdict, findings: parts.flat() };
}
