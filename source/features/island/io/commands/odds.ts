import { capitalise } from '@/core/text/text';
import { printJson, reportProblems } from '@/system/cli/print';
import { Failure, Status } from '@/system/process/exit';
import { runOnThread, type Task } from '@/system/threads/tasks';
import { type Island, widthOfIsland } from '../../model/map/island';
import { oneIn } from '../../model/odds/chance';
import type { EscapeMap } from '../../model/odds/escape-map';
import type { Odds, Solution } from '../../model/odds/solve';
import { type Refusal, estimateWork } from '../../model/odds/workload';
import { asGrid } from '../../model/rules/cells';
import { arenaOf, type Scenario } from '../../model/rules/round';
import { nameOfRules, type Rules, withDefaults } from '../../model/rules/rules';
import { endings } from '../../model/simulation/tally';
import { alignGrid } from '../../model/simulation/write-results';
import { rulesIn, type OddsOptions } from '../flags';
import { islandFiles } from '../islands';
import { islandTasks } from '../tasks';

function orFail<Answer extends object>(answer: Answer | Refusal): Answer {
  if (!('refusal' in answer)) return answer;
  throw new Failure(`${answer.refusal} "mice-tui simulate" estimates its odds.`);
}

type Figures = { solution: Solution; escape?: EscapeMap; lifetimes?: Float64Array };

/** Work of fewer steps than this is finished before a worker thread would have started. */
const minStepsForThreads = 30e6;

/** Computes the figures that the flags ask for, in parallel if the island is large. */
async function computeFigures(input: Scenario, options: OddsOptions): Promise<Figures> {
  const arena = arenaOf(input);
  const work = estimateWork(arena, arena.mouseStart);
  if ('refusal' in work) return { solution: work };
  const { escapeMap, json } = options;
  const hasSeveralTasks = escapeMap ?? json;
  const usesThreads = hasSeveralTasks && work.steps >= minStepsForThreads;
  const run = <Result>(task: Task<Scenario, Result, never>): Promise<Result> =>
    usesThreads ? runOnThread(task, input) : task.run(input, () => {});
  const [solution, escape, lifetimes] = await Promise.all([
    run(islandTasks.solve),
    escapeMap && run(islandTasks.escapeMap),
    json && run(islandTasks.lifetimes),
  ]);
  return { solution, escape, lifetimes };
}

function lifetimesAsJson(lifetimes: Float64Array | undefined): number[] | null {
  if (lifetimes) return [...lifetimes];
  process.stderr.write(
    'Exact lifetimes would take too long here, so they are null. "mice-tui simulate --json" counts them.\n',
  );
  return null;
}

function report(island: Island, rules: Rules, odds: Odds, escapeFrom?: number[][]): string[] {
  const width = widthOfIsland(island);
  const percent = (chance: number): string =>
    (Number.isNaN(chance) ? '-' : (chance * 100).toFixed(2)).padStart(6);
  return [
    `Exact odds of ${island.name}, under ${nameOfRules(rules)}`,
    '',
    ...endings.map((ending) => {
      const chance = odds.chances[ending];
      const rarity = chance > 0 && chance < 0.001 ? `  (${oneIn(chance)})` : '';
      return `${capitalise(ending).padEnd(8)}${(chance * 100).toFixed(7).padStart(12)}%${rarity}`;
    }),
    '',
    `Mean rounds: ${odds.meanRounds.toFixed(6)}`,
    'Mean visits to each tile:',
    ...alignGrid(asGrid(odds.meanVisits, width), 4),
    ...(escapeFrom
      ? [
          '',
          'Chance of escape from each tile of plain land, in percent:',
          ...escapeFrom.map((row) => row.map(percent).join(' ')),
        ]
      : []),
  ];
}

export async function runOdds(options: OddsOptions): Promise<Status> {
  const island = await reportProblems(islandFiles.load(options.paths[0]), options);
  if (!island) return Status.unusable;
  // The solver blocks the event loop, so no listener would run. Let Ctrl+C end the process.
  process.removeAllListeners('SIGINT');
  if (options.sweep) return (await import('./sweep')).runSweep(island, options.sweep, options);
  if (options.csv) throw new Failure('--csv writes the table of a sweep, so it needs --sweep.');

  const rules = withDefaults(rulesIn(options));
  const figures = await computeFigures({ island, rules }, options);
  const { odds } = orFail(figures.solution);
  const width = widthOfIsland(island);
  const escapeFrom = figures.escape && asGrid(orFail(figures.escape).escapeFrom, width);
  if (!options.json)
    process.stdout.write(`${report(island, rules, odds, escapeFrom).join('\n')}\n`);
  else {
    printJson({
      odds: odds.chances,
      meanRounds: odds.meanRounds,
      meanVisits: asGrid(odds.meanVisits, width),
      mapName: island.name,
      rules,
      lifetimes: lifetimesAsJson(figures.lifetimes),
      // A tile where the mouse cannot start has NaN, which JSON writes as null.
      escapeFrom,
    });
  }
  return Status.ok;
}
