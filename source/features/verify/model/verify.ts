import type { Parsed } from '@/core/reading/problem';
import { memoize } from '@/core/state/memoize';
import type { Seed } from '@/core/state/random';
import { capitalise, pluralise } from '@/core/text/text';
import type { Island } from '@/features/island/model/map/island';
import { nameOfRules, type Rules, withDefaults } from '@/features/island/model/rules/rules';
import { endings, type Tally } from '@/features/island/model/simulation/tally';
import { findCopies } from './copies';
import {
  defaultAlpha,
  type Diagnosis,
  type DiagnosisProgress,
  type VerifySettings,
  verdicts,
} from './diagnosis';
import { judge, type JudgeContext } from './judge';
import { pool } from './pool';
import { countsEveryTile, visitsOn } from './predictions/record';
import { studyOf } from './predictions/study';
import type { Results } from './results/read-results';
import { type PassedFile, undetectableSlips } from './slips/undetectable';
import { type Submission, createSubmission } from './submission';
import { describeCopies } from './wording';

export type ResultsFile = { readonly file: string; readonly parsed: Parsed<Results> };

/** Runs mice-tui's own simulation with a file's seed. The caller can use several threads for it. */
export type Replay = (rules: Rules, seed: Seed, runs: number) => Promise<Tally>;

/**
 * A replay of up to `quick` rounds is cheaper than the statistics, so it is tried before them. A
 * longer one is tried only if the file passes, and if it fits in the file's share of `perClass`.
 */
const replayLimits = { quick: 20e6, perClass: 800e6 };
/** The limit on the search for slips, in rounds, for one file and for a class. */
const workBudgets = { one: 90e6, several: 220e6 };
/** The rounds that the first file takes on a typical island, for the progress bar. */
const usualWork = 40e6;

/** The empty fields of a diagnosis that needed no statistical test. */
const untested = { slips: [], undetectable: [], counts: [] };

async function diagnose(
  context: JudgeContext,
  submission: Submission,
  replay: Replay,
  classSize: number,
): Promise<Diagnosis> {
  const { file, problems, figures, seed, readings, gridShape, errors, remarks } = submission;
  const { simulations, outcomes, grid: seen } = figures;
  const about = { file, problems, simulations };
  const rules = readings[0]!;
  if (submission.otherMap !== undefined) {
    const findings = [submission.otherMap, ...submission.wrongMapHints];
    return { ...about, ...untested, verdict: 'inconsistent', findings, rules };
  }

  // mice-tui counts each escape as a visit to a bridge, so a grid without any is not its output.
  const mayBeOurs =
    !seen || outcomes.escaped === 0 || visitsOn(context.study.zones, seen, 'bridge') > 0;
  if (seed === undefined || errors.length > 0 || gridShape === 'other' || !mayBeOurs) {
    return { ...about, ...judge(context, submission) };
  }

  const rounds = simulations * context.study.predictions({ rules }).rough().rounds;
  const judged = rounds > replayLimits.quick ? judge(context, submission) : undefined;
  if (judged?.verdict === 'inconsistent') return { ...about, ...judged };
  if (judged && rounds > replayLimits.perClass / classSize) {
    const skipped = `Its seed was not tried, since ${pluralise(simulations, 'simulation')} would take too long.`;
    return { ...about, ...judged, findings: [...judged.findings, skipped] };
  }

  const ours = await replay(rules, seed, simulations);
  const sameCounts = endings.every((ending) => ours.outcomes[ending] === outcomes[ending]);
  if (!sameCounts || seen?.some((visits, tile) => visits !== ours.visits[tile])) {
    const { findings, ...rest } = judged ?? judge(context, submission);
    const differs = sameCounts
      ? ['With the same seed, mice-tui gets the same counts but a different grid.']
      : [];
    return { ...about, ...rest, findings: [...findings, ...differs] };
  }
  const finding = `Running seed ${seed} under ${nameOfRules(rules)} gives the same counts${seen ? ' and the same grid' : ''}.`;
  const grid = seen && {
    seen,
    expected: context.study.expected(rules, simulations, countsEveryTile).grid!,
    outliers: new Int8Array(seen.length),
    fits: true,
  };
  const findings = [finding, ...remarks];
  return { ...about, ...untested, verdict: 'reproduced', findings, rules, grid };
}

function withCopies(diagnosis: Diagnosis, copies: readonly string[]): Diagnosis {
  if (copies.length === 0) return diagnosis;
  return { ...diagnosis, copies, findings: [...diagnosis.findings, describeCopies(copies)] };
}

function unreadable({ file, parsed }: ResultsFile, rules: Rules): Diagnosis {
  const findings = parsed.problems
    .filter(({ severity }) => severity === 'error')
    .map(({ line, message, excerpt }) =>
      excerpt ? `Line ${line}: ${message}.` : `${capitalise(message)}.`,
    );
  return { ...untested, file, verdict: 'unreadable', findings, rules, problems: parsed };
}

/** Decides for each file whether a correct program could have written it, and sorts worst first. */
export async function verify(
  files: readonly ResultsFile[],
  island: Island,
  settings: VerifySettings,
  replay: Replay,
  onProgress: (progress: DiagnosisProgress) => void,
): Promise<Diagnosis[]> {
  const diagnoses: Diagnosis[] = [];
  const readable: Submission[] = [];
  for (const entry of files) {
    const { value, ...problems } = entry.parsed;
    if (value) readable.push(createSubmission(entry.file, value, problems, island, settings));
    else diagnoses.push(unreadable(entry, withDefaults(settings.rules)));
  }
  const submissions = settings.pool && readable.length > 0 ? [pool(readable)] : readable;

  let filesDone = 0;
  function report(): void {
    // Most of the time goes into the study that all the files share, so that fills 70% of the bar.
    // Its total is not known in advance, so its part approaches 1 without reaching it.
    const shared = 1 - Math.exp(-study.workDone() / usualWork / Math.min(3, submissions.length));
    const done = 0.7 * shared + (0.3 * filesDone) / submissions.length;
    onProgress({ filesDone, files: submissions.length, share: done });
  }
  const study = studyOf(island, settings.rules ?? {}, report);
  const workBudget = submissions.length > 1 ? workBudgets.several : workBudgets.one;
  const undetectable = memoize((passed: PassedFile) => undetectableSlips(study, passed));
  const context = { study, alpha: settings.alpha ?? defaultAlpha, workBudget, undetectable };
  const copies = findCopies(submissions);
  for (const [index, submission] of submissions.entries()) {
    const diagnosis = await diagnose(context, submission, replay, submissions.length);
    diagnoses.push(withCopies(diagnosis, copies[index]!));
    filesDone++;
    report();
  }
  return diagnoses.sort((a, b) => verdicts.indexOf(a.verdict) - verdicts.indexOf(b.verdict));
}
