import { shorten } from '@/core/text/text';
import { beyond, checkReply, compareReplies, type Matcher, type Mismatch } from './expectations';
import type { PlanLine, Reason, Test } from './plan';

export type Reply = {
  readonly text: string;
  /** What came on standard error meanwhile. */
  readonly errors?: string;
  /** Why the test cannot go on: the game was over, or its program hung, flooded or died. */
  readonly fault?: string | undefined;
};

/** One game, ours or another program's. `isRead` says that the plan looks at the reply. */
export type Player = {
  readonly begin: (isRead: boolean) => Promise<Reply>;
  readonly type: (command: string, isRead: boolean) => Promise<Reply>;
  readonly errorOutput?: () => string;
  readonly stop: () => Promise<void>;
};

export type TestFailure = Mismatch & {
  readonly line: number;
  readonly reason?: Reason | undefined;
  /** All that was typed since the game began. */
  readonly commands: readonly string[];
  /** The commands of the games before it, in a test that restarts. */
  readonly earlierGames: readonly (readonly string[])[];
  readonly errorOutput?: string | undefined;
};

const mostFailures = 10;
const longestReply = 4000;

const movesOn = (step: PlanLine | undefined): boolean =>
  !step || step.type === 'command' || step.type === 'restart';

/** A test ends with the first reply that is wrong, since later faults would only follow from it. */
export async function runTest(
  test: Test,
  newPlayer: () => Player,
  matches: Matcher,
): Promise<TestFailure[]> {
  const steps: PlanLine[] = [
    { type: 'restart', line: test.line, reason: test.lines[0]?.reason },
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

  async function take(step: PlanLine, isRead: boolean): Promise<Mismatch | undefined> {
    switch (step.type) {
      case 'restart':
        if (player) earlierGames.push(commands);
        await player?.stop();
        [player, commands] = [newPlayer(), []];
        return receive(await player.begin(isRead));
      case 'command':
        commands.push(step.text);
        return receive(await player!.type(step.text, isRead));
      case 'keep':
        return void kept.set(step.name, `${kept.get(step.name) ?? ''}${reply}\n`);
      case 'beyond':
        return void (reply = beyond(reply, kept.get(step.name)!));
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
        // The plan's own words stand in for a pattern, which its reader need not understand.
        const expected =
          step.type === 'pattern' && step.reason ? 'another reply' : mismatch.expected;
        return { ...mismatch, expected, isOnErrorStream };
      }
    }
  }

  try {
    for (const [index, step] of steps.entries()) {
      const isLastOfReply = movesOn(steps[index + 1]);
      if (failures.length > 0 && step.reason?.isSkip) break;
      const mismatch = await take(step, !isLastOfReply);
      if (mismatch) {
        const shown = shorten(mismatch.reply.trim(), longestReply);
        const errorOutput = player?.errorOutput?.() || undefined;
        failures.push({
          line: step.line,
          reason: step.reason,
          commands,
          earlierGames,
          ...mismatch,
          reply: shown,
          errorOutput,
        });
      }
      const mayGoOn = !isLastOfReply && failures.length < mostFailures;
      const isHopeless = mismatch && (mismatch.fault !== undefined || step.reason?.isSkip);
      if (isHopeless || (failures.length > 0 && !mayGoOn)) break;
    }
  } finally {
    await player?.stop();
  }
  return failures;
}
