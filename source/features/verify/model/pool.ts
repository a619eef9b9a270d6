import { mergeProblems } from '@/core/reading/problem';
import { pluralise, formatNumber, printable } from '@/core/text/text';
import { addOutcomes, endings } from '@/features/island/model/simulation/tally';
import { hasDistinctiveGrid } from './copies';
import type { Figures } from './predictions/record';
import type { Submission } from './submission';

/** Whether `short` could be the same run as `long`, or its first simulations. */
function isStartOf(short: Figures, long: Figures): boolean {
  const agree = (a: number, b: number): boolean =>
    short.simulations === long.simulations ? a === b : a <= b;
  return (
    endings.every((ending) => agree(short.outcomes[ending], long.outcomes[ending])) &&
    (!long.grid || (short.grid?.every((visits, tile) => agree(visits, long.grid![tile]!)) ?? true))
  );
}

const addFigures = (a: Figures, b: Figures): Figures => ({
  simulations: a.simulations + b.simulations,
  outcomes: addOutcomes(a.outcomes, b.outcomes),
  grid: a.grid && b.grid?.map((visits, tile) => visits + a.grid![tile]!),
});

const areEqual = (a: Figures, b: Figures): boolean =>
  a.simulations === b.simulations && isStartOf(a, b);

/**
 * Returns a test of whether two of these files hold the same run. Without a seed, equal figures are
 * not enough: many small runs are equal by chance, and leaving those out would bias the pool.
 */
function sameRunTester(all: readonly Submission[]): (a: Submission, b: Submission) => boolean {
  // A program with a fixed seed that it does not print writes the same file every time.
  const areAllEqual = all.every(({ figures }) => areEqual(figures, all[0]!.figures));
  return ({ seed, figures }, other) => {
    if (seed !== undefined || other.seed !== undefined) return seed === other.seed;
    if (!areEqual(figures, other.figures)) return false;
    return areAllEqual || hasDistinctiveGrid(figures) || figures.simulations >= all.length ** 2;
  };
}

/** Adds up the runs of one program. A repeated run counts once, since it is no new evidence. */
export function pool(all: readonly Submission[]): Submission {
  const withFileNames = (notes: (run: Submission) => readonly string[]): string[] =>
    all.flatMap((run) => notes(run).map((note) => `${printable(run.file)}: ${note}`));
  const errors = withFileNames((run) => run.errors);
  const remarks = withFileNames((run) => run.remarks);
  const isSameRun = sameRunTester(all);
  const runs: Submission[] = [];
  for (const run of all.toSorted((a, b) => b.figures.simulations - a.figures.simulations)) {
    const twin = runs.find((other) => isSameRun(run, other));
    if (!twin) {
      runs.push(run);
      continue;
    }
    const both = `${printable(twin.file)} and ${printable(run.file)}`;
    if (isStartOf(run.figures, twin.figures)) remarks.push(`${both} are one run, and count once.`);
    else {
      errors.push(
        `${both} have the same seed, ${run.seed}, but different results. One seed must always give one run.`,
      );
    }
  }

  const { readings, gridShape } = runs[0]!;
  if (runs.some((run) => JSON.stringify(run.readings) !== JSON.stringify(readings))) {
    remarks.push('The files name different house rules. Are they runs of one program?');
  }
  const parts = runs.map(({ figures }) => figures);
  const figures = { ...parts.reduce(addFigures), parts };
  const divisions = all.map(({ division }) => division);
  return {
    file: `${pluralise(all.length, 'file')}, pooled`,
    problems: mergeProblems(all.map(({ problems }) => problems)),
    figures,
    seed: undefined,
    readings,
    gridShape: figures.grid ? gridShape : 'missing',
    division: (['whole', 'decimal'] as const).find((kind) => divisions.includes(kind)) ?? 'unknown',
    errors,
    wrongMapHints: withFileNames((run) => run.wrongMapHints),
    otherMap: withFileNames(({ otherMap }) => (otherMap === undefined ? [] : [otherMap]))[0],
    remarks: [
      `The pool is ${pluralise(runs.length, 'run')}, with ${formatNumber(figures.simulations)} simulations in all.`,
      ...remarks,
    ],
  };
}
