// The store of the Check screen. It carries out the reducer's effects, one run at a time.
import type { Host, ManagedStore } from '@/core/state/host';
import { say } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { classTable } from '@/core/text/class-table';
import { type Row, span } from '@/core/text/span';
import { diagnose } from '@/features/verify/io/diagnose';
import { writeExam } from '@/features/verify/io/exam';
import { listResults } from '@/features/verify/io/list-results';
import { describeProgress } from '@/features/verify/model/report';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import {
  type CheckAction,
  type CheckEffect,
  type CheckOutcome,
  type CheckPage,
  type CheckSettings,
  type CheckState,
  reduceCheck,
} from '../model/check';
import { resultRows, studentEntry } from '../model/report';
import type { Marks } from '../model/requirements';
import { loadPlan } from '../plans/io/load-plan';
import { builtInPlan } from '../plans/io/named-games';
import { loadAssignment, markStudent } from './mark';
import { findClass, studentAt } from './students';

export type CheckStore = ManagedStore<CheckState, CheckAction>;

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
  const assignment = await loadAssignment([source], { rules: {}, threads });
  const program = { command, build, inputs: input === undefined ? [] : [input] };
  const { students, ignored } = isClass
    ? await findClass(path)
    : { students: [studentAt(path)], ignored: [] };
  const rowOf = classTable(students.map(({ name }) => name));
  const marked: Marks[] = [];
  for (const [index, student] of students.entries()) {
    const title = isClass ? `${index + 1} of ${students.length}: ${student.name}` : 'Testing';
    let shareDone = 0;
    const show = (share: number): void =>
      showProgress((index + (shareDone = share)) / students.length, title, lines);
    show(0);
    const marks = await markStudent(student, program, assignment, {
      signal,
      onProgress: show,
      onResult(result) {
        if (!isClass) lines = [...lines, resultRows(result)[0]!];
        show(shareDone);
      },
    });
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

export function openCheck(host: Host, initial: Partial<CheckSettings> = {}): CheckStore {
  const work = createLatest();
  const state: CheckState = {
    settings: { subject: 'coffee', ...initial },
    page: { kind: 'form' },
  };

  async function carryOut({ type, settings }: CheckEffect, signal: AbortSignal): Promise<void> {
    const show = unlessAborted(signal, (page: CheckPage) => store.dispatch({ type: 'show', page }));
    try {
      if (type === 'write exam') {
        const exam = writeExam(host.outFolder);
        // The exam becomes the map, unless the user has already chosen one.
        store.dispatch({ type: 'edit', change: { map: settings.map ?? exam } });
        const notice = say(`The exam island is in ${exam.path}.`, 'good');
        store.dispatch({ type: 'show', page: { kind: 'form', notice } });
      } else if (type === 'run') {
        const check = settings.subject === 'results' ? verifyResults : testPrograms;
        const showProgress: Run['showProgress'] = (share, title, lines) =>
          show({ kind: 'progress', share, title, lines });
        show({
          kind: 'outcome',
          outcome: await check(settings, { threads: host.threads, signal, showProgress }),
        });
      }
    } catch (error) {
      show({ kind: 'form', notice: say(causeOf(error), 'bad') });
    }
  }

  // Every effect, including "cancel", first aborts the one before it.
  const store = createStore(
    reduceCheck,
    { state },
    (effect) => void carryOut(effect, work.start()),
  );
  const isOver = (): boolean => store.snapshot().state.page.kind === 'outcome';
  return { ...store, isOver, close: work.cancel };
}
