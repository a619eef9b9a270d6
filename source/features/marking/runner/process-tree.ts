// Finds the processes that a program has started, to see what they are doing and to kill them.
import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { orUndefined } from '@/core/or-undefined';
import { namesIn } from '@/system/files/paths';

/** A program and its descendants. The program leads its own session, and works in `folder`. */
export type ProcessTree = { readonly pid: number; readonly folder: string };

/** Only Linux has `/proc`, which shows cheaply what other processes are doing. */
export const canSeeProcesses = process.platform === 'linux';

/** A process can end at any moment, and then there is nothing to read about it. */
const readProc = (path: string): string =>
  orUndefined(() => readFileSync(`/proc/${path}`, 'latin1')) ?? '';

/** The state, parent, group and session of a process or thread. They follow its name in brackets. */
function statusOf(id: string): string[] {
  const line = readProc(`${id}/stat`);
  return line.slice(line.lastIndexOf(')') + 2).split(' ', 4);
}

/** A process that has left the session is still found through its parent, or by `alsoInclude`. */
function processesOf({ pid }: ProcessTree, alsoInclude?: (id: string) => boolean): string[] {
  const all = namesIn('/proc').filter((name) => /^\d+$/.test(name));
  const statuses = new Map(all.map((id) => [id, statusOf(id)]));
  const sessionOf = (id: string): string | undefined => statuses.get(id)![3];
  const found = new Set(all.filter((id) => sessionOf(id) === `${pid}` || alsoInclude?.(id)));
  for (const member of found) {
    for (const [id, [, parent]] of statuses) if (parent === member) found.add(id);
  }
  return [...found];
}

/** The number of the `read` system call, which depends on the processor. */
const readCall = ({ x64: 0, arm64: 63 } as Record<string, number>)[process.arch];

const threadsOf = (id: string): string[] =>
  namesIn(`/proc/${id}/task`).map((thread) => `${id}/task/${thread}`);

/** State R is running or ready to run, and D is waiting for a disk. */
const isBusy = (thread: string): boolean => ['R', 'D'].includes(statusOf(thread)[0]!);

/** The file starts with the current system call and its first argument, where 0 is standard input. */
const readsStdin = (thread: string): boolean =>
  readProc(`${thread}/syscall`).startsWith(`${readCall} 0x0 `);

/**
 * `busy`: a thread is running, or waiting for a processor or a disk. `reading`: a thread is waiting
 * for input. `idle`: the program is asleep, or waits for input in a way that we cannot see, like Node.
 */
type Activity = 'busy' | 'reading' | 'idle';

export type ActivityMonitor = {
  readonly activity: () => Activity;
  /** A cheaper form of `activity() === 'reading'`, which remembers the thread that reads. */
  readonly isReading: () => boolean;
};

export function monitorActivity(tree: ProcessTree): ActivityMonitor {
  let reader: string | undefined;

  function activity(): Activity {
    if (!canSeeProcesses) return 'idle';
    // Finding the descendants means reading all of /proc, so check the program itself first.
    if (threadsOf(String(tree.pid)).some(isBusy)) return 'busy';
    const threads = processesOf(tree).flatMap(threadsOf);
    if (threads.some(isBusy)) return 'busy';
    const readers = threads.filter(readsStdin);
    // In a pipeline several processes read, and no single one shows that all of them are waiting.
    reader = readers.length === 1 ? readers[0] : undefined;
    return readers.length > 0 ? 'reading' : 'idle';
  }

  return { activity, isReading: () => (reader ? readsStdin(reader) : activity() === 'reading') };
}

export function killTree(tree: ProcessTree, hasExited: boolean): void {
  if (process.platform === 'win32') {
    // Once the program has exited, Windows may have given its number to an unrelated process.
    if (hasExited) return;
    spawnSync('taskkill', ['/pid', `${tree.pid}`, '/t', '/f'], {
      windowsHide: true,
      timeout: 5000,
    });
    return;
  }
  const worksInFolder = (id: string): boolean =>
    `${orUndefined(() => readlinkSync(`/proc/${id}/cwd`))}/`.startsWith(`${tree.folder}/`);
  const others = canSeeProcesses ? processesOf(tree, worksInFolder).map(Number) : [];
  // A negative number stands for the whole process group.
  for (const pid of [-tree.pid, ...others]) orUndefined(() => process.kill(pid, 'SIGKILL'));
}
