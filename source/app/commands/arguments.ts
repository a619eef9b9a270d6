import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { Failure } from '@/system/process/failure';
import { ruleNames } from '@/features/island/model/rules/rules';
import { type FlagName, flags, type Options, spelling } from './flags';
import type { Command } from '@/features/feature';
import { commands, commonFlags, launcher, usageOf } from './table';

const flagNames = Object.keys(flags) as FlagName[];

/** Values are all taken as text: as a number, a 64-bit seed would lose its last digits. */
export const meowFlags = Object.fromEntries(
  flagNames.map((name) => {
    const { value, short } = flags[name];
    return [
      name,
      value
        ? { type: 'string' as const }
        : { type: 'boolean' as const, ...(short && { shortFlag: short }) },
    ];
  }),
);

const flagNamed = (word: string): FlagName | undefined =>
  flagNames.find((name) => word === spelling(name) || word === `-${flags[name].short}`);

/** A bare `-` is an operand: standard input. */
const isFlag = (word: string): boolean => word.startsWith('-') && word !== '-';

/** The words of a command line, but for the values of flags and what follows `--`. */
function* ownWords(argv: readonly string[]): Generator<string, void> {
  let isValue = false;
  for (const word of argv) {
    if (word === '--') return;
    if (!isValue || word.startsWith('--')) yield word;
    const name = flagNamed(word);
    isValue = name !== undefined && flags[name].value !== undefined;
  }
}

function usageFailure(command: Command, fault: string): Failure {
  return new Failure(
    `${fault} See "${['mice-tui', command.name, '--help'].filter(Boolean).join(' ')}".`,
  );
}

/** `mice-tui help odds` is `mice-tui odds --help`. */
export const withHelpAsFlag = (argv: string[]): string[] =>
  argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;

export function findCommand(argv: readonly string[]): Command {
  const words = [...ownWords(argv)];
  const position = words.findIndex((word) => !isFlag(word));
  const name = words[position];
  if (name === undefined) return launcher;
  const command = commands.find((known) => known.name === name);
  if (command) return command;
  // After a flag that does not exist, this word is more likely its value than a command.
  checkFlags(words.slice(0, position), { ...launcher, flags: flagNames });
  const names = commands.map((known) => known.name);
  throw usageFailure(launcher, `Unknown command ${quote(name)}.${didYouMean(name, names)}`);
}

export function checkFlags(argv: readonly string[], command: Command): void {
  const allowed = [...command.flags, ...commonFlags];
  const given = new Set<FlagName>();
  for (const word of ownWords(argv)) {
    if (!isFlag(word)) continue;
    const [written = word] = word.split('=');
    const name = flagNamed(written);
    if (name && given.has(name)) throw usageFailure(command, `${written} is given twice.`);
    if (name) given.add(name);
    if (name && allowed.includes(name)) continue;
    if (name) {
      const owners = commands
        .filter((other) => other.flags.includes(name))
        .map((other) => other.name);
      throw usageFailure(command, `${written} belongs to other commands: ${owners.join(', ')}.`);
    }
    const bare = (flag: string): string => flag.replace(/^-+/, '');
    const hint = didYouMean(bare(written), allowed.map(spelling).map(bare)).replace('"', '"--');
    throw usageFailure(command, `Unknown flag ${quote(written)}.${hint}`);
  }
}

function checkOperands(command: Command, paths: readonly string[]): void {
  const { operands } = command;
  const missing = operands.filter((operand) => !operand.startsWith('['))[paths.length];
  const extra = operands.some((operand) => operand.includes('...'))
    ? undefined
    : paths[operands.length];
  if (missing === undefined && extra === undefined) return;
  const fault = missing
    ? `${missing.replace('...', '')} is missing`
    : `${quote(extra!)} is one argument too many`;
  throw usageFailure(command, `${fault}: ${usageOf(command)}.`);
}

/** meow reads `--no-mouse` as `mouse: false`. */
const isTurnedOff = (name: FlagName, given: Record<string, unknown>): boolean =>
  given[name.charAt(2).toLowerCase() + name.slice(3)] === false;

export function readOptions(
  command: Command,
  paths: readonly string[],
  given: Record<string, unknown>,
): Options {
  checkOperands(command, paths);
  const values: Record<string, unknown> = {};
  for (const name of flagNames) {
    const { value } = flags[name];
    const text = /^no[A-Z]/.test(name) ? isTurnedOff(name, given) : given[name];
    if (text === undefined || text === false) continue;
    values[name] = value ? value.parse(text as string) : true;
    if (value && values[name] === undefined) {
      const found = text === '' ? 'has no value' : `is ${quote(text as string)}`;
      throw usageFailure(command, `${spelling(name)} ${found}; expected ${value.expected}.`);
    }
  }
  const rules = Object.fromEntries(
    ruleNames.filter((name) => name in values).map((name) => [name, values[name]]),
  );
  return { ...values, paths, rules };
}
