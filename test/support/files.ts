import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { decode } from '../../source/core/reading/decode';
import type { Reading } from '../../source/core/reading/problem';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const fixture = (path: string) => join(root, 'fixtures', path);
export const sample = (path: string) => join(root, 'test/samples', path);
export const frozen = (path: string) => join(root, 'test/frozen', path);

export const textOf = (path: string) => readFileSync(path, 'utf8');

/** A folder that lasts as long as the test, holding these files. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mice-tui-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const errorsOf = ({ problems }: Reading<unknown>) =>
  problems.filter(({ severity }) => severity === 'error');

export function valueOf<T>(reading: Reading<T>): T {
  expect(errorsOf(reading)).toEqual([]);
  return reading.value!;
}

export const sourceOf = (content: string | Uint8Array) =>
  valueOf(decode('file', typeof content === 'string' ? Buffer.from(content) : content));

/** "3:1 error the width is…", for matching against. */
export const told = ({ problems }: Reading<unknown>) =>
  problems.map(({ line, column, severity, message }) => `${line}:${column} ${severity} ${message}`);

export const matching = (...patterns: RegExp[]) =>
  patterns.map((pattern) => expect.stringMatching(pattern));
