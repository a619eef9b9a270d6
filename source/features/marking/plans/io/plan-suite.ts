import { createContext, Script } from 'node:vm';
import { houseFile } from '@/features/coffee/io/houses';
import { shownPath } from '@/system/files/paths';
import { codeOf } from '@/system/process/exit';
import { canSeeProcesses } from '../../runner/process-family';
import type { Program } from '../../runner/program';
import type { Matcher } from '../model/expectations';
import { outcomeOf } from '../model/plan-outcome';
import { runTest, type TestFailure } from '../model/run-test';
import type { Suite, TestOutcome } from '../../model/suite';
import type { ReadyTest } from './load-plan';
import { builtInPlan } from './named-games';
import { ownPlayer } from './own-player';
import { type Habits, learnHabits, type ProgramGame, programPlayer } from './program-player';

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

const usualMatcher = matcherWithin(1000);

/** Programs are mostly idle, so more run at once than there are cores. */
const programsAtOnce = 4;

/** Where /proc shows that a program is idle, a short pause is enough to end a reply. */
const shortPause = canSeeProcesses ? 20 : 100;
const patientPause = (habits: Habits): number => (habits.showsReading ? 60 : 400);

const ownHouseRemark = `The program could not start with the test's ${houseFile}, so it was given its own. The keys in ours are adjective, furnishing, item, northDoor and southDoor.`;
const nameRemark = 'The program seems to open by asking for a name. Answer it with --input NAME.';

const remarksOn = ({ needsOwnHouse, asksName }: Habits): string[] => [
  ...(needsOwnHouse ? [ownHouseRemark] : []),
  ...(asksName ? [nameRemark] : []),
];

/** A short pause may have cut a reply in two, so a wrong reply counts only when it comes again. */
async function runOnProgram(
  test: ReadyTest,
  played: Omit<ProgramGame, 'pause' | 'game'>,
): Promise<TestFailure[]> {
  const run = (pause: number): Promise<TestFailure[]> =>
    runTest(test, () => programPlayer({ ...played, game: test.game, pause }), usualMatcher);
  const failures = await run(shortPause);
  return failures.every(({ fault }) => fault) ? failures : run(patientPause(played.habits));
}

/** The tests of one plan. Without `program`, our own games play. */
export function planSuite(
  tests: readonly ReadyTest[],
  program?: Program,
  matches = usualMatcher,
): Suite {
  const { file, game } = tests[0]!;
  const shownFile = file === shownPath(builtInPlan) ? undefined : file;
  let learning: Promise<Habits> | undefined;

  async function run(test: ReadyTest, signal: AbortSignal): Promise<TestOutcome> {
    if (!program)
      return outcomeOf(test, await runTest(test, () => ownPlayer(test), matches), shownFile);
    const habits = await (learning ??= learnHabits({ program, game, pause: shortPause, signal }));
    const outcome = outcomeOf(
      test,
      await runOnProgram(test, { program, habits, signal }),
      shownFile,
    );
    if (test !== tests[0]) return outcome;
    return { ...outcome, remarks: [...remarksOn(habits), ...(outcome.remarks ?? [])] };
  }

  return {
    name: file,
    atOnce: program ? programsAtOnce : 1,
    tests: tests.map((test) => {
      const { name, needs, isOptional } = test;
      return { name, needs, isOptional, run: (signal) => run(test, signal) };
    }),
  };
}
