import { largest } from '@/core/text/numbers';
import type { Command } from '@/features/feature';
import { type Flag, flagSpelling, globalFlags } from '@/system/cli/flags';
import { Status } from '@/system/process/exit';

const widestTerm = 22;

function section(title: string, entries: readonly (readonly [string, string])[]): string[] {
  const width = largest(
    entries.map(([term]) => term.length).filter((length) => length <= widestTerm),
  );
  const lines = entries.map(([term, help]) =>
    term.length > width
      ? `  ${term}\n  ${''.padEnd(width)}  ${help}`
      : `  ${term.padEnd(width)}  ${help}`,
  );
  return ['', title, ...lines];
}

export const usageOf = ({ name, operands }: Command): string =>
  ['mice-tui', name || '[COMMAND]', ...operands, '[FLAGS]'].join(' ');

export function showHelp(command: Command, commands: readonly Command[]): Status {
  const flagEntries = Object.entries<Flag>({ ...command.flags, ...globalFlags }).map(
    ([name, { short, value, help }]) => {
      return [
        [short && `-${short},`, flagSpelling(name), value?.placeholder].filter(Boolean).join(' '),
        help,
      ] as const;
    },
  );
  const commandEntries = commands.map(({ name, summary }) => [name, summary] as const);
  const lines = [
    `${command.summary}.`,
    '',
    'Usage',
    `  ${usageOf(command)}`,
    ...(command.name
      ? []
      : [
          '',
          'With no command, a full-screen launcher opens.',
          ...section('Commands', commandEntries),
        ]),
    ...section('Flags', flagEntries),
    '',
    'Examples',
    ...command.examples.map(
      (example) => `  ${['mice-tui', command.name, example].filter(Boolean).join(' ')}`,
    ),
  ];
  process.stdout.write(`${lines.join('\n')}\n`);
  return Status.ok;
}
