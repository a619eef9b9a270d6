// Finds the results files in a class that hold the same run, and so may have been copied.
import { groupBy } from '@/core/group-by';
import type { Figures } from './predictions/record';
import type { Submission } from './submission';

/** With fewer simulations than this, two independent runs could have the same grid by chance. */
const minSimulations = 100;

/**
 * Whether the grid identifies a run, even if its seed is missing or was edited. The exceptions come
 * from common slips: one walk gives only small counts, and one walk repeated gives only multiples of
 * `simulations`.
 */
export const hasDistinctiveGrid = ({ simulations, grid }: Figures): boolean =>
  simulations >= minSimulations &&
  grid?.some((visits) => visits % simulations > 0 && visits > minSimulations) === true;

/** A key that two files share only if they hold the same run. Undefined if there is none. */
function fingerprintOf({ seed, figures }: Submission): string | undefined {
  const { outcomes, grid } = figures;
  const isDistinctive = hasDistinctiveGrid(figures);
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
