import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import '@/app/features';
import { decode } from '@/core/reading/decode';
import type { Parsed } from '@/core/reading/problem';

// Readers name a file of the wrong kind only once the app has listed the kinds.

const root = fileURLToPath(new URL('../..', import.meta.url));

export const fixture = (path: string) => join(root, 'fixtures', path);
export const sample = (path: string) => join(root, 'test/samples', path);
export const frozen = (path: string) => join(root, 'test/frozen', path);

export const textOf = (path: string) => readFileSync(path, 'utf8');

/** A folder that lasts as long as the test, holding these files. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mice-tui-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const nobody = 65_534;

/**
 * Runs `act` as the owner of `folder`, with these modes set in it. Root may do anything, so a
 * suite that runs as root becomes another user meanwhile.
 */
export function withModes<T>(folder: string, modes: Record<string, number>, act: () => T): T {
  const isRoot = process.getuid?.() === 0;
  const paths = ['', ...readdirSync(folder, { recursive: true })].map((name) => join(folder, name));
  if (isRoot) for (const path of paths) chownSync(path, nobody, nobody);
  for (const [name, mode] of Object.entries(modes)) chmodSync(join(folder, name), mode);
  if (isRoot) process.seteuid(nobody);
  try {
    return act();
  } finally {
    if (isRoot) process.seteuid(0);
    for (const name of Object.keys(modes).reverse()) chmodSync(join(folder, name), 0o700);
  }
}

export const errorsOf = ({ problems }: Parsed<unknown>) =>
  problems.filter(({ severity }) => severity === 'error');

export function valueOf<T>(reading: Parsed<T>): T {
  expect(errorsOf(reading)).toEqual([]);
  return reading.value!;
}

export const sourceOf = (content: string | Uint8Array) =>
  valueOf(decode('file', typeof content === 'string' ? Buffer.from(content) : content));

/** "3:1 error the width is…", for matching against. */
export const told = ({ problems }: Parsed<unknown>) =>
  problems.map(({ line, column, severity, message }) => `${line}:${column} ${severity} ${message}`);

export const matching = (...patterns: RegExp[]) =>
  patterns.map((pattern) => expect.stringMatching(pattern));
