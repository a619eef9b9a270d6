import { mergeProblems, refusal } from '@/core/reading/problem';
import { strong } from '@/core/text/span';
import type { Options } from '@/system/cli/flags';
import { printJson, printProblems, printRows } from '@/system/cli/print';
import { isFolder } from '@/system/files/paths';
import { replaceFile } from '@/system/files/write-file';
import { signalStatuses, Status, stopSignals } from '@/system/process/exit';
import { surveyFolder } from '@/system/programs/scratch-copy';
import {
  hasPassed,
  type PlanResult,
  resultRows,
  resultsAsJson,
  resultsAsJunit,
  summaryRows,
} from '../model/report';
import { testFlags } from './flags';
import { loadPlan, plansIn } from './load-plan';
import { builtInPlan } from './named-games';
import { runTests } from './run-plans';

function loadNamed(named: string): ReturnType<typeof loadPlan>[] {
  // Even beside a file of that name, which is as likely to be the program under test.
  if (named === 'coffee') return [loadPlan(builtInPlan)];
  const paths = isFolder(named) ? plansIn(named) : [named];
  if (paths.length === 0) return [refusal(named, 'this folder holds no .plan file')];
  return paths.map(loadPlan);
}

export async function runTestCommand(options: Options<typeof testFlags>): Promise<Status> {
  const { program: command, timeout: seconds } = options;
  const program =
    command === undefined ? undefined : { command, home: surveyFolder('.'), inputs: [], seconds };
  const plans = options.paths.flatMap(loadNamed);
  await printProblems(process.stderr, mergeProblems(plans), options);
  if (plans.some(({ value }) => !value)) return Status.unusable;

  // Ending by `exit` lets the programs that are running be stopped first.
  for (const signal of stopSignals) process.on(signal, () => process.exit(signalStatuses[signal]));
  const results: PlanResult[] = [];
  for await (const result of runTests(
    plans.flatMap(({ value }) => value!),
    program,
  )) {
    const isNewPlan = plans.length > 1 && result.file !== results.at(-1)?.file;
    const rows = [...(isNewPlan ? [[strong(result.file)]] : []), ...resultRows(result)];
    if (!options.json) await printRows(process.stdout, rows, options);
    results.push(result);
  }
  if (options.json) printJson(resultsAsJson(results));
  else await printRows(process.stdout, summaryRows(results), options);
  if (options.junit !== undefined) replaceFile(options.junit, resultsAsJunit(results));
  return results.every(hasPassed) ? Status.ok : Status.faultFound;
}
