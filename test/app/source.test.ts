import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/files';

const source = join(import.meta.dirname, '../../source');

test('no two files export the same name', () => {
  const names = readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const exports = textOf(join(source, file)).matchAll(/^export (?:async )?\w+\*? (\w+)/gm);
      return [...new Set(Array.from(exports, ([, name]) => name))];
    });
  expect(names.length).toBeGreaterThan(500);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
