// Turns the trials into a suite of tests for one program. It runs the program, narrows down the
// readings that it may follow, and decides which trial is to blame for each failure.
import { memoize } from '@/core/state/memoize';
import { span } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import type { VerifySettings } from '@/features/verify/model/diagnosis';
import { needsOddDistance } from '@/features/verify/model/readings';
import type { Suite, TestOutcome } from '../../model/suite';
import { exportRow, outputRows, pictureRows } from './evidence';
import type { TestFit } from './fit';
import { failureOfSize } from './form-checks';
import { trialIslands } from './islands';
import {
  nameOfTrial,
  trialFailed,
  trialSkipped,
  type IslandRequirement,
  type Symptom,
  type Trial,
  type TrialContext,
  type TrialResult,
} from './trial';
import type { TrialIsland } from './trial-island';
import { describeNoResults, type ProgramOutput, readRun, type TrialRun } from './trial-run';
import { gridTrials, labelsTrial, suspectsFor, trialsWith } from './trials';

/** The program to mark, and the settings and services for marking it. */
export type TrialSetting = {
  readonly exam: Island;
  readonly strictness: VerifySettings;
  readonly mapName: string;
  /** Whether the command or its input contains `{seed}`. */
  readonly takesSeed: boolean;
  readonly concurrency: number;
  readonly runProgram: (island: Island, signal: AbortSignal) => Promise<ProgramOutput>;
  readonly testFit: TestFit;
};

/** These check input and output. They use no statistics, and no other mistake can fail them. */
const formRequirements: readonly IslandRequirement[] = [
  'ISLAND-MAP',
  'ISLAND-RESULTS',
  'ISLAND-SEED',
];

type Judge = (trial: Trial) => Promise<TrialResult>;

/** Caches each trial's result, and requires the program to follow one reading on every island. */
function createJudge(setting: TrialSetting, signal: AbortSignal): Judge {
  const { strictness, mapName, takesSeed, runProgram, testFit } = setting;
  const results = new Map<Trial, Promise<TrialResult>>();
  const ruledOut = new Set<string>();
  const runAgain = async (island: TrialIsland): Promise<TrialRun> =>
    readRun(await runProgram(island, signal), island, strictness);

  const context: TrialContext = {
    mapName,
    testFit,
    runOn: memoize(runAgain),
    runAgain,
    readingsFor({ submission: { readings } }) {
      const left = readings.filter((rules) => !ruledOut.has(JSON.stringify(rules)));
      // The list is empty only if two concurrent trials each ruled out the other's readings.
      return left.length > 0 ? left : readings;
    },
    ruleOut: (readings) => readings.forEach((rules) => ruledOut.add(JSON.stringify(rules))),
    async hasCorrectGrid() {
      for (const trial of gridTrials) if ((await judge(trial)).status === 'failed') return false;
      return true;
    },
  };

  /**
   * If no mouse is eaten in the corridor, the program can be correct only if its cat needs an odd
   * distance. The other readings are then ruled out. Otherwise, a cat that never eats would fit one
   * of them on the odd islands.
   */
  async function needsOddIslands(): Promise<boolean> {
    const run = await context.runOn(trialIslands.corridor);
    if (!run.results || run.figures.outcomes.eaten > 0) return false;
    const { readings } = run.submission;
    if (!readings.some(needsOddDistance)) return false;
    context.ruleOut(readings.filter((reading) => !needsOddDistance(reading)));
    return true;
  }

  async function examine(trial: Trial): Promise<TrialResult> {
    if (trial.oddIsland && (await needsOddIslands())) {
      const island = trial.oddIsland;
      const result = await examine({ ...trial, island, oddIsland: undefined });
      return result.status === 'failed' ? { ...result, island } : result;
    }
    if (trial.requirement === 'ISLAND-SEED' && !takesSeed) {
      return trialSkipped('To test this, put {seed} in the command or in --input.');
    }
    const run = await context.runOn(trial.island);
    if (!run.results) {
      const advice = trial.adviseOnNoResults?.(mapName);
      const details = [...outputRows(run.output), ...(advice ? [[span(advice)]] : [])];
      return { ...trialFailed(describeNoResults(run), details), symptoms: ['no results'] };
    }
    const { simulations } = run.figures;
    if (!formRequirements.includes(trial.requirement) && simulations < trial.island.runs / 2) {
      const counts = `${formatNumber(simulations)} of the map's ${formatNumber(trial.island.runs)} simulations`;
      const message = `The counts add up to only ${counts}.`;
      return { status: 'failed', message, symptoms: ['too few'] };
    }
    return trial.check({ ...context, trial, run });
  }

  async function examineWithSize(trial: Trial): Promise<TrialResult> {
    const result = await examine(trial);
    // `northWest` is no larger than the first map, which the program has already read.
    const mayBeSize = trial.requirement === 'ISLAND-MAP' && trial.island !== trialIslands.northWest;
    if (!mayBeSize || result.status !== 'failed') return result;
    return (await failureOfSize(trial, context)) ?? result;
  }

  function judge(trial: Trial): Promise<TrialResult> {
    if (!results.has(trial)) results.set(trial, examineWithSize(trial));
    return results.get(trial)!;
  }
  return judge;
}

/** Finds another failed trial that explains this failure. Swapped labels could explain any. */
async function culpritOf(
  trial: Trial,
  symptoms: readonly Symptom[],
  judge: Judge,
): Promise<Trial | undefined> {
  if (formRequirements.includes(trial.requirement)) return undefined;
  for (const suspect of [labelsTrial, ...symptoms.flatMap((symptom) => suspectsFor[symptom])]) {
    if (suspect.requirement === trial.requirement) continue;
    if ((await judge(suspect)).status === 'failed') return suspect;
  }
  return undefined;
}

async function outcomeOf(trial: Trial, judge: Judge): Promise<TestOutcome> {
  const result = await judge(trial);
  if (result.status !== 'failed') return result;
  const { message, details: evidence = [], symptoms = [], island = trial.island } = result;
  const culprit = await culpritOf(trial, symptoms, judge);
  if (culprit) {
    // `needs` also blocks the trials that depend on this one. If the culprit is among them, its
    // failure would never be reported.
    const culpritDependsOnThis = culprit.needs.includes(trial.requirement);
    return {
      status: 'skipped',
      message: `Fix ${culprit.requirement} first.`,
      culprit: nameOfTrial(culprit),
      ...(!culpritDependsOnThis && { needs: [culprit.requirement] }),
    };
  }
  const { rule } = trial;
  // A picture of the island would not help with a mistake in input or output.
  const details = formRequirements.includes(trial.requirement)
    ? [...evidence, [span(rule)]]
    : [[span(rule)], ...pictureRows(island), ...evidence];
  return { status: 'failed', message, details: [...details, exportRow(island)] };
}

export const trialSuiteName = 'built-in island';

export function trialSuite(setting: TrialSetting): Suite {
  let judge: Judge | undefined;
  return {
    name: trialSuiteName,
    concurrency: setting.concurrency,
    tests: trialsWith(setting.exam).map((trial) => ({
      name: nameOfTrial(trial),
      isOptional: trial.isOptional,
      needs: trial.needs.map((need) => (typeof need === 'string' ? need : nameOfTrial(need))),
      run: (signal) => outcomeOf(trial, (judge ??= createJudge(setting, signal))),
    })),
  };
}
