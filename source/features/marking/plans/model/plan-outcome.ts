// Turns the failed checks of a test into the message and details that its report shows.
import { type Row, span, strong } from '@/core/text/span';
import { formatNumber, quote, shorten } from '@/core/text/text';
import type { Test } from './plan';
import type { TestFailure } from './run-test';
import type { TestOutcome } from '../../model/suite';

const maxCommandsShown = 60;

function labelled(label: string, text: string): Row[] {
  return text
    .split('\n')
    .map((line, index) => [span(`  ${index > 0 ? '' : label}`.padEnd(12), 'dim'), span(line)]);
}

function formatCommands(commands: readonly string[]): string {
  const latest = commands.slice(-maxCommandsShown).map((command) => `> ${shorten(command, 80)}`);
  const earlier = commands.length - latest.length;
  return (
    [...(earlier > 0 ? [`(${formatNumber(earlier)} earlier)`] : []), ...latest].join('  ') ||
    '(nothing)'
  );
}

function headlineOf({ expected, fault, reason, commands, isOnErrorStream }: TestFailure): string {
  const last = commands.at(-1);
  if (fault !== undefined)
    return last === undefined ? fault : `${fault} The last command was ${quote(last)}.`;
  const headline = reason?.text ?? `Expected ${expected}`;
  if (!isOnErrorStream) return headline;
  const withFullStop = headline.replace(/(?<![.!?]"?)$/, '.');
  return `${withFullStop} The words came on standard error; print them on standard output.`;
}

/** `file` is undefined for the built-in plan, whose line numbers mean nothing to a student. */
function failureRows(failures: readonly TestFailure[], file: string | undefined): Row[] {
  return failures.flatMap((failure, index) => {
    const { line, commands, earlierGames, expected, reply, fault, reason, errorOutput } = failure;
    const typed = [...earlierGames.slice(-3), commands]
      .map(formatCommands)
      .join('\nand in a new game: ');
    const isRepeat = reply === failures[index - 1]?.reply;
    return [
      ...(file === undefined ? [] : [[strong(`${file}:${line}:`)]]),
      ...(index > 0 ? [] : labelled('Typed', typed)),
      ...(reason || fault ? [] : labelled('Expected', expected)),
      ...(isRepeat ? [] : labelled('Received', reply.replace(/\n\s*\n/g, '\n') || '(nothing)')),
      ...(errorOutput && index === failures.length - 1 ? labelled('Errors', errorOutput) : []),
    ];
  });
}

/** Two crashes have the same cause if their error output is the same, or else their last command. */
function causeOf({ fault, errorOutput, commands }: TestFailure): string | undefined {
  return fault && `${fault}\n${errorOutput ?? commands.at(-1)?.toUpperCase()}`;
}

export function outcomeOf(
  { remark }: Test,
  failures: readonly TestFailure[],
  file: string | undefined,
): TestOutcome {
  const [first] = failures;
  if (remark !== undefined) {
    const text = first ? (first.reason?.text ?? headlineOf(first)) : remark;
    return { status: 'passed', remarks: [text] };
  }
  if (!first) return { status: 'passed' };
  if (first.reason?.isSkip) return { status: 'skipped', message: first.reason.text };
  // A later check that has no `** because` message appears only in the details.
  const reported = failures.filter(
    (failure) => failure === first || failure.reason || failure.fault,
  );
  const message = [...new Set(reported.map(headlineOf))].join(' ');
  return {
    status: 'failed',
    message,
    details: failureRows(failures, file),
    failures,
    cause: causeOf(first),
  };
}
