#!/usr/bin/env node
import meow from 'meow';
import {
  findCommand,
  meowFlags,
  readOptions,
  rejectStrayFlags,
  withHelpAsFlag,
} from '@/app/commands/arguments';
import { showHelp } from '@/app/commands/help';
import { commands } from '@/app/commands/table';
import { servicesFor } from '@/app/services';
import { checkOutputs } from '@/system/cli/outputs';
import { crashReport, Failure, Status } from '@/system/process/exit';
import { guardOutput } from '@/system/process/guard-output';
import manifest from '../package.json';

async function main(argv: string[]): Promise<Status> {
  const command = findCommand(argv);
  rejectStrayFlags(argv, command);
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
  // A command that must save work first adds its own listener, and exits itself.
  if (process.listenerCount('SIGINT') === 1) process.exit(Status.interrupted);
});

try {
  process.exitCode = await main(withHelpAsFlag(process.argv.slice(2)));
} catch (error) {
  process.stderr.write(
    error instanceof Failure ? `mice-tui: ${error.message}\n` : crashReport(error),
  );
  process.exitCode = error instanceof Failure ? Status.unusable : Status.crashed;
}
