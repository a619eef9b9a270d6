import { canSeeProcesses } from '@/system/programs/process-family';
import type { TestResult } from '../model/report';
import { runTest, type TestFailure } from '../model/run-test';
import type { ReadyTest } from './load-plan';
import { matcherWithin } from './match-pattern';
import { ownPlayer } from './own-player';
import { type Program, programPlayer } from './program-player';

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
): AsyncGenerator<TestResult, void> {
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
