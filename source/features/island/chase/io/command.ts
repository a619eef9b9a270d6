import { isUsable, unsavedFile } from '@/core/reading/problem';
import { say } from '@/core/state/reducer';
import { createStore } from '@/core/state/store';
import { pluralise, quote } from '@/core/text/text';
import type { AppServices } from '@/features/feature';
import type { Options } from '@/system/cli/flags';
import { printJson, printProblems } from '@/system/cli/print';
import { statOf } from '@/system/files/paths';
import { wantsFullScreen } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import { playPlain } from '@/text-game/io/plain-mode';
import type { TextGame } from '@/text-game/model/conversation';
import { islandFiles, islandPath } from '../../io/islands';
import type { Island } from '../../model/map/island';
import { cellsOf } from '../../model/rules/cells';
import { levels } from '../model/levels';
import { describePosition, instructions, type LineChase, reduceLine } from '../model/lines';
import { startChase } from '../model/reducer';
import { solveChase, tooLargeMessage, whyNoPar, type Route } from '../model/solve';
import type { chaseFlags } from './flags';
import { openProgress } from './progress-file';
import { levelNamed, levelPuzzle, type Puzzle, seedPuzzle, suggestedLevel } from './puzzles';

type ChaseOptions = Options<typeof chaseFlags>;

function printSolution(island: Island, { json }: ChaseOptions): Status {
  const cells = cellsOf(island);
  const solution = solveChase(cells);
  if (solution.withCheese === 'tooLarge') throw new Failure(tooLargeMessage);
  const summarise = (route: Route): { rounds: number; moves: string } | null =>
    typeof route === 'string' ? null : { rounds: route.length, moves: route.join('') };
  const [escape, withCheese] = [summarise(solution.escape), summarise(solution.withCheese)];
  if (json) {
    printJson({ escape, withCheese, grid: island.rows.map((row) => Array.from(row, Number)) });
  } else {
    const lines = [
      island.name,
      escape && `Escape in ${pluralise(escape.rounds, 'round')}: ${escape.moves}`,
      withCheese
        ? `With all the cheese in ${pluralise(withCheese.rounds, 'round')}: ${withCheese.moves}`
        : whyNoPar(cells, solution),
    ];
    process.stdout.write(`${lines.filter(Boolean).join('\n')}\n`);
  }
  return escape ? Status.ok : Status.problemFound;
}

async function playInPlainMode(puzzle: Puzzle | undefined, services: AppServices): Promise<Status> {
  const progress = openProgress();
  const stored = progress.snapshot().state;
  if (stored.alert) process.stderr.write(`${stored.alert}\n`);
  const { island } = puzzle ?? levelPuzzle(suggestedLevel(stored));
  const { state, messages = [] } = startChase(island);
  const opening = { state, messages: [say(island.name), ...instructions, ...messages] };
  const game: TextGame<Island, LineChase, string, unknown> = {
    open: () => createStore(reduceLine, opening, ({ score }) => progress.record(island, score)),
    actionFor: (line) => line,
    question: (now, before) => (now.position === before?.position ? [] : describePosition(now)),
    isOver: ({ position, hasQuit }) => hasQuit ?? position.ending === 'escaped',
  };
  const status = await playPlain(game, unsavedFile(island), await services.loadHost(), {});
  const { alert } = progress.snapshot().state;
  if (alert && alert !== stored.alert) process.stderr.write(`${alert}\n`);
  return status;
}

/** Runs `mice-tui chase`. With no island named, the full screen starts at the list of levels. */
export async function runChase(options: ChaseOptions, services: AppServices): Promise<Status> {
  const { seed, paths, solve, json } = options;
  const [name] = paths;
  if (name !== undefined && seed !== undefined) {
    throw new Failure('--seed generates an island, so it cannot be used with a map.');
  }
  let puzzle = seed === undefined ? undefined : seedPuzzle(seed);
  const level = name === undefined ? undefined : levelNamed(name);
  if (level !== undefined) {
    puzzle = levelPuzzle(level);
  } else if (name !== undefined) {
    if (/^\d+$/.test(name) && !statOf(islandPath(name))) {
      throw new Failure(`There are ${levels.length} levels, and no file is named ${quote(name)}.`);
    }
    const file = islandFiles.load(name);
    await printProblems(process.stderr, file, options);
    if (!isUsable(file)) return Status.unusable;
    puzzle = { island: file.value };
  }

  if (solve ?? json) {
    if (!puzzle) throw new Failure('Name the island to solve: a map, a level number or --seed N.');
    return printSolution(puzzle.island, options);
  }
  if (!wantsFullScreen(options)) return playInPlainMode(puzzle, services);
  return services.openFullScreen(async () => {
    const { showLevels } = await import('../ui/screens');
    return (app) => showLevels(app, puzzle);
  });
}
