// A test plan after it has been read. The format is described in docs/plans.md.
import type { Spot } from '@/core/reading/source';
import type { Seed } from '@/core/state/random';
import { pluralise } from '@/core/text/text';

export const fileOptions = ['game', 'items', 'puzzles', 'story'] as const;

type FileOption = (typeof fileOptions)[number];

type NamedPath = { readonly path: string; readonly spot: Spot };

/** The game that a test plays. The paths are as the plan spells them. */
export type Setup = Partial<Record<FileOption, NamedPath>> & { readonly seed: Seed };

export type Expectation = { readonly isNegated: boolean } & (
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'pattern'; readonly text: string; readonly pattern: RegExp }
);

export type Instruction =
  | Expectation
  | { readonly type: 'command'; readonly text: string }
  | { readonly type: 'restart' }
  | { readonly type: 'keep' | 'beyond' | 'recall'; readonly name: string }
  | { readonly type: 'same' | 'different'; readonly names: readonly [string, string] };

/** From `** because` or `** skip because`: the message to show if a check fails. */
export type Reason = { readonly text: string; readonly isSkip: boolean };

export type PlanLine = Instruction & {
  readonly line: number;
  readonly reason?: Reason | undefined;
};

export type Test = {
  readonly name: string;
  /** The line that starts the test. */
  readonly spot: Spot;
  readonly setup: Setup;
  readonly lines: readonly PlanLine[];
  /** The full names of the tests that must not have failed. */
  readonly needs: readonly string[];
  readonly isOptional?: boolean;
  /** A test with a remark cannot fail. It reports this text if all its checks pass. */
  readonly remark?: string;
};

export const describePlan = (tests: readonly Test[]): string =>
  `a plan of ${pluralise(tests.length, 'test')}, which "mice-tui test" can run`;

/** Text is compared in this form, so that it does not matter where its lines break. */
export const singleLine = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
