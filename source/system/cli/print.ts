import type { WriteStream } from 'node:tty';
import { describeFirstError, type Parsed, type ProblemList } from '@/core/reading/problem';
import { type Row, textOf } from '@/core/text/span';
import { printableJson } from '@/core/text/text';
import { colourSupportOf } from '../process/display';
import type { Options } from './flags';

// `printJsonError` needs to know what has been printed so far.
let hasPrintedJson = false;
let firstFileError: string | undefined;

export async function printRows(
  stream: WriteStream,
  rows: readonly Row[],
  options: Options,
): Promise<void> {
  const colours = options.plain ? 'none' : colourSupportOf(stream);
  // The theme is slow to load, so it is imported only when needed. So is `problem-rows` below.
  const paint =
    colours === 'none' ? textOf : (await import('../process/theme')).createTheme(colours).paint;
  stream.write(rows.map((row) => `${paint(row)}\n`).join(''));
}

export async function printProblems(
  stream: WriteStream,
  problemList: ProblemList,
  options: Options,
): Promise<void> {
  if (problemList.problems.length === 0) return;
  firstFileError ??= describeFirstError(problemList);
  const { problemRows } = await import('@/core/reading/problem-rows');
  await printRows(stream, problemRows(problemList), options);
}

/** Prints a file's problems on stderr, and returns its value if it can be used. */
export async function reportProblems<T>(
  parsed: Parsed<T>,
  options: Options,
): Promise<T | undefined> {
  await printProblems(process.stderr, parsed, options);
  return parsed.value;
}

export function printJson(document: object): void {
  process.stdout.write(`${printableJson(document)}\n`);
  hasPrintedJson = true;
}

/** Prints the error as JSON if the command failed before printing any, since --json promises some. */
export function printJsonError(error = firstFileError): void {
  if (!hasPrintedJson && error !== undefined) printJson({ error });
}
