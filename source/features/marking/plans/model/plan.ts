import type { Spot } from '@/core/reading/source';
import type { Seed } from '@/core/state/random';
import { counted } from '@/core/text/text';

export const fileOptions = ['game', 'items', 'puzzles', 'story'] as const;

export type FileOption = (typeof fileOptions)[number];

export type NamedPath = { readonly path: string; readonly spot: Spot };

/** What a test is played on. The paths are as the plan has them. */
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

/** What it means if a line does not hold: a failure in these words, or that the test cannot go on. */
export type Reason = { readonly text: string; readonly isSkip: boolean };

export type PlanLine = Instruction & {
  readonly line: number;
  readonly reason?: Reason | undefined;
};

export type Test = {
  readonly name: string;
  readonly line: number;
  readonly setup: Setup;
  readonly lines: readonly PlanLine[];
  /** The whole names of the tests that it needs. */
  readonly needs: readonly string[];
  readonly isOptional: boolean;
  /** With this the test only observes: it says this if all its lines hold, and never fails. */
  readonly remark: string | undefined;
};

export type Plan = { readonly file: string; readonly tests: readonly Test[] };

export const describePlan = ({ tests }: Plan): string =>
  `a plan of ${counted(tests.length, 'test')}, which "mice-tui test" can run`;

/** Text as it is compared: where its lines break makes no difference. */
export const unbroken = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
