// Turns the tests of a plan into a suite that the marking code can run.
import { createContext, Script } from 'node:vm';
import { houseFile } from '@/features/coffee/io/houses';
import { displayPath } from '@/system/files/paths';
import { errorCodeOf } from '@/system/process/exit';
import type { Suite, TestOutcome } from '../../model/suite';
import type { Clues } from '../../runner/detect/choose';
import { canSeeProcesses } from '../../runner/process-tree';
import type { Program } from '../../runner/program';
import type { Matcher } from '../model/expectations';
import { outcomeOf } from '../model/plan-outcome';
import { runTest, type TestFailure } from '../model/run-test';
import type { ReadyTest } from './load-plan';
import { builtInPlan } from './named-games';
import { ownPlayer } from './own-player';
import { filesOf, profileProgram, programPlayer, type ProgramProfile } from './program-player';

/** Node can put a time limit on a regular expression only by running it in a `vm` context. */
const search = new Script('texts.some((text) => pattern.test(text))');
const context = createContext();

const cpuMs = (): number => process.cpuUsage().user / 1000;

/** A match that times out after little CPU time is retried, so that a busy machine fails no test. */
export const matcherWithin =
  (timeoutMs: number): Matcher =>
  (pattern, texts) => {
    Object.assign(context, { pattern, texts });
    for (const start = cpuMs(); cpuMs() - start < timeoutMs / 2;) {
      try {
        return search.runInContext(context, { timeout: timeoutMs }) as boolean;
      } catch (error) {
        // The other possible error is a stack overflow, which a retry would not cure.
        if (errorCodeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') break;
      }
    }
    return undefined;
  };

/** Programs are mostly idle, so more of them can run at once than there are cores. */
const programsAtOnce = 4;

/** Where /proc shows that a program is idle, a shorter silence is enough to end a reply. */
const shortPauseMs = canSeeProcesses ? 20 : 100;

const ownHouseRemark = `The program could not start with the test's ${houseFile}, so it ran with its own file. The test's file has the keys adjective, furnishing, item, northDoor and southDoor.`;
const nameRemark = 'The program seems to open by asking for a name. Answer it with --input NAME.';

const remarksOn = ({ needsOwnHouse, asksName }: ProgramProfile): string[] => [
  ...(needsOwnHouse ? [ownHouseRemark] : []),
  ...(asksName ? [nameRemark] : []),
];

/** How to recognise the program that a plan is for, among a student's other programs. */
export function planClues([test]: readonly ReadyTest[]): Clues {
  const { game } = test!;
  const files = filesOf(game);
  if ('world' in game) return { probe: { files, inputs: [], expected: /new\s+game/i } };
  // The game lists its letters as a prompt, or at least answers an unknown command as prescribed.
  const expected = /\bN\b.*\bS\b.*\bL\b|What\?/;
  return { words: [/coffee/i, /sugar/i], probe: { files, inputs: ['X', 'D'], expected } };
}

/** Without `program`, the tests are played on our own games. */
export function planSuite(
  tests: readonly ReadyTest[],
  program?: Program,
  matches = matcherWithin(1000),
): Suite {
  const { file, game } = tests[0]!;
  const shownFile = file === displayPath(builtInPlan) ? undefined : file;
  const mustReadInput = tests.some(({ lines }) => lines.some(({ type }) => type === 'command'));
  let profiling: Promise<ProgramProfile> | undefined;

  async function run(test: ReadyTest, signal: AbortSignal): Promise<TestOutcome> {
    if (!program)
      return outcomeOf(test, await runTest(test, () => ownPlayer(test), matches), shownFile);
    const options = { program, game, pauseMs: shortPauseMs, mustReadInput, signal };
    const profile = await (profiling ??= profileProgram(options));
    const play = (pauseMs: number): Promise<TestFailure[]> =>
      runTest(
        test,
        () => programPlayer({ ...options, game: test.game, pauseMs }, profile),
        matches,
      );
    let failures = await play(shortPauseMs);
    // A pause may have cut a reply in two, so a wrong reply is tried again with a longer wait. That
    // wait can be short if we can see when the program reads. It cannot cure a crash or a hang.
    if (failures.some(({ fault }) => !fault))
      failures = await play(profile.showsReading ? 60 : 400);
    const outcome = outcomeOf(test, failures, shownFile);
    if (test !== tests[0]) return outcome;
    return { ...outcome, remarks: [...remarksOn(profile), ...(outcome.remarks ?? [])] };
  }

  return {
    name: file,
    concurrency: program ? programsAtOnce : 1,
    tests: tests.map((test) => ({ ...test, run: (signal) => run(test, signal) })),
  };
}
