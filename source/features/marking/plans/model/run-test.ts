// Plays one test of a plan on any `Player`: our own game, or a student's program.
import { shorten } from '@/core/text/text';
import {
  checkReply,
  compareReplies,
  type Matcher,
  type Mismatch,
  withoutLinesOf,
} from './expectations';
import type { PlanLine, Reason, Test } from './plan';

export type Reply = {
  readonly text: string;
  /** What the program printed on standard error during this reply. */
  readonly errors?: string;
  /** Why the test cannot go on: the game is over, or the program hung, crashed or printed too much. */
  readonly fault?: string | undefined;
};

/** One game in progress. `isChecked` says whether the plan will look at the reply. */
export type Player = {
  readonly begin: (isChecked: boolean) => Promise<Reply>;
  readonly type: (command: string, isChecked: boolean) => Promise<Reply>;
  readonly errorOutput?: () => string;
  readonly stop: () => Promise<void>;
};

export type TestFailure = Mismatch & {
  readonly line: number;
  readonly reason?: Reason | undefined;
  /** Everything that was typed since the game began. */
  readonly commands: readonly string[];
  /** The commands of earlier games, if the test uses `** restart`. */
  readonly earlierGames: readonly (readonly string[])[];
  readonly errorOutput?: string | undefined;
};

const maxFailures = 10;
const maxReplyShown = 4000;

const startsNewReply = (step: PlanLine | undefined): boolean =>
  !step || step.type === 'command' || step.type === 'restart';

/** A test stops at its first wrong reply, because later failures would probably only follow from it. */
export async function runTest(
  test: Test,
  newPlayer: () => Player,
  matches: Matcher,
): Promise<TestFailure[]> {
  const steps: PlanLine[] = [
    { type: 'restart', line: test.spot.line.number, reason: test.lines[0]?.reason },
    ...test.lines,
  ];
  const failures: TestFailure[] = [];
  const kept = new Map<string, string>();
  const earlierGames: string[][] = [];
  let player: Player | undefined;
  let commands: string[] = [];
  let reply = '';
  let errors = '';

  function receive(received: Reply): Mismatch | undefined {
    const { fault } = received;
    [reply, errors] = [received.text, received.errors ?? ''];
    return fault === undefined ? undefined : { expected: 'a reply', reply, fault };
  }

  async function runStep(step: PlanLine, isChecked: boolean): Promise<Mismatch | undefined> {
    switch (step.type) {
      case 'restart':
        if (player) earlierGames.push(commands);
        await player?.stop();
        [player, commands] = [newPlayer(), []];
        return receive(await player.begin(isChecked));
      case 'command':
        commands.push(step.text);
        return receive(await player!.type(step.text, isChecked));
      case 'keep':
        return void kept.set(step.name, `${kept.get(step.name) ?? ''}${reply}\n`);
      case 'beyond':
        return void (reply = withoutLinesOf(reply, kept.get(step.name)!));
      case 'recall':
        return void (reply = kept.get(step.name)!);
      case 'same':
      case 'different': {
        const [one, other] = step.names.map((name) => ({ name, text: kept.get(name)! }));
        return compareReplies(step.type, one!, other!);
      }
      default: {
        const mismatch = checkReply(step, reply, matches);
        if (!mismatch) return undefined;
        const isOnErrorStream =
          !step.isNegated && errors !== '' && !checkReply(step, errors, matches);
        // Students need not read regular expressions, so a pattern is hidden if a message explains it.
        const expected =
          step.type === 'pattern' && step.reason ? 'another reply' : mismatch.expected;
        return { ...mismatch, expected, isOnErrorStream };
      }
    }
  }

  try {
    for (const [index, step] of steps.entries()) {
      const isLastOfReply = startsNewReply(steps[index + 1]);
      // A test that has already failed cannot be skipped any more, so such a check is not made.
      if (failures.length > 0 && step.reason?.isSkip) break;
      const mismatch = await runStep(step, !isLastOfReply);
      if (mismatch) {
        const context = { line: step.line, reason: step.reason, commands, earlierGames };
        const shown = shorten(mismatch.reply.trim(), maxReplyShown);
        const errorOutput = player?.errorOutput?.() || undefined;
        failures.push({ ...context, ...mismatch, reply: shown, errorOutput });
      }
      const hasMoreChecks = !isLastOfReply && failures.length < maxFailures;
      const isFatal = mismatch && (mismatch.fault !== undefined || step.reason?.isSkip);
      if (isFatal || (failures.length > 0 && !hasMoreChecks)) break;
    }
  } finally {
    await player?.stop();
  }
  return failures;
}
