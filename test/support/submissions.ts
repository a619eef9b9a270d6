import { zipSync, type Zippable } from 'fflate';
import { test } from 'vitest';
import { isOnPath } from '@/system/process/command-line';
import { lines } from './cli';

type Content = string | Uint8Array;

/** An entry is its content, or its content and fflate's options for it. */
export function zipOf(files: Record<string, Content | [Content, object]>) {
  const entries = Object.entries(files).map(([name, file]) => {
    const [content, options = {}] = Array.isArray(file) ? file : [file];
    return [name, [Buffer.from(content), options]];
  });
  return zipSync(Object.fromEntries(entries) as Zippable);
}

/** Tests that need these programs. In CI a missing one is a failure, and elsewhere a skip. */
export function needing(...programs: string[]) {
  const missing = programs.filter((program) => !isOnPath(program));
  return (name: string, run: () => unknown) =>
    test(name, ({ skip }) => {
      skip(
        missing.length > 0 && !process.env.CI,
        `Install ${missing.join(', ')} to run this test.`,
      );
      return run();
    });
}

/** A plan of two requirements, of which the second needs the first. */
export const plan = lines(
  '** game: coffee',
  '* RQ-1: greets',
  '** because: It does not greet.',
  '/Hel+o',
  '* RQ-2: walks',
  '** needs: RQ-1',
  '> N',
  'Hall',
);

/** A game for that plan. Shell scripts stand in for programs, since they start in milliseconds. */
export const game = (greeting = 'echo Hello', reply = 'echo Hall') =>
  lines('#!/bin/sh', greeting, `while printf '> '; read line; do ${reply}; done`);

export const statuses = ({ requirements }) => requirements.map(({ status }) => status);
