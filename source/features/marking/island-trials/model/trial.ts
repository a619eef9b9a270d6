import type { Row } from '@/core/text/span';
import type { Rules } from '@/features/island/model/rules/rules';
import type { SlipCode } from '@/features/verify/model/slips/slips';
import type { TestOutcome } from '../../model/suite';
import type { TestFit } from './fit';
import type { TrialIsland } from './trial-island';
import type { ReadableRun, TrialRun } from './trial-run';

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

/** One test of `test island`, which checks one rule on one island. */
export type Trial = {
  readonly requirement: IslandRequirement;
  readonly title: string;
  readonly island: TrialIsland;
  /** Replaces `island` if the program's cat can eat only a mouse that starts an odd distance away. */
  readonly oddIsland?: TrialIsland;
  /** The requirements or trials that must not have failed, or else this trial is skipped. */
  readonly needs: readonly (IslandRequirement | Trial)[];
  /** Explains the rule on this island. It is shown if the trial fails. */
  readonly rule: string;
  /** The slips that may be named for a failure. */
  readonly slips?: readonly SlipCode[];
  /** Suggests the likely cause if the program gives no results on this island. */
  readonly adviseOnNoResults?: (mapName: string) => string;
  /** Whether the requirement can still pass if this trial is skipped. */
  readonly isOptional?: boolean;
  readonly check: TrialCheck;
};

export const nameOfTrial = ({ requirement, title }: Trial): string => `${requirement}: ${title}`;

/** A pattern in the figures which suggests that a different rule is broken (see `suspectsFor`). */
export type Symptom =
  'no results' | 'early starving' | 'eaten from afar' | 'all alike' | 'resting' | 'too few';

export type TrialResult = TestOutcome & {
  /** The island on which it failed, if that is not the trial's own. */
  readonly island?: TrialIsland;
  readonly symptoms?: readonly Symptom[];
};

/** What a check can find out about the program that is being marked. */
export type TrialContext = {
  readonly mapName: string;
  /** Runs the program on an island. The result is cached, so checks can share it. */
  readonly runOn: (island: TrialIsland) => Promise<TrialRun>;
  readonly runAgain: (island: TrialIsland) => Promise<TrialRun>;
  /** The allowed readings that no earlier island has ruled out. */
  readonly readingsFor: (run: ReadableRun) => readonly Rules[];
  readonly ruleOut: (readings: readonly Rules[]) => void;
  readonly testFit: TestFit;
  /** Whether the grid has passed its own trials, and so can be used as evidence in others. */
  readonly hasCorrectGrid: () => Promise<boolean>;
};

/** A program's attempt at one trial. `run` is its run on the trial's own island. */
export type Attempt = TrialContext & { readonly trial: Trial; readonly run: ReadableRun };

export type TrialCheck = (attempt: Attempt) => TrialResult | Promise<TrialResult>;

export const trialPassed: TrialResult = { status: 'passed' };

export const trialSkipped = (message: string): TrialResult => ({ status: 'skipped', message });

export const trialFailed = (message: string, details?: readonly Row[]): TrialResult => ({
  status: 'failed',
  message,
  details,
});
