import { decode } from '@/core/reading/decode';
import { refusal } from '@/core/reading/problem';
import { memoize } from '@/core/state/memoize';
import { runBatch } from '@/features/island/io/run-batch';
import type { Island } from '@/features/island/model/map/island';
import type { Rules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { readDecoded, readFile } from '@/system/files/read-file';
import type { Diagnosis, DiagnosisProgress, VerifySettings } from '../model/diagnosis';
import { readResults } from '../model/results/read-results';
import { type Replay, type ResultsFile, verify } from '../model/verify';
import { resultsKind } from './file-kind';

/** The path of a results file, the bytes of one that has no usable path, or why there is no file. */
export type ResultsInput =
  | string
  | { readonly file: string; readonly bytes: Uint8Array }
  | { readonly file: string; readonly error: string };

export type VerifyJob = {
  readonly inputs: readonly ResultsInput[];
  readonly island: Island;
  readonly settings: VerifySettings;
  readonly threads: number | undefined;
};

const progressIntervalMs = 80;

function read(input: ResultsInput): ResultsFile {
  if (typeof input === 'string') {
    return { file: input, parsed: readFile(input, resultsKind, readResults) };
  }
  const { file } = input;
  const decoded = 'error' in input ? refusal(file, input.error) : decode(file, input.bytes);
  return { file, parsed: readDecoded(decoded, resultsKind, readResults) };
}

/** Reads and judges the files. This blocks for seconds, so it runs on a worker thread. */
export function verifyFiles(
  { inputs, island, settings, threads }: VerifyJob,
  report: (progress: DiagnosisProgress) => void,
): Promise<Diagnosis[]> {
  const boardFor = memoize((rules: Rules) => createBoard(island, rules));
  const replay: Replay = async (rules, seed, last) =>
    (await runBatch({ board: boardFor(rules), seed, first: 1, last }, { threads })).tally;

  let reportedAt = 0;
  return verify(inputs.map(read), island, settings, replay, (progress) => {
    const isDue = performance.now() - reportedAt > progressIntervalMs;
    if (!isDue && progress.filesDone < progress.files) return;
    reportedAt = performance.now();
    report(progress);
  });
}
