// meow splits the command line into flags and operands. This file checks them against the command's
// table of flags, and writes the error messages.
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import type { Command } from '@/features/feature';
import { flagSpelling, type FlagTable, globalFlags, type Options } from '@/system/cli/flags';
import { Failure } from '@/system/process/exit';
import { usageOf } from './help';
import { commands, launcher } from './table';

const flagsOf = (command: Command): FlagTable => ({ ...command.flags, ...globalFlags });
const allFlags: FlagTable = Object.fromEntries(
  [launcher, ...commands].flatMap((command) => Object.entries(flagsOf(command))),
);

/** Every value is read as a string, because a 64-bit seed would lose digits as a number. */
export const meowFlags = Object.fromEntries(
  Object.entries(allFlags).map(([name, { value, short, isRepeatable = false }]) => [
    name,
    {
      type: value ? 'string' : 'boolean',
      isMultiple: isRepeatable,
      ...(short && { shortFlag: short }),
    } as const,
  ]),
);

/** The key in `allFlags` for a word such as `--no-mouse` or `-h`. */
const flagNamed = (word: string): string | undefined =>
  Object.entries(allFlags).find(
    ([name, { short }]) => word === flagSpelling(name) || (short && word === `-${short}`),
  )?.[0];

/** A bare `-` is an operand that means standard input. */
const isFlag = (word: string): boolean => word.startsWith('-') && word !== '-';

/** Yields the flags and operands, skipping the values of flags and everything after `--`. */
function* flagsAndOperands(argv: readonly string[]): Generator<string, void> {
  let isValue = false;
  for (const word of argv) {
    if (word === '--') return;
    if (!isValue || word.startsWith('--')) yield word;
    const name = flagNamed(word);
    isValue = name !== undefined && allFlags[name]!.value !== undefined;
  }
}

function usageFailure({ name }: Command, message: string): Failure {
  return new Failure(`${message} See "mice-tui ${name && `${name} `}--help".`);
}

export function findCommand(argv: readonly string[]): Command {
  const words = [...flagsAndOperands(argv)];
  const position = words.findIndex((word) => !isFlag(word));
  const name = words[position];
  if (name === undefined) return launcher;
  const command = commands.find((known) => known.name === name);
  if (command) return command;
  // If an unknown flag comes first, this word is probably its value, so report the flag instead.
  rejectUnknownFlags(words.slice(0, position), { ...launcher, flags: allFlags });
  const names = commands.map((known) => known.name);
  throw usageFailure(launcher, `Unknown command ${quote(name)}.${didYouMean(name, names)}`);
}

/** meow can reject these too, but it suggests no spelling and prints the user's text unescaped. */
export function rejectUnknownFlags(argv: readonly string[], command: Command): void {
  const allowed = Object.keys(flagsOf(command));
  const given = new Set<string>();
  for (const word of flagsAndOperands(argv)) {
    if (!isFlag(word)) continue;
    const [written = word] = word.split('=');
    const name = flagNamed(written);
    if (name && given.has(name)) throw usageFailure(command, `${written} is given twice.`);
    if (name && !allFlags[name]!.isRepeatable) given.add(name);
    if (name && allowed.includes(name)) continue;
    if (name) {
      const owners = commands.filter((other) => name in other.flags).map((other) => other.name);
      throw usageFailure(command, `${written} belongs to other commands: ${owners.join(', ')}.`);
    }
    // Names are compared without their dashes, which are then put back inside the hint's quotes.
    const bare = (flag: string): string => flag.replace(/^-+/, '');
    const hint = didYouMean(bare(written), allowed.map(flagSpelling).map(bare)).replace('"', '"--');
    throw usageFailure(command, `Unknown flag ${quote(written)}.${hint}`);
  }
}

function checkOperands(command: Command, paths: readonly string[]): void {
  const { operands } = command;
  const missing = operands.filter((operand) => !operand.startsWith('['))[paths.length];
  if (missing !== undefined) {
    throw usageFailure(command, `${missing.replace('...', '')} is missing: ${usageOf(command)}.`);
  }
  const extra = paths[operands.length];
  if (extra !== undefined && !operands.some((operand) => operand.includes('...'))) {
    throw usageFailure(command, `${quote(extra)} is one argument too many: ${usageOf(command)}.`);
  }
}

/** meow reads `--no-mouse` as `mouse: false`. */
const isTurnedOff = (name: string, given: Record<string, unknown>): boolean =>
  given[name.charAt(2).toLowerCase() + name.slice(3)] === false;

/** Converts the strings from meow to typed values, using each flag's parser. */
export function readOptions(
  command: Command,
  paths: readonly string[],
  given: Record<string, unknown>,
): Options<FlagTable> {
  checkOperands(command, paths);
  const values: Record<string, unknown> = {};
  for (const [name, { value }] of Object.entries(flagsOf(command))) {
    const text = /^no[A-Z]/.test(name) ? isTurnedOff(name, given) : given[name];
    if (text === undefined || text === false) continue;
    if (Array.isArray(text)) {
      if (text.length > 0) values[name] = text.flatMap((one: string) => value!.parse(one));
      continue;
    }
    values[name] = value ? value.parse(text as string) : true;
    if (value && values[name] === undefined) {
      const found = text === '' ? 'has no value' : `is ${quote(text as string)}`;
      throw usageFailure(command, `${flagSpelling(name)} ${found}; expected ${value.expected}.`);
    }
  }
  return { ...values, paths };
}
