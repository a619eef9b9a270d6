/** Every exit status. Scripts depend on them, so none may ever change. */
export const Status = {
  ok: 0,
  faultFound: 1,
  unusable: 2,
  /** A fault in the program itself. */
  crashed: 70,
  hungUp: 129,
  interrupted: 130,
  terminated: 143,
} as const;

export type Status = (typeof Status)[keyof typeof Status];

export const signalStatuses = {
  SIGHUP: Status.hungUp,
  SIGINT: Status.interrupted,
  SIGTERM: Status.terminated,
};

export type StopSignal = keyof typeof signalStatuses;

export const stopSignals = Object.keys(signalStatuses) as StopSignal[];

import { printable, printableLines } from '@/core/text/text';

/** Something that the user can understand and mend. It is shown as a message, never as a trace. */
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
  ELOOP: 'its links go round in a circle',
};

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Any error in plain words, safe to print. */
export function causeOf(error: unknown): string {
  return (
    causes[codeOf(error) ?? ''] ?? printable(error instanceof Error ? error.message : String(error))
  );
}

/** For a fault in the program, never for bad input: the trace is what a bug report needs. */
export function crashReport(error: unknown): string {
  return `mice-tui crashed: ${printableLines((error as Error | undefined)?.stack ?? String(error))}\n`;
}
