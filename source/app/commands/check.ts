import { mergeProblems } from '@/core/reading/problem';
import { span, strong } from '@/core/text/span';
import { printable } from '@/core/text/text';
import { checkPath } from './check-path';
import { builtInFolders, orBuiltIn, statOf } from '@/system/files/paths';
import { Status } from '@/system/process/status';
import type { Options } from './flags';
import { printJson, printProblems, printRows } from '@/system/cli/print';
import { printWalkthrough } from '@/features/adventure/io/commands/walkthrough';

export async function run(options: Options): Promise<Status> {
  if (options.walkthrough) return printWalkthrough(options);
  const paths = options.paths.map((path) =>
    statOf(path) ? path : orBuiltIn(path, builtInFolders.worlds),
  );
  const checks = paths.map((path, index) => ({
    ...checkPath(path),
    file: printable(options.paths[index]!),
  }));
  if (options.json) {
    const { problems, omitted } = mergeProblems(checks);
    printJson({
      problems: problems.map(({ file, line, column, severity, message }) => ({
        file,
        line,
        column,
        severity,
        message,
      })),
      omitted,
      files: checks.map(({ file, value, finishable }) => ({
        file,
        summary: value ?? null,
        finishable,
      })),
    });
  } else {
    for (const check of checks) {
      await printProblems(process.stdout, check, options);
      if (check.value === undefined) continue;
      await printRows(
        process.stdout,
        [[strong(`${check.file}: `), strong('ok: ', 'good'), span(check.value)]],
        options,
      );
    }
  }
  if (!paths.every(statOf)) return Status.unusable;
  return checks.some(({ value }) => value === undefined) ? Status.faultFound : Status.ok;
}
