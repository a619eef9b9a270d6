import type { Options } from '@/system/cli/flags';
import { printJson, reportProblems } from '@/system/cli/print';
import { Status } from '@/system/process/exit';
import { createBoard } from '../../model/simulation/board';
import { traceSimulation } from '../../model/simulation/trace';
import { traceFlags } from '../flags';
import { islandFiles, newRun } from '../islands';

export async function runTrace(options: Options<typeof traceFlags>): Promise<Status> {
  const island = await reportProblems(islandFiles.load(options.paths[0]), options);
  if (!island) return Status.unusable;
  const { simulation = 1 } = options;
  const { seed, rules } = newRun(island, options);
  const { ending, rounds } = traceSimulation(createBoard(island, rules), seed, simulation);

  if (options.json) printJson({ seed, simulation, ending, rounds });
  else {
    if (options.seed === undefined) process.stderr.write(`--seed ${seed} repeats this.\n`);
    process.stdout.write(rounds.map(({ text }, round) => `Round ${round}: ${text}\n`).join(''));
  }
  return Status.ok;
}
