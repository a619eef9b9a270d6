import { constants } from 'node:os';
import { printable, printableLines } from '@/core/text/text';

/** Scripts depend on these exit statuses, so none may ever change. */
export const Status = {
  ok: 0,
  problemFound: 1,
  unusable: 2,
  /** A bug in mice-tui itself. */
  crashed: 70,
  hungUp: 129,
  interrupted: 130,
} as const;

/** One of the statuses above, or of `signalStatuses`. */
export type Status = number;

export type StopSignal = NodeJS.Signals;

/**
 * The signals that would end the process without any clean-up. Those that report a crash, such as
 * SIGSEGV, are not safe to catch, and Node's profiler needs SIGPROF.
 */
export const stopSignals = (Object.keys(constants.signals) as StopSignal[]).filter((name) =>
  /^SIG(HUP|INT|QUIT|TERM|BREAK|ABRT|ALRM|VTALRM|USR2|XCPU|TRAP|SYS|IO|PWR|STKFLT)$/.test(name),
);

/** As in a shell, a signal gives the status 128 plus its number. */
export const signalStatuses = Object.fromEntries(
  stopSignals.map((name) => [name, 128 + constants.signals[name]]),
) as Record<StopSignal, Status>;

/** An error that the user can understand and fix. It is shown without a stack trace. */
export class Failure extends Error {
  constructor(message: string) {
    super(printable(message));
  }
}

const causes: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EISDIR: 'it is a directory, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program is using it',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EEXIST: 'a file of that name is in the way',
  ENAMETOOLONG: 'the name is too long',
  ELOOP: 'its symbolic links form a loop',
};

export const errorCodeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException).code;

/** Describes any error in plain words that are safe to print. */
export function causeOf(error: unknown): string {
  return (
    causes[errorCodeOf(error) ?? ''] ??
    printable(error instanceof Error ? error.message : String(error))
  );
}

/** Describes a bug in mice-tui, with the stack trace that a bug report needs. */
export function crashReport(error: unknown): string {
  return `mice-tui crashed: ${printableLines((error as Error | undefined)?.stack ?? String(error))}\n`;
}
