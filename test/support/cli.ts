import { spawnSync } from 'node:child_process';
import { program } from '../terminal/driver';
import { scratch } from './files';

type Options = { folder?: string; input?: string; node?: string[] };

/** Runs the built program with pipes, in a folder that is also its home. */
export function cli(args: string[], { folder = scratch(), input = '', node = [] }: Options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, program, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { PATH: process.env.PATH, HOME: folder },
  });
  return { status, stdout, stderr, folder };
}

export const json = (args: string[], options?: Options) =>
  JSON.parse(cli([...args, '--json'], options).stdout);

export const lines = (...typed: string[]) => typed.map((line) => `${line}\n`).join('');
