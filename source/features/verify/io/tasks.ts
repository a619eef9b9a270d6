import { defineTask } from '@/system/threads/tasks';
import type { DiagnosisProgress } from '../model/diagnosis';
import type { VerifyJob } from './verify-files';

export const verifyTask = defineTask(
  'verify',
  async (job: VerifyJob, report: (progress: DiagnosisProgress) => void) =>
    (await import('./verify-files')).verifyFiles(job, report),
);
