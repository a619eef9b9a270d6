import { largest } from '@/core/text/numbers';
import { Status } from '@/system/process/status';
import { flags, spelling } from './flags';
import type { Command } from '@/features/feature';
import { commands, commonFlags, usageOf } from './table';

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

export function showHelp(command: Command): Status {
  const flagEntries = [...command.flags, ...commonFlags].map((name) => {
    const { short, value, help } = flags[name];
    return [
      [short && `-${short},`, spelling(name), value?.placeholder].filter(Boolean).join(' '),
      help,
    ] as const;
  });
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
