// The store of the Check screen. It holds the settings, and carries out one run at a time.
import type { Host, ManagedStore } from '@/core/state/host';
import { say, type Message } from '@/core/state/reducer';
import { createPlainStore } from '@/core/state/store';
import { classTable } from '@/core/text/class-table';
import { type Row, span } from '@/core/text/span';
import { diagnose } from '@/features/verify/io/diagnose';
import { writeExam } from '@/features/verify/io/exam';
import { listResults } from '@/features/verify/io/list-results';
import { describeProgress } from '@/features/verify/model/report';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import type { CheckOutcome, CheckPage, CheckSettings, CheckState } from '../model/check';
import { resultRows, studentEntry } from '../model/report';
import type { Marks } from '../model/requirements';
import { loadPlan } from '../plans/io/load-plan';
import { builtInPlan } from '../plans/io/named-games';
import { loadAssignment, markClass, type MarkingObserver } from './mark';
import { findClass, studentAt } from './students';

export type CheckStore = ManagedStore<CheckState, never> & {
  /** Shows the form. That cancels a run in progress, and discards the last outcome. */
  readonly edit: (change?: Partial<CheckSettings>) => void;
  readonly run: () => Promise<void>;
  readonly getExam: () => void;
};

type Run = {
  readonly threads: number | undefined;
  readonly signal: AbortSignal;
  readonly showProgress: (share: number, title: string, lines: readonly Row[]) => void;
};

/** The progress page lists the students of a class, or the tests of a single program. */
async function testPrograms(
  { subject, place, command, build, input }: CheckSettings,
  { threads, signal, showProgress }: Run,
): Promise<CheckOutcome> {
  const { path, isClass } = place!;
  let lines: Row[] = [[span(isClass ? 'Finding the students…' : 'Starting your program…', 'dim')]];
  showProgress(0, 'Testing', lines);
  const source = subject === 'island' ? subject : loadPlan(builtInPlan).value!;
  const program = { command, build, inputs: input === undefined ? [] : [input] };
  const assignment = await loadAssignment([source], program, { threads });
  const { students, ignored } = isClass
    ? await findClass(path)
    : { students: [studentAt(path)], ignored: [] };
  const rowOf = classTable(students.map(({ name }) => name));
  const marked: Marks[] = [];
  let shareDone = 0;
  const observer: MarkingObserver = {
    signal,
    onProgress(share, student) {
      shareDone = share;
      showProgress(share, isClass ? student : 'Testing', lines);
    },
    onResult(result) {
      if (isClass) return;
      lines = [...lines, resultRows(result)[0]!];
      showProgress(shareDone, 'Testing', lines);
    },
  };
  for await (const marks of markClass(students, assignment, observer)) {
    marked.push(marks);
    lines = [...lines, rowOf(studentEntry(marks))];
  }
  return { students: marked, ignored };
}

async function verifyResults(
  { results, map, strict, pool }: CheckSettings,
  { threads, signal, showProgress }: Run,
): Promise<CheckOutcome> {
  const lines = [[span('Comparing the results with the exact odds…', 'dim')]];
  showProgress(0, 'Testing', lines);
  const { island, path } = map!;
  const inputs = listResults(results!, path === undefined ? [] : [path], !pool);
  const diagnoses = await diagnose(inputs, island, {
    strict,
    pool,
    threads,
    signal,
    onProgress: (progress) => showProgress(progress.share, describeProgress(progress), lines),
  });
  return { diagnoses };
}

export function openCheck(host: Host, initial?: Partial<CheckSettings>): CheckStore {
  const work = createLatest();
  const store = createPlainStore<CheckState>({
    settings: { subject: 'coffee', ...initial },
    page: { kind: 'form' },
  });
  const state = (): CheckState => store.snapshot().state;

  function edit(change?: Partial<CheckSettings>, notice?: Message): void {
    work.cancel();
    store.dispatch({
      settings: { ...state().settings, ...change },
      page: { kind: 'form', notice },
    });
  }

  async function run(): Promise<void> {
    const { settings } = state();
    const signal = work.start();
    const show = unlessAborted(signal, (page: CheckPage) => store.dispatch({ page }));
    const check = settings.subject === 'results' ? verifyResults : testPrograms;
    const showProgress: Run['showProgress'] = (share, title, lines) =>
      show({ kind: 'progress', share, title, lines });
    try {
      const outcome = await check(settings, { threads: host.threads, signal, showProgress });
      show({ kind: 'outcome', outcome });
    } catch (error) {
      show({ kind: 'form', notice: say(causeOf(error), 'bad') });
    }
  }

  function getExam(): void {
    try {
      const exam = writeExam(host.outFolder);
      // The exam becomes the map, unless the user has already chosen one.
      const map = state().settings.map ?? exam;
      edit({ map }, say(`The exam island is in ${exam.path}.`, 'good'));
    } catch (error) {
      edit({}, say(causeOf(error), 'bad'));
    }
  }

  const isOver = (): boolean => state().page.kind === 'outcome';
  return { ...store, edit, run, getExam, isOver, close: work.cancel };
}
