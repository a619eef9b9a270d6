import { decode } from '@/core/reading/decode';
import { accepted, firstError } from '@/core/reading/problem';
import { sum } from '@/core/text/numbers';
import { printable, quote } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import type { VerifySettings } from '@/features/verify/model/diagnosis';
import type { Figures } from '@/features/verify/model/predictions/record';
import { readResults, type Results } from '@/features/verify/model/results/read-results';
import { type Submission, createSubmission } from '@/features/verify/model/submission';

/** What one run of a program printed and wrote. */
export type ProgramOutput = {
  /** How the run failed, if it did. It completes "The program …", as in "ended with status 1". */
  readonly trouble: string | undefined;
  readonly printed: string;
  readonly errorOutput: string;
  /** The files that it wrote, newest first. */
  readonly written: readonly { readonly name: string; readonly bytes: Uint8Array }[];
};

export type ReadableRun = {
  readonly output: ProgramOutput;
  /** Absent if the results were only printed. */
  readonly fileName: string | undefined;
  readonly text: string;
  readonly results: Results;
  readonly submission: Submission;
  /** Here `simulations` is the sum of the four counts, whatever total the program reports. */
  readonly figures: Figures;
};

type UnreadableRun = {
  readonly output: ProgramOutput;
  readonly results: undefined;
  /** The file that looks most like a results file, and why it cannot be read. */
  readonly nearest: { readonly fileName: string; readonly problem: string } | undefined;
};

export type TrialRun = ReadableRun | UnreadableRun;

/** The seed for every run of a program that takes one. It fits in any integer type. */
export const trialSeed = '12345';

const isNamedAsResults = ({ name }: { readonly name: string }): boolean => /result/i.test(name);

/** Looks for the results in the files that the program wrote, and then in what it printed. */
export function readRun(output: ProgramOutput, island: Island, settings: VerifySettings): TrialRun {
  const files = output.written.toSorted(
    (a, b) => Number(isNamedAsResults(b)) - Number(isNamedAsResults(a)),
  );
  const places = [
    ...files.map(({ name, bytes }) => ({
      fileName: printable(name),
      decoded: decode(name, bytes),
    })),
    { fileName: undefined, decoded: accepted({ file: 'output', text: output.printed }) },
  ];
  let nearest: UnreadableRun['nearest'];
  for (const { fileName, decoded } of places) {
    const source = decoded.value;
    const parsed = source && readResults(source);
    if (source && parsed?.value) {
      const results = parsed.value;
      // Ignore any "House Rules:" line, or a program could choose the rules that it is marked by.
      const withoutRules = { ...results, rules: undefined };
      const submission = createSubmission(source.file, withoutRules, parsed, island, settings);
      const simulations = sum(Object.values(submission.figures.outcomes));
      const figures = { ...submission.figures, simulations };
      return { output, fileName, text: source.text, results, submission, figures };
    }
    const problem = firstError(parsed ?? decoded)?.message;
    if (fileName !== undefined && problem !== undefined) nearest ??= { fileName, problem };
  }
  return { output, results: undefined, nearest };
}

export function describeNoResults({ output, nearest }: UnreadableRun): string {
  if (output.trouble !== undefined) return `The program ${output.trouble}, and left no results.`;
  return nearest
    ? `The file ${quote(nearest.fileName)} cannot be read as results: ${nearest.problem}.`
    : 'The program wrote no results file, and the four counts are not in what it printed.';
}
