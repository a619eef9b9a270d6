import { spawnSync } from 'node:child_process';
import { readFileSync, readlinkSync } from 'node:fs';
import { namesIn } from '../files/paths';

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

/** Whether any of its threads is at work, or waiting for a processor or a disk. */
export const isBusy = (family: Family): boolean =>
  canSeeProcesses &&
  [...membersOf(family, false)].some((pid) =>
    namesIn(`/proc/${pid}/task`).some((thread) =>
      ['R', 'D'].includes(statusOf(`${pid}/task/${thread}`)[0]!),
    ),
  );

export function killFamily(family: Family): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(family.leader), '/t', '/f'], { windowsHide: true });
    return;
  }
  const members = canSeeProcesses ? [...membersOf(family, true)].map(Number) : [];
  for (const pid of [-family.leader, ...members]) unlessGone(() => process.kill(pid, 'SIGKILL'));
}
