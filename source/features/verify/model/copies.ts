import type { Submission } from './submission';

/** With fewer, two honest runs could have the same grid. */
const leastSimulations = 100;

/** What two files share only if they hold one run. A well-filled grid tells so without the seed. */
function fingerprintOf({ seed, figures }: Submission): string | undefined {
  const { simulations, outcomes, grid } = figures;
  // A grid of whole multiples, or of a single walk, comes from a slip that many students share.
  const isTelling =
    simulations >= leastSimulations &&
    grid?.some((visits) => visits % simulations > 0 && visits > leastSimulations);
  if (!isTelling && seed === undefined) return undefined;
  return JSON.stringify([isTelling ? '' : seed, outcomes, grid?.join()]);
}

/** For each file, the others that hold the same run. */
export function findCopies(submissions: readonly Submission[]): string[][] {
  const prints = submissions.map(fingerprintOf);
  return prints.map((print, index) =>
    submissions
      .filter((_, other) => other !== index && print !== undefined && prints[other] === print)
      .map(({ file }) => file),
  );
}
