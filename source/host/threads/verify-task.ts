import { decode } from '../../core/reading/decode';
import { mergeFindings } from '../../core/reading/problem';
import { type Board, createBoard } from '../../island/board';
import { readResults } from '../../island/read-results';
import type { Diagnosis, DiagnosisProgress } from '../../island/verify/diagnosis';
import { remembering } from '../../island/verify/remembering';
import { type Replay, type ResultsFile, verify } from '../../island/verify/verify';
import { readAs, readFile } from '../files/read-file';
import { runBatch } from './batch';
import type { ResultsInput, Task } from './tasks';

const millisecondsBetweenNews = 80;

function read(input: ResultsInput): ResultsFile {
  if (typeof input === 'string') {
    return { file: input, reading: readFile(input, 'results', readResults) };
  }
  const source = decode(input.file, input.bytes);
  const reading = source.value && readAs(source.value, 'results', readResults);
  const findings = mergeFindings(reading ? [source, reading] : [source]);
  return { file: input.file, reading: { ...findings, value: reading?.value } };
}

export function performVerify(
  { inputs, island, marking, threads }: Task<'verify'>,
  tell: (progress: DiagnosisProgress) => void,
): Promise<Diagnosis[]> {
  const boards = remembering<Board>();
  const replay: Replay = async (rules, seed, last) => {
    const board = boards(rules, () => createBoard(island, rules));
    return (await runBatch({ board, seed, first: 1, last }, { threads })).tally;
  };
  let toldAt = 0;
  return verify(inputs.map(read), island, marking, replay, (progress) => {
    const isDue = performance.now() - toldAt > millisecondsBetweenNews;
    if (!isDue && progress.filesDone < progress.files) return;
    toldAt = performance.now();
    tell(progress);
  });
}
