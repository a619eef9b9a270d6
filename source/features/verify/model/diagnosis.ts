// What `verify` finds, as plain data that can cross between threads.
import type { ProblemList } from '@/core/reading/problem';
import type { Rules } from '@/features/island/model/rules/rules';
import type { SlipCode } from './slips/slips';
import type { CountFit } from './statistics/counts';

/** The worst first. */
export const verdicts = ['inconsistent', 'unreadable', 'consistent', 'reproduced'] as const;

export type Verdict = (typeof verdicts)[number];

export const defaultAlpha = 0.01;

export type Marking = {
  /** The house rules that are fixed in advance. */
  readonly rules?: Partial<Rules>;
  /** Holds every file to one reading and to the map's number of simulations. */
  readonly strict?: boolean;
  /** Judges the sum of the files. */
  readonly pool?: boolean;
  /** The largest share of right files that may be called inconsistent. */
  readonly alpha?: number;
};

/** All by tile, row after row. */
export type GridComparison = {
  readonly seen: Float64Array;
  /** Of a right program that ran as many simulations, and counts its grid the same way. */
  readonly expected: Float64Array;
  /** 1 where `seen` is too high, -1 where it is too low. All 0 if the grid fits. */
  readonly off: Int8Array;
  readonly fits: boolean;
};

export type Diagnosis = {
  readonly file: string;
  readonly verdict: Verdict;
  /** The likeliest first. */
  readonly slips: readonly { readonly code: SlipCode; readonly message: string }[];
  /** What a consistent file of this size could not have shown on this island. */
  readonly undetectable: readonly SlipCode[];
  /** Whole sentences, the most important first. */
  readonly findings: readonly string[];
  /** The other files of a class that hold the very same run. */
  readonly copies?: readonly string[];
  /** The rules that fit, or else those that the file was first held against. */
  readonly rules: Rules;
  /** Absent for an unreadable file. */
  readonly simulations?: number;
  /** Empty unless the statistical tests were reached. */
  readonly counts: readonly (CountFit & { readonly isOff: boolean })[];
  /** Absent unless the file has a grid of the map's size. */
  readonly grid?: GridComparison;
  /** What the reader said of the file. */
  readonly problems: ProblemList;
};

export type DiagnosisProgress = {
  readonly filesDone: number;
  readonly files: number;
  /** An estimate from 0 to 1, which never goes down. */
  readonly share: number;
};
