// What `verify` finds, as plain data that can be sent between threads.
import type { ProblemList } from '@/core/reading/problem';
import type { Rules } from '@/features/island/model/rules/rules';
import type { SlipCode } from './slips/slips';
import type { CountFit } from './statistics/counts';

/** In order from worst to best. */
export const verdicts = ['inconsistent', 'unreadable', 'consistent', 'reproduced'] as const;

export type Verdict = (typeof verdicts)[number];

/** By default, at most 1 correct file in 100 is called inconsistent by chance. */
export const defaultAlpha = 0.01;

/** How strictly the files are judged. */
export type VerifySettings = {
  /** The house rules that are fixed in advance. */
  readonly rules?: Partial<Rules>;
  /** Allows only one reading of the rules, and only the map's number of simulations. */
  readonly strict?: boolean;
  /** Treats the files as runs of one program, and judges their sum. */
  readonly pool?: boolean;
  /** The largest share of correct files that may be called inconsistent. */
  readonly alpha?: number;
};

/** Visits to each tile. Every array has one entry per tile, in row-major order. */
export type GridComparison = {
  readonly seen: Float64Array;
  /** The mean for a correct program that runs as many simulations and counts visits the same way. */
  readonly expected: Float64Array;
  /** 1 where `seen` is too high, and -1 where it is too low. Every entry is 0 if the grid fits. */
  readonly outliers: Int8Array;
  readonly fits: boolean;
};

export type Diagnosis = {
  readonly file: string;
  readonly verdict: Verdict;
  /** The known mistakes that fit the file, most likely first. */
  readonly slips: readonly { readonly code: SlipCode; readonly message: string }[];
  /** For a consistent file, the slips that this island and number of simulations would not reveal. */
  readonly undetectable: readonly SlipCode[];
  /** Full sentences for the report, most important first. */
  readonly findings: readonly string[];
  /** The other files of a class that hold the same run. */
  readonly copies?: readonly string[];
  /** The rules that fit the file or, if none do, the first rules that were tried. */
  readonly rules: Rules;
  /** Absent for an unreadable file. */
  readonly simulations?: number;
  /** The test of each ending's count, and whether it failed. Empty if no test was run. */
  readonly counts: readonly (CountFit & { readonly isOff: boolean })[];
  /** Absent unless the file has a grid of the map's size. */
  readonly grid?: GridComparison;
  /** The errors and warnings from parsing the file. */
  readonly problems: ProblemList;
};

export type DiagnosisProgress = {
  readonly filesDone: number;
  readonly files: number;
  /** An estimate of the work done, from 0 to 1. It never decreases. */
  readonly share: number;
};
