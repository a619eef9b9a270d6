// The requirement that each mistake of plain-solution.js breaks, for the tests and the benchmark.
import { plainProgram } from './plain-solution.js';

const mistakesByRequirement = {
  MAP: 'map-in-code size-swapped',
  RESULTS: 'labels-swapped integer-division division-throws no-file',
  FRESH: 'hunger-not-reset starves-once same-simulation',
  WALK: 'diagonal-moves missing-direction mouse-rests mouse-leans-north mouse-starts-east bridge-drowns',
  GRID: 'grid-skips-hole grid-empty grid-last-only grid-counts-cat grid-once-a-simulation grid-transposed grid-flipped',
  HUNGER: 'never-starves starves-at-50 starves-at-5 hole-stops-hunger hole-feeds',
  CHEESE: 'cheese-does-not-feed cheese-not-restored',
  'CAT-STAYS': 'cat-enters-water cat-enters-bridge',
  CAT: 'cat-never-moves cat-not-reset cat-never-eats cat-moves-twice cat-kills-neighbours cat-diagonal-only',
  HOLE: 'hole-does-not-protect',
  SEED: 'seed-ignored',
};

/** Maps each mistake to the one requirement that it breaks. */
export const brokenBy = Object.fromEntries(
  Object.entries(mistakesByRequirement).flatMap(([name, mistakes]) =>
    mistakes.split(' ').map((mistake) => [mistake, `ISLAND-${name}`]),
  ),
);

/**
 * Runs the solution without starting a process. It uses `options.seed`, but reports `givenSeed`.
 */
export const inProcess = (options, givenSeed) => async (island) => {
  const quiet = { trouble: undefined, printed: '', errorOutput: '', written: [] };
  try {
    const { file, text } = plainProgram(island, { ...options, ownSeed: options.seed + 1 });
    const named = (words) =>
      words.replace(new RegExp(`(?<=Seed: |Results - )${options.seed}\\b`), givenSeed);
    if (!file) return { ...quiet, printed: named(text) };
    return { ...quiet, written: [{ name: named(file), bytes: Buffer.from(named(text)) }] };
  } catch (error) {
    return { ...quiet, trouble: 'ended with status 1', errorOutput: String(error) };
  }
};
