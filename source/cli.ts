#!/usr/bin/env node
import meow from 'meow';
import manifest from '../package.json';
import {
  checkFlags,
  findCommand,
  meowFlags,
  readOptions,
  withHelpAsFlag,
} from '@/app/commands/arguments';
import { crashReport, Failure } from '@/system/process/failure';
import { guardOutput } from '@/system/process/guard-output';
import { Status } from '@/system/process/status';

async function main(argv: string[]): Promise<Status> {
  const command = findCommand(argv);
  checkFlags(argv, command);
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
  if (flags.help) return (await import('@/app/commands/help')).showHelp(command);
  const options = readOptions(command, command.name ? input.slice(1) : input, flags);
  return (await command.load()).run(options);
}

guardOutput();
process.on('SIGINT', () => {
  // A command with something to keep adds a listener of its own, and ends in its own time.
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
