import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, codeOf } from './failure';
import { Status } from './status';

/** Node gives a file one write and does not look at how much of it went, so a disk can fill unseen. */
function writeWhole(chunk: Buffer, _: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    return done(error as Error);
  }
  done();
}

/**
 * A reader that has seen enough, such as `head`, closes its pipe. That is no fault, and the command
 * goes on to the status that tells its result. Only a game ends there, as its input may be endless.
 */
function onFault(error: Error, isStdout: boolean): void {
  if (codeOf(error) === 'EPIPE') {
    if (isStdout && process.stdin.listenerCount('data') > 0) process.exit();
    return;
  }
  if (codeOf(error) === 'EIO' && process.stdout.isTTY) process.exit(Status.hungUp);
  if (isStdout) process.stderr.write(`mice-tui: Cannot write the output: ${causeOf(error)}.\n`);
  process.exit(Status.unusable);
}

export function guardOutput(): void {
  if (fstatSync(1).isFile()) process.stdout._write = writeWhole;
  process.stdout.on('error', (error: Error) => onFault(error, true));
  process.stderr.on('error', (error: Error) => onFault(error, false));
}
