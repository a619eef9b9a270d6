import type { Parsed } from '@/core/reading/problem';
import { memoize } from '@/core/state/memoize';
import type { Seed } from '@/core/state/random';
import { capitalise, counted } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import { nameOfRules, type Rules, withDefaults } from '@/features/island/model/rules/rules';
import { endings, type Tally } from '@/features/island/model/simulation/tally';
import { findCopies } from './copies';
import {
  defaultAlpha,
  type Diagnosis,
  type DiagnosisProgress,
  type Marking,
  verdicts,
} from './diagnosis';
import { judge, type Judging } from './judge';
import { pool } from './pool';
import { visitsOn } from './predictions/record';
import { studyOf } from './predictions/study';
import type { Results } from './results/read-results';
import { type Passed, undetectableSlips } from './slips/undetectable';
import { type Submission, submit } from './submission';
import { describeCopies } from './wording';

export type ResultsFile = { readonly file: string; readonly parsed: Parsed<Results> };

/** Runs a file's own seed, which the caller can do on several threads. */
export type Replay = (rules: Rules, seed: Seed, runs: number) => Promise<Tally>;

/** In rounds. A seed is run before the other tests, after they pass, or past these limits never. */
const replayLimits = { first: 20e6, afterwards: 800e6 };
/** In rounds, for one file or for a class. */
const allowances = { one: 70e6, several: 200e6 };
/** What the first file takes on an ordinary island, for the progress bar. */
const usualWork = 40e6;

const ownWay = { start: true, last: { land: true, water: true, bridge: true } };

/** A file that is reproduced, unreadable or of another map reaches no statistical test. */
const untested = { slips: [], undetectable: [], counts: [] };

async function diagnose(
  judging: Judging,
  submission: Submission,
  replay: Replay,
  files: number,
): Promise<Diagnosis> {
  const { file, problems, figures, seed, readings, gridShape, faults, remarks } = submission;
  const { simulations, outcomes, grid: seen } = figures;
  const about = { file, problems, simulations };
  const rules = readings[0]!;
  if (submission.otherMap !== undefined) {
    const findings = [submission.otherMap, ...submission.doubts];
    return { ...about, ...untested, verdict: 'inconsistent', findings, rules };
  }

  // Our own grids count every escape on a bridge.
  const mayBeOurs =
    !seen || outcomes.escaped === 0 || visitsOn(judging.study.zones, seen, 'bridge') > 0;
  if (seed === undefined || faults.length > 0 || gridShape === 'other' || !mayBeOurs) {
    return { ...about, ...judge(judging, submission) };
  }

  const rounds = simulations * judging.study.predictions({ rules }).rough().rounds;
  const judged = rounds > replayLimits.first ? judge(judging, submission) : undefined;
  if (judged?.verdict === 'inconsistent') return { ...about, ...judged };
  if (judged && rounds > replayLimits.afterwards / files) {
    const skipped = `Its seed was not tried, since ${counted(simulations, 'simulation')} would take long.`;
    return { ...about, ...judged, findings: [...judged.findings, skipped] };
  }

  const ours = await replay(rules, seed, simulations);
  const sameCounts = endings.every((ending) => ours.outcomes[ending] === outcomes[ending]);
  if (!sameCounts || seen?.some((visits, tile) => visits !== ours.visits[tile])) {
    const { findings, ...rest } = judged ?? judge(judging, submission);
    const differs = sameCounts
      ? ['Its seed gives these same counts here, but a different grid.']
      : [];
    return { ...about, ...rest, findings: [...findings, ...differs] };
  }
  const finding = `Running seed ${seed} under ${nameOfRules(rules)} gives the same counts${seen ? ' and the same grid' : ''}.`;
  const grid = seen && {
    seen,
    expected: judging.study.expected(rules, simulations, ownWay).grid!,
    off: new Int8Array(seen.length),
    fits: true,
  };
  const findings = [finding, ...remarks];
  return { ...about, ...untested, verdict: 'reproduced', findings, rules, grid };
}

function withCopies(diagnosis: Diagnosis, copies: readonly string[]): Diagnosis {
  if (copies.length === 0) return diagnosis;
  return { ...diagnosis, copies, findings: [...diagnosis.findings, describeCopies(copies)] };
}

function unreadable({ file, parsed: { problems, omitted } }: ResultsFile, rules: Rules): Diagnosis {
  const findings = problems
    .filter(({ severity }) => severity === 'error')
    .map(({ line, message, excerpt }) =>
      excerpt ? `Line ${line}: ${message}.` : `${capitalise(message)}.`,
    );
  return {
    ...untested,
    file,
    verdict: 'unreadable',
    findings,
    rules,
    problems: { problems, omitted },
  };
}

/** Says of each file whether a correct program can have written it. The worst comes first. */
export async function verify(
  files: Iterable<ResultsFile>,
  island: Island,
  marking: Marking,
  replay: Replay,
  onProgress?: (progress: DiagnosisProgress) => void,
): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  const readable: Submission[] = [];
  for (const entry of files) {
    const { value, ...problems } = entry.parsed;
    if (value) readable.push(submit(entry.file, value, problems, island, marking));
    else diagnoses.push(unreadable(entry, withDefaults(marking.rules)));
  }
  const submissions = marking.pool && readable.length > 0 ? [pool(readable)] : readable;

  let filesDone = 0;
  function report(): void {
    // Nearly all the work is shared, so it tells more than the number of files does.
    const shared = 1 - Math.exp(-study.spent() / usualWork / Math.min(3, submissions.length));
    const done = 0.7 * shared + (0.3 * filesDone) / submissions.length;
    onProgress?.({ filesDone, files: submissions.length, share: done });
  }
  const study = studyOf(island, marking.rules ?? {}, report);
  const allowance = submissions.length > 1 ? allowances.several : allowances.one;
  const undetectable = memoize((passed: Passed) => undetectableSlips(study, passed));
  const judging = { study, alpha: marking.alpha ?? defaultAlpha, allowance, undetectable };
  const copies = findCopies(submissions);
  for (const [index, submission] of submissions.entries()) {
    const diagnosis = await diagnose(judging, submission, replay, submissions.length);
    diagnoses.push(withCopies(diagnosis, copies[index]!));
    filesDone++;
    report();
  }
  return diagnoses.sort((a, b) => verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict));
}
