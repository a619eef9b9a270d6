import type { Row } from '@/core/text/span';
import type { Rules } from '@/features/island/model/rules/rules';
import type { SlipCode } from '@/features/verify/model/slips/slips';
import type { TestFit } from './fit';
import type { TrialIsland } from './trial-island';
import type { ReadRun, TrialRun } from './trial-run';

export type IslandRequirement = `ISLAND-${
  | 'MAP'
  | 'RESULTS'
  | 'FRESH'
  | 'WALK'
  | 'GRID'
  | 'HUNGER'
  | 'CHEESE'
  | 'CAT-STAYS'
  | 'CAT'
  | 'HOLE'
  | 'SEED'
  | 'WHOLE'}`;

/** One test of `test island`: one rule, tried on one island. */
export type Trial = {
  readonly requirement: IslandRequirement;
  readonly title: string;
  readonly island: TrialIsland;
  /** Replaces `island` for a cat that can only catch from an odd distance. */
  readonly oddIsland?: TrialIsland;
  /** Requirements, or single trials. */
  readonly needs: readonly (IslandRequirement | Trial)[];
  /** The rule as it applies on this island, for a student whose program has broken it. */
  readonly rule: string;
  /** The slips that may be named for a failure. */
  readonly slips?: readonly SlipCode[];
  /** The likely cause, where the program leaves no results on this island. */
  readonly adviseOnNoResults?: (mapName: string) => string;
  /** Its requirement can pass though it has been skipped. */
  readonly isOptional?: boolean;
  readonly check: TrialCheck;
};

export const nameOfTrial = ({ requirement, title }: Trial): string => `${requirement}: ${title}`;

/** Something in the figures that another trial may be to blame for. */
export type Symptom = 'early starving' | 'eaten from afar' | 'all alike' | 'resting' | 'too few';

export type TrialFinding =
  | { readonly status: 'passed'; readonly remarks?: readonly string[] }
  | { readonly status: 'skipped'; readonly message: string }
  | {
      readonly status: 'failed';
      /** What happened, as a sentence. */
      readonly message: string;
      readonly evidence?: readonly Row[];
      /** Where it failed, if not on the trial's own island. */
      readonly island?: TrialIsland;
      readonly symptoms?: readonly Symptom[];
    };

/** What a check can ask about the program that is being marked. */
export type Examination = {
  readonly mapName: string;

  /** The program runs once on each island, however many checks ask. */
  readonly runOn: (island: TrialIsland) => Promise<TrialRun>;
  readonly runAgain: (island: TrialIsland) => Promise<TrialRun>;
  /** The readings of the rules that a run may follow, and that no other island has ruled out. */
  readonly readingsFor: (run: ReadRun) => readonly Rules[];
  readonly ruleOut: (readings: readonly Rules[]) => void;
  readonly testFit: TestFit;
  /** Whether the grid has been found right, and so can be used as evidence. */
  readonly hasSoundGrid: () => Promise<boolean>;
};

/** `run` is that of the trial's own island. */
export type TrialCheck = (
  run: ReadRun,
  trial: Trial,
  examination: Examination,
) => TrialFinding | Promise<TrialFinding>;

export const trialPassed: TrialFinding = { status: 'passed' };

export const trialFailed = (message: string, evidence?: readonly Row[]): TrialFinding => ({
  status: 'failed',
  message,
  evidence,
});
