import type { Seed } from '@/core/state/random';
import type { Batch } from '../model/simulation/batch';
import type { Island, Terrain } from '../model/map/island';
import type { ChancesTable } from '../model/odds/chances-table';
import type { EscapeMap } from '../model/odds/escape-map';
import type { Solution } from '../model/odds/solve';
import type { Refusal } from '../model/odds/workload';
import type { Rules } from '../model/rules/rules';
import type { Diagnosis, DiagnosisProgress, Marking } from '@/features/verify/model/diagnosis';
import type { EarlyHistory } from '../model/live/history';
import type { Chunk, Ledger, BatchResult } from './batch-ledger';

/** A results file to read, or the bytes that came from standard input. */
export type ResultsInput = string | { readonly file: string; readonly bytes: Uint8Array };

type Question<Answer> = { given: { island: Terrain; rules: Rules }; news: never; result: Answer };

/** What a worker thread can be given, what it tells on the way, and what it ends with. */
export type Tasks = {
  batch: { given: { batch: Batch; ledger: Ledger }; news: Chunk; result: BatchResult };
  solve: Question<Solution> & { given: { tolerance?: number } };
  lifetimes: Question<Float64Array | undefined>;
  escapeMap: Question<EscapeMap>;
  chances: Question<{ readonly table: ChancesTable } | Refusal>;
  trace: Question<EarlyHistory> & { given: { seed: Seed; runs: number } };
  verify: {
    given: {
      inputs: readonly ResultsInput[];
      island: Island;
      marking: Marking;
      threads?: number;
      /** Given to the second thread of a class. */
      channel?: string;
    };
    news: DiagnosisProgress;
    result: Diagnosis[];
  };
};

export type TaskType = keyof Tasks;

export type Task<Type extends TaskType> = { readonly type: Type } & Readonly<Tasks[Type]['given']>;

export type Post<Type extends TaskType> =
  { readonly news: Tasks[Type]['news'] } | { readonly result: Tasks[Type]['result'] };
