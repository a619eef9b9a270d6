// Chooses among the programs of one submission. If the evidence leaves several, that is an error.
import { firstFew } from '@/core/text/class-table';
import type { Launch } from '../../model/launch';
import { CannotStart, type SuppliedFiles } from '../program';
import { type Found, handAdvice } from './languages';
import type { Candidate, Project } from './project';

/** A short run whose output shows which of a student's programs is the one for the assignment. */
export type Probe = {
  readonly files: SuppliedFiles;
  readonly inputs: readonly string[];
  readonly expected: RegExp;
};

/** What an assignment knows about the programs that solve it. */
export type Clues = {
  /** A solution's code contains all of these. */
  readonly words?: readonly RegExp[];
  readonly probe?: Probe;
  /** Adds the arguments, answers and map name that the program's code seems to expect. */
  readonly adapt?: (launch: Launch, candidate: Candidate, project: Project) => Launch;
};

/** Each probe is a build and a run, so a repository of many programs is not probed. */
const maxProbes = 6;

const looksLikeDraft = ({ main }: Candidate): boolean =>
  /\b(test(s|er)?|demo|examples?|samples?|scratch|old|backup|copy)\b/i.test(
    main.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_\d]/g, ' '),
  );

/** A class may have a `main` only for debugging. The real program uses it, but not the reverse. */
const isPartOf = (part: Candidate, whole: Candidate): boolean =>
  whole.sources.includes(part.main) && !part.sources.includes(whole.main);

export async function chooseProgram(
  candidates: readonly Found[],
  { words = [], probe }: Clues,
  passes: (candidate: Found, probe: Probe) => Promise<boolean>,
): Promise<Found> {
  let left = candidates;
  /** Keeps only the candidates that pass the test, unless none does. */
  function prefer(test: (candidate: Found, index: number) => boolean): void {
    const kept = left.filter(test);
    if (kept.length > 0) left = kept;
  }

  // A jar has no text to search, so it stays.
  prefer(({ text }) => text === '' || words.every((word) => word.test(text)));
  prefer((candidate) => !looksLikeDraft(candidate));
  // Identical copies of a project are one program.
  const identityOf = ({ text, program }: Found): string => `${program.at(-1)}\n${text}`;
  prefer(
    (one, index) => left.findIndex((other) => identityOf(other) === identityOf(one)) === index,
  );
  if (probe && left.length > 1 && left.length <= maxProbes) {
    const passed = new Set<Found>();
    for (const candidate of left) if (await passes(candidate, probe)) passed.add(candidate);
    prefer((candidate) => passed.has(candidate));
  }
  prefer((part) => !left.some((whole) => isPartOf(part, whole)));
  prefer(({ main }) => /(^|\/)_*main_*\.\w+$/i.test(main));
  if (left.length === 1) return left[0]!;
  const names = firstFew(
    left.map(({ main }) => main),
    10,
    'or',
  );
  throw new CannotStart(`It is unclear whether the program is ${names}. ${handAdvice}`);
}
