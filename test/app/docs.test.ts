import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { findCommand, rejectUnknownFlags } from '@/app/commands/arguments';
import { cli } from '../support/cli';
import { scratch, textOf } from '../support/files';

const root = join(import.meta.dirname, '../..');
const pages = [
  'readme.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const allOf = (page: string, pattern: RegExp) => [...textOf(join(root, page)).matchAll(pattern)];

const anchorsOf = (page: string) =>
  allOf(page, /^#+ (.*)/gm).map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading in it', () => {
  const links = pages.flatMap((page) =>
    allOf(page, /\]\(([^)#]*)#?([^)]*)\)/g).map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(isBroken)).toEqual([]);
});

test('every example names a command and flags that exist', () => {
  const lines = pages
    .flatMap((page) => allOf(page, /^```sh\n([^`]*)/gm))
    .flatMap(([, block]) => [...block.replaceAll('\\\n', '').matchAll(/^mice-tui ([^#\n]*)/gm)])
    .map(([, line]) => line);
  expect(lines.length).toBeGreaterThan(20);
  for (const line of lines) {
    const words = split(line);
    expect(() => rejectUnknownFlags(words, findCommand(words)), line).not.toThrow();
  }
});

test.each(['docs/island.md', 'docs/proof.md'])('%s shows what its commands print', (page) => {
  const folder = scratch();
  const shown = allOf(page, /^\$ mice-tui (.*)\n([^$`]*)/gm);
  expect(shown).not.toEqual([]);
  for (const [, line, output] of shown) {
    const parts = output.split('…\n').map((part) => part.replace(/[^\w\s]/g, '\\$&'));
    expect(cli(split(line), { folder }).stdout).toMatch(new RegExp(`^${parts.join('[^]*')}$`));
  }
});
