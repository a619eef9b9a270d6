// Finds the results files in a class that hold the same run, and so may have been copied.
import { groupBy } from '@/core/group-by';
import type { Submission } from './submission';

/** With fewer simulations than this, two independent runs could have the same grid by chance. */
const minSimulations = 100;

/** A text that two files share only if they hold the same run. It is undefined if there is no such text. */
function fingerprintOf({ seed, figures }: Submission): string | undefined {
  const { simulations, outcomes, grid } = figures;
  // A grid with large, irregular counts identifies a run even if the seed was edited. A grid of one
  // walk, or of one walk repeated, does not: it comes from a slip that many students make.
  const isDistinctive =
    simulations >= minSimulations &&
    grid?.some((visits) => visits % simulations > 0 && visits > minSimulations);
  if (!isDistinctive && seed === undefined) return undefined;
  return JSON.stringify([isDistinctive ? '' : seed, outcomes, grid?.join()]);
}

/** For each file, the names of the other files that hold the same run. */
export function findCopies(submissions: readonly Submission[]): string[][] {
  const fingerprints = submissions.map(fingerprintOf);
  const groups = groupBy(submissions.keys(), (index) => fingerprints[index] ?? index);
  return fingerprints.map((fingerprint, index) =>
    groups
      .get(fingerprint ?? index)!
      .filter((other) => other !== index)
      .map((other) => submissions[other]!.file),
  );
}
