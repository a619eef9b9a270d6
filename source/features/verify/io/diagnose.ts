import type { Island } from '@/features/island/model/map/island';
import { onThread } from '@/system/threads/tasks';
import type { Diagnosis, DiagnosisProgress, Marking } from '../model/diagnosis';
import { resultsIn } from './list-results';
import { verifyTask } from './tasks';
import type { ResultsInput } from './verify-files';

export type DiagnoseOptions = Marking & {
  /** Files that lie among the results and are none, such as the map. */
  readonly except?: readonly string[];
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: DiagnosisProgress) => void;
};

/** Reads and judges results files, or folders of them, on a worker thread. The worst comes first. */
export async function diagnose(
  named: readonly ResultsInput[],
  island: Island,
  { except = [], threads, signal, onProgress, rules, strict, pool, alpha }: DiagnoseOptions = {},
): Promise<Diagnosis[]> {
  const inputs = named.flatMap((input): ResultsInput[] =>
    typeof input === 'string' ? resultsIn(input, except, !pool) : [input],
  );
  const marking = { rules, strict, pool, alpha };
  return onThread(
    verifyTask,
    { inputs: [...new Set(inputs)], island, marking, threads },
    { signal, onProgress },
  );
}
