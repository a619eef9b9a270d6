import { createContext, Script } from 'node:vm';
import { codeOf } from '@/system/process/exit';
import { canSeeProcesses } from '@/system/programs/process-family';
import type { Program } from '@/system/programs/program';
import type { Matcher } from '../model/expectations';
import type { PlanResult } from '../model/report';
import { runTest, type TestFailure } from '../model/run-test';
import type { ReadyTest } from './load-plan';
import { ownPlayer } from './own-player';
import { programPlayer } from './program-player';

/** A script of our own, run in a context only because that is the one way to time a pattern out. */
const search = new Script('texts.some((text) => pattern.test(text))');
const context = createContext();

const processorTime = (): number => process.cpuUsage().user / 1000;

/** `limit` is in milliseconds of work, so that a busy machine fails no test. */
export const matcherWithin =
  (limit: number): Matcher =>
  (pattern, texts) => {
    Object.assign(context, { pattern, texts });
    for (const began = processorTime(); processorTime() - began < limit / 2;) {
      try {
        return search.runInContext(context, { timeout: limit }) as boolean;
      } catch (error) {
        // A pattern can also be too deep for the stack.
        if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
      }
    }
    return undefined;
  };

const matches = matcherWithin(1000);

/** Programs are mostly idle, so more run at once than there are cores. */
const programsAtOnce = 4;

/** Where /proc shows that a program is idle, a short pause is enough to end a reply. */
const shortPause = canSeeProcesses ? 20 : 100;
const patientPause = 400;

/** A short pause may have cut a reply in two, so a wrong reply counts only when it comes again. */
async function runOnProgram(test: ReadyTest, program: Program): Promise<TestFailure[]> {
  const run = (pause: number): Promise<TestFailure[]> =>
    runTest(test, () => programPlayer(test.game, program, pause), matches);
  const failures = await run(shortPause);
  return failures.every(({ fault }) => fault) ? failures : run(patientPause);
}

/** Gives the results in order, each as soon as it is known. Without `program`, our own games play. */
export async function* runTests(
  tests: readonly ReadyTest[],
  program?: Program,
): AsyncGenerator<PlanResult, void> {
  const run = (test: ReadyTest): Promise<TestFailure[]> =>
    program ? runOnProgram(test, program) : runTest(test, () => ownPlayer(test), matches);
  const runs: Promise<TestFailure[]>[] = [];
  let isStopped = false;

  function startNext(): void {
    const test = tests[runs.length];
    if (!test || isStopped) return;
    const running = run(test);
    runs.push(running);
    // The loop below throws the error when it reaches this test.
    running.then(startNext, () => (isStopped = true));
  }

  for (let count = program ? programsAtOnce : 1; count > 0; count--) startNext();
  try {
    for (const [index, { file, name }] of tests.entries()) {
      yield { file, name, failures: await runs[index]! };
    }
  } finally {
    isStopped = true;
    await Promise.allSettled(runs);
  }
}
