import { capitalise } from '../../core/text/text';
import { Failure } from '../../host/process/failure';
import { islandPath, loadIsland } from '../../host/files/islands';
import { Status } from '../../host/process/status';
import { createBoard } from '../../island/board';
import { asGrid } from '../../island/cells';
import { oneIn } from '../../island/odds/chance';
import { solve } from '../../island/odds/solve';
import { nameOfRules, withDefaults } from '../../island/rules';
import { endings } from '../../island/tally';
import { alignGrid } from '../../island/write-results';
import type { Options } from '../flags';
import { printJson, reported } from '../print';

export async function run(options: Options): Promise<Status> {
  const island = await reported(loadIsland(islandPath(options.paths[0])), options);
  if (!island) return Status.unusable;
  const rules = withDefaults(options.rules);
  const board = createBoard(island, rules);
  // Solving never yields to a listener, so Ctrl+C has to end the process by itself.
  process.removeAllListeners('SIGINT');
  const solution = solve(board);
  if ('refusal' in solution) {
    throw new Failure(`${solution.refusal} "mice-tui simulate" estimates its odds.`);
  }

  const { chances, meanRounds } = solution.odds;
  const meanVisits = asGrid(solution.odds.meanVisits, board.width);
  if (options.json) {
    printJson({ odds: chances, meanRounds, meanVisits, mapName: island.name, rules });
    return Status.ok;
  }
  const lines = [
    `Exact odds of ${island.name}, under ${nameOfRules(rules)}`,
    '',
    ...endings.map((ending) => {
      const chance = chances[ending];
      const rarity = chance > 0 && chance < 0.001 ? `  (${oneIn(chance)})` : '';
      return `${capitalise(ending).padEnd(8)}${(chance * 100).toFixed(7).padStart(12)}%${rarity}`;
    }),
    '',
    `Mean rounds: ${meanRounds.toFixed(6)}`,
    'Mean visits to each tile:',
    ...alignGrid(meanVisits, 4),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return Status.ok;
}
