import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf, errorCodeOf, Status } from './exit';

/** If stdout is a file, Node ignores a partial write, so a full disk would go unnoticed. */
function writeWhole(chunk: Buffer, _: unknown, done: (error?: Error) => void): void {
  try {
    writeFileSync(1, chunk);
  } catch (error) {
    return done(error as Error);
  }
  done();
}

/**
 * A program such as `head` may close the pipe early. The command keeps running, so that its exit
 * status is right. Only a game, which is reading stdin, exits at once, as its input may never end.
 */
function onError(error: Error, isStdout: boolean): void {
  if (errorCodeOf(error) === 'EPIPE') {
    if (isStdout && process.stdin.listenerCount('data') > 0) process.exit();
    return;
  }
  if (errorCodeOf(error) === 'EIO' && process.stdout.isTTY) process.exit(Status.hungUp);
  if (isStdout) process.stderr.write(`mice-tui: Cannot write the output: ${causeOf(error)}.\n`);
  process.exit(Status.unusable);
}

/** Turns a failed write to stdout or stderr into a message and an exit status, instead of a crash. */
export function guardOutput(): void {
  if (fstatSync(1).isFile()) process.stdout._write = writeWhole;
  process.stdout.on('error', (error: Error) => onError(error, true));
  process.stderr.on('error', (error: Error) => onError(error, false));
}
