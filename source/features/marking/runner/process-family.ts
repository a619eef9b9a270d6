import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { namesIn } from '@/system/files/paths';

/** A program, started as the leader of a session in a folder of its own, and all that it started. */
export type Family = { readonly leader: number; readonly folder: string };

/** Only Linux tells cheaply what other processes are doing. */
export const canSeeProcesses = process.platform === 'linux';

/** Any process may end between one look and the next. */
function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** The fields after the name: state, parent, group and session. */
function statusOf(place: string): string[] {
  const line = unlessGone(() => readFileSync(`/proc/${place}/stat`, 'latin1')) ?? '';
  return line.slice(line.lastIndexOf(')') + 2).split(' ', 4);
}

/** A process that left the session is still found by its parent, or by its working folder. */
function membersOf({ leader, folder }: Family, isThorough: boolean): Set<string> {
  const all = namesIn('/proc').filter((name) => /^\d+$/.test(name));
  const statuses = new Map(all.map((pid) => [pid, statusOf(pid)]));
  const worksInFolder = (pid: string): boolean =>
    `${unlessGone(() => readlinkSync(`/proc/${pid}/cwd`))}/`.startsWith(`${folder}/`);
  const members = new Set(
    all.filter(
      (pid) => statuses.get(pid)![3] === String(leader) || (isThorough && worksInFolder(pid)),
    ),
  );
  for (const member of members) {
    for (const [pid, [, parent]] of statuses) if (parent === member) members.add(pid);
  }
  return members;
}

/** The number of read(2), which differs between processors. */
const readCall = ({ x64: 0, arm64: 63 } as Record<string, number>)[process.arch];

const readsInput = (thread: string): boolean =>
  unlessGone(() => readFileSync(`/proc/${thread}/syscall`, 'latin1'))?.startsWith(
    `${readCall} 0x0 `,
  ) ?? false;

/**
 * `busy`: a thread is at work, or waits for a processor or a disk. `reading`: one waits for a line
 * of input. `idle`: it may be asleep, or waiting for input in a way that does not show, as Node does.
 */
export type Activity = 'busy' | 'reading' | 'idle';

export type FamilyWatch = {
  readonly activity: () => Activity;
  /** The same as asking for its activity, and far cheaper once its reading thread is known. */
  readonly isReading: () => boolean;
};

const threadsOf = (pid: string): string[] =>
  namesIn(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`);

const isAtWork = (thread: string): boolean => ['R', 'D'].includes(statusOf(thread)[0]!);

export function watchFamily(family: Family): FamilyWatch {
  let reader: string | undefined;

  function activity(): Activity {
    if (!canSeeProcesses) return 'idle';
    // Finding the other members means reading all of /proc, so the leader is asked first.
    if (threadsOf(String(family.leader)).some(isAtWork)) return 'busy';
    const threads = [...membersOf(family, false)].flatMap(threadsOf);
    if (threads.some(isAtWork)) return 'busy';
    const readers = threads.filter(readsInput);
    // In a pipeline, several read, and one of them says nothing of the others.
    reader = readers.length === 1 ? readers[0] : undefined;
    return readers.length > 0 ? 'reading' : 'idle';
  }

  return { activity, isReading: () => (reader ? readsInput(reader) : activity() === 'reading') };
}

export function killFamily(family: Family): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(family.leader), '/t', '/f'], { windowsHide: true });
    return;
  }
  const members = canSeeProcesses ? [...membersOf(family, true)].map(Number) : [];
  for (const pid of [-family.leader, ...members]) unlessGone(() => process.kill(pid, 'SIGKILL'));
}
