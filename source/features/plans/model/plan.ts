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
  | { readonly type: 'keep' | 'beyond'; readonly name: string }
  | { readonly type: 'same' | 'different'; readonly names: readonly [string, string] };

export type PlanLine = Instruction & { readonly line: number };

export type Test = {
  readonly name: string;
  readonly line: number;
  readonly setup: Setup;
  readonly lines: readonly PlanLine[];
};

export type Plan = { readonly file: string; readonly tests: readonly Test[] };

/** Words such as FUN-NORTH and REQ-12. */
export const requirementsOf = (testName: string): string[] => [
  ...new Set(testName.split(/[^\w-]+/).filter((word) => /^[A-Z][A-Z\d]+(-[A-Z\d]+)+$/.test(word))),
];

export const describePlan = ({ tests }: Plan): string =>
  `a plan of ${counted(tests.length, 'test')}, which "mice-tui test" can run`;

/** Text as it is compared: where its lines break makes no difference. */
export const unbroken = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();
