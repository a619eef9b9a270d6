import { largest } from '@/core/text/numbers';
import type { Command } from '@/features/feature';
import { type Flag, flagSpelling, globalFlags } from '@/system/cli/flags';
import { Status } from '@/system/process/exit';

/** A longer term gets a line of its own, so that it does not push every description to the right. */
const maxTermWidth = 22;

function section(title: string, entries: readonly (readonly [string, string])[]): string[] {
  const width = largest(
    entries.map(([term]) => term.length).filter((length) => length <= maxTermWidth),
  );
  const lines = entries.map(([term, help]) =>
    term.length > width
      ? `  ${term}\n  ${''.padEnd(width)}  ${help}`
      : `  ${term.padEnd(width)}  ${help}`,
  );
  return ['', title, ...lines];
}

const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

export const usageOf = ({ name, operands }: Command): string =>
  words('mice-tui', name || '[COMMAND]', ...operands, '[FLAGS]');

export function showHelp(command: Command, commands: readonly Command[]): Status {
  const flags = Object.entries<Flag>({ ...command.flags, ...globalFlags }).map(([name, flag]) => {
    const term = words(
      flag.short && `-${flag.short},`,
      flagSpelling(name),
      flag.value?.placeholder,
    );
    return [term, flag.help] as const;
  });
  const summaries = commands.map(({ name, summary }) => [name, summary] as const);
  const overview = [
    '',
    'With no command, a full-screen launcher opens.',
    ...section('Commands', summaries),
  ];
  const lines = [
    `${command.summary}.`,
    '',
    'Usage',
    `  ${usageOf(command)}`,
    ...(command.name ? [] : overview),
    ...section('Flags', flags),
    '',
    'Examples',
    ...command.examples.map((example) => `  ${words('mice-tui', command.name, example)}`),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return Status.ok;
}
