// The store of the Check screen. It carries out the reducer's effects, one run at a time.
import type { Host, ManagedStore } from '@/core/state/host';
import { createStore } from '@/core/state/store';
import { diagnose } from '@/features/verify/io/diagnose';
import { writeExam } from '@/features/verify/io/exam';
import { listResults } from '@/features/verify/io/list-results';
import { describeProgress } from '@/features/verify/model/report';
import { causeOf } from '@/system/process/exit';
import { createLatest, unlessAborted } from '@/system/threads/latest';
import {
  type CheckAction,
  type CheckOutcome,
  type CheckSettings,
  type CheckState,
  reduceCheck,
} from '../model/check';
import { loadPlan } from '../plans/io/load-plan';
import { builtInPlan } from '../plans/io/named-games';
import { loadAssignment, markStudent } from './mark';
import { studentIn } from './students';

export type CheckStore = ManagedStore<CheckState, CheckAction>;

type Run = {
  readonly threads: number | undefined;
  readonly signal: AbortSignal;
  readonly dispatch: (action: CheckAction) => void;
};

async function testProgram(
  { subject, folder, command, build, input }: CheckSettings,
  { threads, signal, dispatch }: Run,
): Promise<CheckOutcome> {
  const source = subject === 'island' ? subject : loadPlan(builtInPlan).value!;
  const assignment = await loadAssignment([source], { rules: {}, threads });
  const program = { command: command!, build, inputs: input === undefined ? [] : [input] };
  const marks = await markStudent(studentIn(folder, program), assignment, {
    signal,
    onProgress: (share) => dispatch({ type: 'progress', progress: { share, text: 'Testing' } }),
    onResult: (result) => dispatch({ type: 'test finished', result }),
  });
  return { students: [marks] };
}

async function verifyResults(
  { results, map, strict, pool }: CheckSettings,
  { threads, signal, dispatch }: Run,
): Promise<CheckOutcome> {
  const { island, path } = map!;
  const inputs = listResults(results!, path === undefined ? [] : [path], !pool);
  const diagnoses = await diagnose(inputs, island, {
    strict,
    pool,
    threads,
    signal,
    onProgress: (files) =>
      dispatch({
        type: 'progress',
        progress: { share: files.share, text: describeProgress(files) },
      }),
  });
  return { diagnoses };
}

export function openCheck(host: Host, initial: Partial<CheckSettings> = {}): CheckStore {
  const work = createLatest();
  const state: CheckState = { settings: { subject: 'coffee', folder: '.', ...initial } };
  const store = createStore(reduceCheck, { state }, (effect, answer) => {
    if (effect.type === 'cancel') return work.cancel();
    if (effect.type === 'write exam') {
      try {
        return answer({ type: 'exam written', map: writeExam(host.outFolder) });
      } catch (error) {
        return answer({ type: 'failed', reason: causeOf(error) });
      }
    }
    const signal = work.start();
    const dispatch = unlessAborted(signal, answer);
    const check = effect.settings.subject === 'results' ? verifyResults : testProgram;
    check(effect.settings, { threads: host.threads, signal, dispatch }).then(
      (outcome) => dispatch({ type: 'finished', outcome }),
      (error) => dispatch({ type: 'failed', reason: causeOf(error) }),
    );
  });
  return { ...store, close: work.cancel };
}
