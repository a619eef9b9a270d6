import { formatNumber, printable } from '@/core/text/text';
import type { Options } from '@/system/cli/flags';
import { printJson, reportProblems } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { signalStatuses, Status, type StopSignal, stopSignals } from '@/system/process/exit';
import { asGrid } from '../../model/rules/cells';
import { describeProgress } from '../../model/simulation/batch';
import { createBoard } from '../../model/simulation/board';
import { writeResults } from '../../model/simulation/write-results';
import { simulateFlags } from '../flags';
import { islandFiles, newRun } from '../islands';
import { saveResults } from '../results-file';
import { runBatch } from '../run-batch';

export async function runSimulate(options: Options<typeof simulateFlags>): Promise<Status> {
  const island = await reportProblems(islandFiles.load(options.paths[0]), options);
  if (!island) return Status.unusable;
  const run = newRun(island, options);
  const { seed, rules, runs } = run;
  const board = createBoard(island, rules);

  const controller = new AbortController();
  for (const signal of stopSignals) process.on(signal, () => controller.abort(signal));
  const bar = progressBar(options);
  const { tally } = await runBatch(
    { board, seed, first: 1, last: runs },
    {
      threads: options.threads,
      signal: controller.signal,
      onProgress: (progress) =>
        bar.show(progress.done / progress.total, describeProgress(progress)),
    },
  ).finally(bar.clear);

  const { simulations, outcomes, visits, lifetimes } = tally;
  const report = writeResults(run, tally);
  const saved = saveResults(options.out ?? '.', seed, report);
  const resultsFile = 'file' in saved ? saved.file : null;
  if (options.json) {
    printJson({
      mapName: island.name,
      simulations,
      seed,
      resultsFile,
      outcomes,
      visits: asGrid(visits, board.width),
      lifetimes: [...lifetimes],
      rules,
    });
  } else process.stdout.write(report);

  if (simulations < runs) {
    const repeat = `--seed ${seed} --runs ${simulations}`;
    process.stderr.write(
      `Stopped after ${formatNumber(simulations)} of ${formatNumber(runs)}; ${repeat} repeats them.\n`,
    );
  }
  process.stderr.write(
    'file' in saved ? `Wrote ${printable(saved.file)}\n` : `mice-tui: ${saved.failure}\n`,
  );
  if (resultsFile === null) return Status.unusable;
  const signal = controller.signal.reason as StopSignal | undefined;
  return signal ? signalStatuses[signal] : Status.ok;
}
