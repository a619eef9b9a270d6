import { grouped } from '../core/numbers';
import { printable } from '../core/text';
import { runBatch } from '../host/batch';
import { causeOf } from '../host/failure';
import { islandPath, loadIsland } from '../host/islands';
import { saveResults } from '../host/results-file';
import { asGrid, createBoard } from '../island/board';
import { writeResults } from '../island/write-results';
import type { Options } from './flags';
import { printJson, reported } from './print';
import { progressBar } from './progress-bar';
import { runFrom } from './run-from';
import { Status } from './status';

function trySaving(...saving: Parameters<typeof saveResults>): [file: string | null, note: string] {
  try {
    const file = saveResults(...saving);
    return [file, `Wrote ${printable(file)}`];
  } catch (error) {
    return [null, `mice-tui: ${causeOf(error)}`];
  }
}

export async function run(options: Options): Promise<Status> {
  const island = await reported(loadIsland(islandPath(options.paths[0])), options);
  if (!island) return Status.unusable;
  const wanted = runFrom(island, options);
  const { seed, rules, runs } = wanted;
  const board = createBoard(island, rules);

  const stopper = new AbortController();
  process.on('SIGINT', () => stopper.abort());
  const bar = progressBar(options);
  const { tally } = await runBatch(
    { board, seed, first: 1, last: runs },
    { threads: options.threads, signal: stopper.signal, onProgress: bar.show },
  ).finally(bar.clear);

  const { simulations, outcomes, visits } = tally;
  const report = writeResults(wanted, tally);
  const [resultsFile, note] = trySaving(options.out ?? '.', seed, report);
  if (options.json) {
    const grid = asGrid(visits, board.width);
    printJson({
      mapName: island.name,
      simulations,
      seed,
      resultsFile,
      outcomes,
      visits: grid,
      rules,
    });
  } else process.stdout.write(report);

  if (simulations < runs) {
    const repeat = `--seed ${seed} --runs ${simulations}`;
    process.stderr.write(
      `Stopped after ${grouped(simulations)} of ${grouped(runs)}; ${repeat} repeats them.\n`,
    );
  }
  process.stderr.write(`${note}\n`);
  if (resultsFile === null) return Status.unusable;
  return stopper.signal.aborted ? Status.interrupted : Status.ok;
}
