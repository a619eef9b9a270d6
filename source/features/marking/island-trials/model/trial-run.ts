import { decode } from '@/core/reading/decode';
import { accepted } from '@/core/reading/problem';
import { sum } from '@/core/text/numbers';
import { printable, quote } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import type { Marking } from '@/features/verify/model/diagnosis';
import type { Figures } from '@/features/verify/model/predictions/record';
import { readResults, type Results } from '@/features/verify/model/results/read-results';
import { type Submission, submit } from '@/features/verify/model/submission';

/** What a program left behind. */
export type ProgramOutput = {
  /** Follows "The program", if it did not end well: "ended with status 1". */
  readonly trouble: string | undefined;
  readonly printed: string;
  readonly errorOutput: string;
  /** The newest first. */
  readonly written: readonly { readonly name: string; readonly bytes: Uint8Array }[];
};

export type ReadRun = {
  readonly output: ProgramOutput;
  /** Absent if the results were only printed. */
  readonly fileName: string | undefined;
  readonly text: string;
  readonly results: Results;
  readonly submission: Submission;
  /** Of as many simulations as the counts add up to, whatever total the program claims. */
  readonly figures: Figures;
};

type UnreadRun = {
  readonly output: ProgramOutput;
  readonly results: undefined;
  /** The file that looks most like results, and what is wrong with it. */
  readonly nearest: { readonly fileName: string; readonly problem: string } | undefined;
};

export type TrialRun = ReadRun | UnreadRun;

/** The seed of every run, for a program that takes one. It fits any type of integer. */
export const trialSeed = '12345';

const isNamedAsResults = ({ name }: { readonly name: string }): boolean => /result/i.test(name);

/** The results are in a file that the program wrote, or else in what it printed. */
export function readRun(output: ProgramOutput, island: Island, marking: Marking): TrialRun {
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
  let nearest: UnreadRun['nearest'];
  for (const { fileName, decoded } of places) {
    const source = decoded.value;
    const { value: results, ...problems } = source
      ? readResults(source)
      : { ...decoded, value: undefined };
    if (source && results) {
      // The marker chooses the house rules, and not a line that the program prints.
      const submission = submit(
        source.file,
        { ...results, rules: undefined },
        problems,
        island,
        marking,
      );
      const { figures } = submission;
      const simulations = sum(Object.values(figures.outcomes));
      const { text } = source;
      return { output, fileName, text, results, submission, figures: { ...figures, simulations } };
    }
    const problem = problems.problems.find(({ severity }) => severity === 'error')?.message;
    if (fileName !== undefined && problem !== undefined) nearest ??= { fileName, problem };
  }
  return { output, results: undefined, nearest };
}

/** For a run that gave no results. */
export function describeNoResults({ output, nearest }: UnreadRun): string {
  if (output.trouble !== undefined) return `The program ${output.trouble}, and left no results.`;
  return nearest
    ? `The file ${quote(nearest.fileName)} cannot be read as results: ${nearest.problem}.`
    : 'The program wrote no results file, and the four counts are not in what it printed.';
}
