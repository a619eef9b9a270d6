// The checks of how a program reads its map and writes its results.
import { span } from '@/core/text/span';
import { pluralise, fold, formatNumber, listOf, quote } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import { type Ending, endings } from '@/features/island/model/simulation/tally';
import { arithmeticErrors, percentageErrors } from '@/features/verify/model/arithmetic';
import { resultsFields } from '@/features/verify/model/results/find-entries';
import type { Results } from '@/features/verify/model/results/read-results';
import { namedSlipRows, outputRows } from './evidence';
import { trialIslands } from './islands';
import {
  type Trial,
  type TrialCheck,
  type TrialContext,
  type TrialResult,
  trialFailed,
  trialPassed,
} from './trial';
import { startingTileOf } from './trial-island';
import { describeNoResults, type ReadableRun, type TrialRun, trialSeed } from './trial-run';

export const mapNameAdvice = (mapName: string): string =>
  `The map is in the program's folder as ${mapName}. If its code names another file, give that name with --map-name. If it takes the file as an argument, put {map} in the command.`;

/**
 * Two mistakes give a grid a transposed shape. If it was only printed that way, transposing it back
 * puts visits at the mouse's start. If the visits are there already, in reading order, the program
 * has split the map's numbers into rows of the wrong length.
 */
function swapsWidthAndHeight({ results, submission }: ReadableRun, island: Island): boolean {
  const start = startingTileOf(island);
  const isVisited = (grid: ArrayLike<number>): boolean =>
    [-1, 0, 1].some((step) => grid[start + step]! > 0);
  return (
    submission.gridShape === 'transposed' &&
    isVisited(results.grid.flat()) &&
    !isVisited(submission.figures.grid!)
  );
}

export const readsTheMap: TrialCheck = ({ run, trial: { island }, mapName }) => {
  const { results, submission } = run;
  if (swapsWidthAndHeight(run, island)) {
    return trialFailed(
      'The program takes line 3 of the map for the height, and line 4 for the width.',
    );
  }
  const isThisMap =
    fold(results.mapName ?? '').includes(fold(island.name)) ||
    results.simulations === island.runs ||
    submission.figures.grid !== undefined;
  if (isThisMap) return trialPassed;
  const other = results.mapName === undefined ? '' : ` named ${quote(results.mapName)}`;
  return trialFailed(
    `The results are those of another map${other}, with ${pluralise(results.simulations, 'simulation')}.`,
    [[span(mapNameAdvice(mapName))]],
  );
};

const sizeOf = ({ rows }: Island): string => `${rows[0]!.length}×${rows.length}`;

/** Explains a failure to read a map, if the program can read a smaller one. */
export async function failureOfSize(
  trial: Trial,
  context: TrialContext,
): Promise<TrialResult | undefined> {
  const { small } = trialIslands;
  const run = await context.runOn(small);
  const result =
    run.results && (await readsTheMap({ ...context, run, trial: { ...trial, island: small } }));
  if (result?.status !== 'passed') return undefined;
  return trialFailed(
    `The map of ${sizeOf(trial.island)} tiles was too large for the program, which does read one of ${sizeOf(small)}. Take the size of its arrays from the map.`,
    outputRows((await context.runOn(trial.island)).output),
  );
}

/** Labels are compared without spaces, punctuation or letter case. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

const prescribedLines = [
  ...(['mapName', 'simulations', 'seed', ...endings] as const).map(
    (field) => `${resultsFields[field].label}:`,
  ),
  'Tile Frequency Map:',
  'Each number represents the number of times the mouse visited the tile',
];

function lineErrors(text: string): string[] {
  const lines = text.split('\n').map(lettersOf);
  const places = prescribedLines.map((wanted) =>
    lines.findIndex((line) => line.startsWith(lettersOf(wanted))),
  );
  const missing = prescribedLines.flatMap((line, index) =>
    places[index] === -1 ? [`"${line}"`] : [],
  );
  if (missing.length > 0) return [`No line begins with ${listOf(missing, 'or')}.`];
  const early = places.findIndex((place, index) => index > 0 && place < places[index - 1]!);
  return early === -1
    ? []
    : [`"${prescribedLines[early]}" must come after "${prescribedLines[early - 1]}".`];
}

function nameErrors({ fileName, results }: ReadableRun): string[] {
  const wanted = '"Results - SEED - DATE AND TIME"';
  if (fileName === undefined) {
    return [
      `The results were printed, but no file holds them. They belong in one named ${wanted}.`,
    ];
  }
  const [, seed] = /(?:^|[/\\])results[^\p{L}\d]*(?:seed\W*)?(\d+)\D.*\d/iu.exec(fileName) ?? [];
  // The pattern takes a minus sign in the file's name for a separator, so the sign is not compared.
  const printed = results.seed?.replace('-', '') ?? seed;
  return seed !== undefined && seed === printed
    ? []
    : [`The file is named ${quote(fileName)}, and not ${wanted} with the seed that it gives.`];
}

function contentErrors({ results }: ReadableRun, island: Island): string[] {
  const { mapName, simulations, reported } = results;
  const errors = arithmeticErrors(results);
  if (mapName !== undefined && !fold(mapName).includes(fold(island.name))) {
    errors.push(`The results name the map ${quote(mapName)}, but it is ${quote(island.name)}.`);
  }
  if (simulations !== island.runs) {
    errors.push(
      `The program ran ${pluralise(simulations, 'simulation')}, but the map asks for ${formatNumber(island.runs)}.`,
    );
  }
  if (endings.some((ending) => !reported[ending].share)) {
    errors.push('Each count needs its percentage, as in "Mouse Escapes: 1500 | 49.98%".');
  }
  return errors;
}

export const hasPrescribedForm: TrialCheck = ({ run, trial: { island } }) => {
  const [first, ...more] = [
    ...contentErrors(run, island),
    ...nameErrors(run),
    ...lineErrors(run.text),
  ];
  if (first === undefined) return trialPassed;
  return trialFailed(first, [
    ...more.map((error) => [span(error)]),
    ...namedSlipRows(run.submission.division === 'whole' ? ['integer-division'] : []),
  ]);
};

/** No mouse starves or is eaten on `thirds`, so those percentages are checked on other islands. */
export const otherSharesAreRight: TrialCheck = async ({ runOn }) => {
  for (const island of [trialIslands.field, trialIslands.corridor]) {
    const { results } = await runOn(island);
    const [error] = results ? percentageErrors(results) : [];
    if (error !== undefined) return { status: 'failed', message: error, island };
  }
  return trialPassed;
};

/**
 * Which endings can occur on these three islands depends on almost no rule. The labels are blamed
 * only if the results are impossible as printed, but possible once two labels are swapped.
 */
export const labelsAreInPlace: TrialCheck = async ({ run, runOn }) => {
  const [alone, field] = await Promise.all([runOn(trialIslands.alone), runOn(trialIslands.field)]);
  const possible: [TrialRun, Ending[]][] = [
    [run, ['escaped', 'drowned']],
    [alone, ['drowned']],
    [field, ['drowned', 'starved']],
  ];
  function isPossibleIfSwapped(a: Ending, b: Ending): boolean {
    const labelOf = (ending: Ending): Ending => (ending === a ? b : ending === b ? a : ending);
    const occurs = ({ results }: TrialRun, ending: Ending): boolean =>
      (results?.reported[labelOf(ending)].count ?? 0) > 0;
    return (
      occurs(run, 'escaped') &&
      occurs(run, 'drowned') &&
      possible.every(([one, allowed]) =>
        endings.every((ending) => allowed.includes(ending) || !occurs(one, ending)),
      )
    );
  }
  // The first pair swaps a label with itself, so results that are possible as printed pass.
  const pairs = endings.flatMap((a, index) => endings.slice(index).map((b) => [a, b] as const));
  const [a, b] = pairs.find((pair) => isPossibleIfSwapped(...pair)) ?? [];
  if (a === undefined || b === undefined || a === b) return trialPassed;
  return trialFailed(
    `The counts of "${resultsFields[a].label}" and "${resultsFields[b].label}" are swapped.`,
    namedSlipRows(['labels-swapped']),
  );
};

export const repeatsItsSeed: TrialCheck = async ({ run, trial, runAgain }) => {
  const { seed } = run.results;
  if (seed !== undefined && seed !== trialSeed) {
    return trialFailed(
      `The program was given the seed ${trialSeed}, but its results name ${seed}.`,
    );
  }
  const again = await runAgain(trial.island);
  if (!again.results) return trialFailed(describeNoResults(again), outputRows(again.output));
  const figuresOf = ({ reported, grid }: Results): string => JSON.stringify([reported, grid]);
  return figuresOf(run.results) === figuresOf(again.results)
    ? trialPassed
    : trialFailed(`Two runs with the seed ${trialSeed} gave different results.`);
};
