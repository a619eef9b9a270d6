import { type Options, sharedFlags } from '@/system/cli/flags';
import { reportProblems } from '@/system/cli/print';
import { Failure, Status } from '@/system/process/exit';
import { undecided } from '../model/search/budget';
import { walkthrough } from '../model/search/walkthrough';
import { loadWorld } from './worlds';

/** `check --walkthrough`. Only the commands go to stdout, so that they can be piped to a game. */
export async function printWalkthrough(
  options: Options<Pick<typeof sharedFlags, 'json' | 'seed'>>,
): Promise<Status> {
  const { paths, json, seed = '1' } = options;
  if (paths.length > 1 || json) throw new Failure('--walkthrough takes one world, and no --json.');
  const world = await reportProblems(loadWorld({ place: paths[0] }), options);
  if (!world) return Status.unusable;
  const { endings } = world.story;
  const lines = endings.length > 0 ? walkthrough(world, seed) : undefined;
  if (Array.isArray(lines)) {
    process.stdout.write(lines.map((line) => `${line}\n`).join(''));
    return Status.ok;
  }
  const canLose = endings.some(({ isLoss }) => isLoss);
  const noWin = canLose ? 'the game cannot be won' : 'no ending can be reached';
  const problem = lines === undecided ? 'the search passed its limit' : noWin;
  const cause =
    endings.length === 0
      ? 'this world has no ending'
      : `${problem} with seed ${seed}. "mice-tui check" says more`;
  process.stderr.write(`There is no walkthrough: ${cause}.\n`);
  return Status.problemFound;
}
