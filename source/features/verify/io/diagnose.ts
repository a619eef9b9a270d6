import type { Island } from '@/features/island/model/map/island';
import { defineTask, runOnThread } from '@/system/threads/tasks';
import type { Diagnosis, DiagnosisProgress, VerifySettings } from '../model/diagnosis';
import type { ResultsInput, VerifyJob } from './verify-files';

export const verifyTask = defineTask(
  'verify',
  async (job: VerifyJob, report: (progress: DiagnosisProgress) => void) =>
    (await import('./verify-files')).verifyFiles(job, report),
);

export type DiagnoseOptions = VerifySettings & {
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: DiagnosisProgress) => void;
};

/** Reads and judges results files on a worker thread. The worst verdict comes first. */
export function diagnose(
  inputs: readonly ResultsInput[],
  island: Island,
  { threads, signal, onProgress, rules, strict, pool, alpha }: DiagnoseOptions = {},
): Promise<Diagnosis[]> {
  const settings = { rules, strict, pool, alpha };
  const job = { inputs: [...new Set(inputs)], island, settings, threads };
  return runOnThread(verifyTask, job, { signal, onProgress });
}
