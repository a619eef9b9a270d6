import { decode } from '@/core/reading/decode';
import { refusal, type Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { memoize } from '@/core/state/memoize';
import { runBatch } from '@/features/island/io/run-batch';
import type { Island } from '@/features/island/model/map/island';
import type { Rules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { readDecoded, readSource } from '@/system/files/read-file';
import type { Diagnosis, DiagnosisProgress, VerifySettings } from '../model/diagnosis';
import { readResults } from '../model/results/read-results';
import { type Replay, type ResultsFile, verify } from '../model/verify';
import { resultsKind } from './file-kind';

/** One of: a path, a path that is not UTF-8, a file's contents, or why there is no file. */
export type ResultsInput =
  | string
  | { readonly file: string; readonly rawPath: Uint8Array }
  | { readonly file: string; readonly bytes: Uint8Array }
  | { readonly file: string; readonly error: string };

export type VerifyJob = {
  readonly inputs: readonly ResultsInput[];
  readonly island: Island;
  readonly settings: VerifySettings;
  readonly threads: number | undefined;
};

const progressIntervalMs = 80;

function sourceOf(input: ResultsInput): Parsed<Source> {
  if (typeof input === 'string') return readSource(input, resultsKind);
  if ('rawPath' in input) return readSource(input.file, resultsKind, Buffer.from(input.rawPath));
  return 'error' in input ? refusal(input.file, input.error) : decode(input.file, input.bytes);
}

const read = (input: ResultsInput): ResultsFile => ({
  file: typeof input === 'string' ? input : input.file,
  parsed: readDecoded(sourceOf(input), resultsKind, readResults),
});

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
