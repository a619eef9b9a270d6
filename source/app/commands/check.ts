import { mergeProblems, refusal } from '@/core/reading/problem';
import { span, strong } from '@/core/text/span';
import { listOf, printable } from '@/core/text/text';
import { checkWorldFolder } from '@/features/adventure/io/check';
import { printWalkthrough } from '@/features/adventure/io/print-walkthrough';
import { builtInWorlds } from '@/features/adventure/io/world-files';
import type { Options } from '@/system/cli/flags';
import { printJson, printProblems, printRows } from '@/system/cli/print';
import { type CheckResult, guessKind, kindByName } from '@/system/files/file-kinds';
import { isFolder, pathOrBuiltIn, statOf } from '@/system/files/paths';
import { readAs, readSource } from '@/system/files/read-file';
import { Status } from '@/system/process/exit';
import { fileKinds } from '../features';
import { checkFlags } from './flags';

/** Finds the problems in a file of any format, or in the world that a folder contains. */
export async function checkPath(path: string): Promise<CheckResult> {
  if (isFolder(path)) return checkWorldFolder(path);
  const named = kindByName(path);
  const decoded = readSource(path, named);
  const source = decoded.value;
  if (!source) return { ...decoded, value: undefined };

  const guessed = named ?? guessKind(source);
  const kind = fileKinds.find((each) => each === guessed);
  if (!kind) {
    const known = fileKinds.map(({ noun }) => noun);
    return refusal(source.file, `the format is unknown; expected ${listOf(known, 'or')}`);
  }
  const checker = await kind.loadChecker();
  const check: CheckResult = readAs(source, kind, () => checker(source, path));
  // Only a world's result has `finishable`. Its checker decodes the files again, so that result
  // already includes the decoding problems.
  return 'finishable' in check ? check : { ...check, ...mergeProblems([decoded, check]) };
}

export async function runCheck(options: Options<typeof checkFlags>): Promise<Status> {
  if (options.walkthrough) return printWalkthrough(options);
  const paths = options.paths.map((path) =>
    statOf(path) ? path : pathOrBuiltIn(path, builtInWorlds),
  );
  const checks = await Promise.all(
    paths.map(async (path, index) => ({
      ...(await checkPath(path)),
      file: printable(options.paths[index]!),
    })),
  );

  if (options.json) {
    const { problems, omitted } = mergeProblems(checks);
    printJson({
      problems: problems.map((problem) => ({ ...problem, excerpt: undefined })),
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
      const summary = [strong(`${check.file}: `), strong('ok: ', 'good'), span(check.value)];
      await printRows(process.stdout, [summary], options);
    }
  }
  // A missing file is a mistake in the command line, so its status differs from a file with errors.
  if (!paths.every(statOf)) return Status.unusable;
  return checks.some(({ value }) => value === undefined) ? Status.problemFound : Status.ok;
}
