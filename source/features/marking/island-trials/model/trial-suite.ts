import { memoize } from '@/core/state/memoize';
import { span } from '@/core/text/span';
import { grouped } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import type { Marking } from '@/features/verify/model/diagnosis';
import { needsOddDistance } from '@/features/verify/model/readings';
import type { Suite, TestOutcome } from '../../model/suite';
import { exportRow, outputRows, pictureRows } from './evidence';
import type { TestFit } from './fit';
import { trialIslands } from './islands';
import {
  type Examination,
  type IslandRequirement,
  nameOfTrial,
  type Symptom,
  type Trial,
  trialFailed,
  type TrialFinding,
} from './trial';
import type { TrialIsland } from './trial-island';
import { describeNoResults, type ProgramOutput, readRun, type TrialRun } from './trial-run';
import { gridTrials, labelsTrial, suspectsFor, trialsWith } from './trials';

/** The program that is marked, and the means to judge it. */
export type TrialSetting = {
  readonly exam: Island;
  readonly marking: Marking;
  readonly mapName: string;
  /** Whether the command or its input has a place for the seed. */
  readonly takesSeed: boolean;
  readonly atOnce: number;
  readonly runProgram: (island: Island, signal: AbortSignal) => Promise<ProgramOutput>;
  readonly testFit: TestFit;
};

/** These need no statistics, and no other failure can cause theirs. */
const formRequirements: readonly IslandRequirement[] = [
  'ISLAND-MAP',
  'ISLAND-RESULTS',
  'ISLAND-SEED',
];

type Judge = (trial: Trial) => Promise<TrialFinding>;

/** Judges each trial once, whoever asks, and holds the program to one reading throughout. */
function createJudge(setting: TrialSetting, signal: AbortSignal): Judge {
  const { marking, mapName, takesSeed, runProgram, testFit } = setting;
  const findings = new Map<Trial, Promise<TrialFinding>>();
  const ruledOut = new Set<string>();
  const runAgain = async (island: TrialIsland): Promise<TrialRun> =>
    readRun(await runProgram(island, signal), island, marking);

  const examination: Examination = {
    mapName,
    testFit,
    runOn: memoize(runAgain),
    runAgain,
    readingsFor({ submission: { readings } }) {
      const left = readings.filter((rules) => !ruledOut.has(JSON.stringify(rules)));
      // None is left only if two trials that ran at the same time each ruled out the other's.
      return left.length > 0 ? left : readings;
    },
    ruleOut: (readings) => readings.forEach((rules) => ruledOut.add(JSON.stringify(rules))),
    async hasSoundGrid() {
      for (const trial of gridTrials) if ((await judge(trial)).status === 'failed') return false;
      return true;
    },
  };

  /**
   * If no mouse is eaten in the corridor, the only right explanation is a cat that needs an odd
   * distance. The other readings are then ruled out, or a cat that never eats would fit one of them
   * on the odd islands.
   */
  async function needsOddIslands(): Promise<boolean> {
    const run = await examination.runOn(trialIslands.corridor);
    if (!run.results || run.figures.outcomes.eaten > 0) return false;
    const { readings } = run.submission;
    if (!readings.some(needsOddDistance)) return false;
    examination.ruleOut(readings.filter((reading) => !needsOddDistance(reading)));
    return true;
  }

  async function examine(trial: Trial): Promise<TrialFinding> {
    if (trial.oddIsland && (await needsOddIslands())) {
      const island = trial.oddIsland;
      const finding = await examine({ ...trial, island, oddIsland: undefined });
      return finding.status === 'failed' ? { ...finding, island } : finding;
    }
    if (trial.requirement === 'ISLAND-SEED' && !takesSeed) {
      return {
        status: 'skipped',
        message: 'To test this, put {seed} in the command or in --input.',
      };
    }
    const run = await examination.runOn(trial.island);
    if (!run.results) {
      const advice = trial.adviseOnNoResults?.(mapName);
      return trialFailed(describeNoResults(run), [
        ...outputRows(run.output),
        ...(advice === undefined ? [] : [[span(advice)]]),
      ]);
    }
    const { simulations } = run.figures;
    if (!formRequirements.includes(trial.requirement) && simulations < trial.island.runs / 2) {
      const counts = `${grouped(simulations)} of the map's ${grouped(trial.island.runs)} simulations`;
      return {
        status: 'failed',
        message: `The counts add up to only ${counts}.`,
        symptoms: ['too few'],
      };
    }
    return trial.check(run, trial, examination);
  }

  function judge(trial: Trial): Promise<TrialFinding> {
    if (!findings.has(trial)) findings.set(trial, examine(trial));
    return findings.get(trial)!;
  }
  return judge;
}

/** The other trial whose failure explains this one's, if there is one. */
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
  const finding = await judge(trial);
  if (finding.status !== 'failed') return finding;
  const { message, evidence = [], symptoms = [], island = trial.island } = finding;
  const culprit = await culpritOf(trial, symptoms, judge);
  if (culprit) {
    // A culprit that waits for this requirement would never be reported if it were held up.
    const isWaiting = culprit.needs.includes(trial.requirement);
    return {
      status: 'skipped',
      message: `Fix ${culprit.requirement} first.`,
      culprit: nameOfTrial(culprit),
      ...(!isWaiting && { needs: [culprit.requirement] }),
    };
  }
  const { rule } = trial;
  // The island's shape has no bearing on a fault of form.
  const details = formRequirements.includes(trial.requirement)
    ? [...evidence, [span(rule)]]
    : [[span(rule)], ...pictureRows(island), ...evidence];
  return { status: 'failed', message, details: [...details, exportRow(island)] };
}

export function trialSuite(setting: TrialSetting): Suite {
  let judge: Judge | undefined;
  return {
    name: 'built-in island',
    atOnce: setting.atOnce,
    tests: trialsWith(setting.exam).map((trial) => ({
      name: nameOfTrial(trial),
      isOptional: trial.isOptional,
      needs: trial.needs.map((need) => (typeof need === 'string' ? need : nameOfTrial(need))),
      run: (signal) => outcomeOf(trial, (judge ??= createJudge(setting, signal))),
    })),
  };
}
