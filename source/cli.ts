#!/usr/bin/env node
import meow from 'meow';
import { findCommand, meowFlags, readOptions, rejectUnknownFlags } from '@/app/commands/arguments';
import { showHelp } from '@/app/commands/help';
import { commands } from '@/app/commands/table';
import { servicesFor } from '@/app/services';
import { checkOutputs } from '@/system/cli/outputs';
import { printJsonError } from '@/system/cli/print';
import { crashReport, Failure, Status } from '@/system/process/exit';
import { guardOutput } from '@/system/process/guard-output';
import manifest from '../package.json';

async function main(argv: string[]): Promise<Status> {
  const command = findCommand(argv);
  rejectUnknownFlags(argv, command);
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: manifest.name, version: manifest.version },
    argv,
    flags: meowFlags,
    autoHelp: false,
    autoVersion: false,
  });
  if (flags.version) {
    process.stdout.write(`${manifest.version}\n`);
    return Status.ok;
  }
  if (flags.help) return showHelp(command, commands);
  const options = readOptions(command, command.name ? input.slice(1) : input, flags);
  checkOutputs(command.flags, options);
  return (await command.load())(options, servicesFor(options));
}

guardOutput();
process.on('SIGINT', () => {
  // A command that must save work first adds its own listener, and then exits by itself.
  if (process.listenerCount('SIGINT') === 1) process.exit(Status.interrupted);
});

const args = process.argv.slice(2);
let failure: string | undefined;
try {
  // `mice-tui help odds` means `mice-tui odds --help`.
  const topic = args.slice(1).filter((word) => word !== '--help' && word !== '-h');
  process.exitCode = await main(args[0] === 'help' ? [...topic, '--help'] : args);
} catch (error) {
  failure = error instanceof Failure ? error.message : undefined;
  process.stderr.write(failure ? `mice-tui: ${failure}\n` : crashReport(error));
  process.exitCode = failure ? Status.unusable : Status.crashed;
}
if (args.includes('--json')) printJsonError(failure);
