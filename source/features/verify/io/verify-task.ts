import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { decode } from '@/core/reading/decode';
import { mergeProblems } from '@/core/reading/problem';
import { type Board, createBoard } from '@/features/island/model/simulation/board';
import { readResults } from '../model/results/read-results';
import { emptyTally } from '@/features/island/model/simulation/tally';
import type { Diagnosis, DiagnosisProgress } from '../model/diagnosis';
import { remembering } from '@/core/state/memoize';
import { type Replay, type ResultsFile, verify } from '../model/verify';
import { readAs, readFile } from '@/system/files/read-file';
import { runBatch } from '@/features/island/io/run-batch';
import { shareWork } from './share-work';
import type { ResultsInput, Task } from '@/features/island/io/tasks';
import { onThread } from '@/system/threads/tasks';

const millisecondsBetweenNews = 80;

function read(input: ResultsInput): ResultsFile {
  if (typeof input === 'string') {
    return { file: input, parsed: readFile(input, 'results', readResults) };
  }
  const source = decode(input.file, input.bytes);
  const parsed = source.value && readAs(source.value, 'results', readResults);
  const findings = mergeProblems(parsed ? [source, parsed] : [source]);
  return { file: input.file, parsed: { ...findings, value: parsed?.value } };
}

/** A second thread takes a class from its other end, only to have that work ready for this one. */
async function startHelper(
  task: Task<'verify'>,
  channel: string,
  signal: AbortSignal,
): Promise<void> {
  const inputs = task.inputs.toReversed();
  // If it fails, this thread does the work itself.
  onThread({ ...task, inputs, threads: 1, channel }, { signal }).catch(() => {});
  await nextTurn();
}

export async function performVerify(
  task: Task<'verify'>,
  tell: (progress: DiagnosisProgress) => void,
): Promise<Diagnosis[]> {
  const { inputs, island, marking, threads = availableParallelism() } = task;
  const boards = remembering<Board>();
  const replay: Replay = async (rules, seed, last) => {
    const board = boards(rules, () => createBoard(island, rules));
    // A seed's run is of no use to the other thread.
    if (task.channel) return emptyTally(board);
    return (await runBatch({ board, seed, first: 1, last }, { threads })).tally;
  };
  let toldAt = 0;
  function onProgress(progress: DiagnosisProgress): void {
    const isDue = performance.now() - toldAt > millisecondsBetweenNews;
    if (!isDue && progress.filesDone < progress.files) return;
    toldAt = performance.now();
    tell(progress);
  }

  const channel = task.channel ?? `verify ${threadId}`;
  const { share, close } = shareWork(channel);
  const helper = new AbortController();
  if (threads > 1 && inputs.length > 1 && !marking.pool)
    await startHelper(task, channel, helper.signal);
  try {
    return await verify(inputs.map(read), island, marking, replay, onProgress, share);
  } finally {
    helper.abort();
    close();
  }
}
