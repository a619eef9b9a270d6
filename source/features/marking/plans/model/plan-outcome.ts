import { type Row, span, strong } from '@/core/text/span';
import { grouped, quote, shorten } from '@/core/text/text';
import type { Test } from './plan';
import type { TestFailure } from './run-test';
import type { TestOutcome } from '../../model/suite';

const mostCommandsShown = 60;

function labelled(label: string, text: string): Row[] {
  return text
    .split('\n')
    .map((line, index) => [span(`  ${index > 0 ? '' : label}`.padEnd(12), 'dim'), span(line)]);
}

function wordCommands(commands: readonly string[]): string {
  const latest = commands.slice(-mostCommandsShown).map((command) => `> ${shorten(command, 80)}`);
  const earlier = commands.length - latest.length;
  return (
    [...(earlier > 0 ? [`(${grouped(earlier)} earlier)`] : []), ...latest].join('  ') || '(nothing)'
  );
}

function headlineOf({ expected, fault, reason, commands, isOnErrorStream }: TestFailure): string {
  const last = commands.at(-1);
  if (fault !== undefined)
    return last === undefined ? fault : `${fault} The last command was ${quote(last)}.`;
  const headline = reason?.text ?? `Expected ${expected}`;
  if (!isOnErrorStream) return headline;
  return `${headline.replace(/(?<![.!?]"?)$/, '.')} The words came on standard error; print them on standard output.`;
}

/** `file` is left out for a built-in plan, whose lines mean nothing to a student. */
function failureRows(failures: readonly TestFailure[], file: string | undefined): Row[] {
  return failures.flatMap((failure, index) => {
    const { line, commands, earlierGames, expected, reply, fault, reason, errorOutput } = failure;
    const typed = [...earlierGames.slice(-3), commands]
      .map(wordCommands)
      .join('\nand in a new game: ');
    const isRepeat = reply === failures[index - 1]?.reply;
    return [
      ...(file === undefined ? [] : [[strong(`${file}:${line}:`)]]),
      ...(index > 0 ? [] : labelled('Typed', typed)),
      ...(reason || fault ? [] : labelled('Expected', expected)),
      ...(isRepeat ? [] : labelled('Came', reply.replace(/\n\s*\n/g, '\n') || '(nothing)')),
      ...(errorOutput && index === failures.length - 1 ? labelled('Errors', errorOutput) : []),
    ];
  });
}

/** What the failed lines of a plan's test come to. */
export function outcomeOf(
  { remark }: Test,
  failures: readonly TestFailure[],
  file: string | undefined,
): TestOutcome {
  const [first] = failures;
  if (remark !== undefined) {
    return {
      status: 'passed',
      remarks: [first ? (first.reason?.text ?? headlineOf(first)) : remark],
    };
  }
  if (!first) return { status: 'passed' };
  if (first.reason?.isSkip) return { status: 'skipped', message: first.reason.text };
  // Checks with no words of their own are told by the details.
  const told = failures.filter((failure) => failure === first || failure.reason || failure.fault);
  const message = [...new Set(told.map(headlineOf))].join(' ');
  return { status: 'failed', message, details: failureRows(failures, file), failures };
}
