import { mkdirSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { openRecentFiles } from '@/system/files/recent-files';
import { fixture, frozen, scratch, textOf } from '../support/files';

function folderWith(list?: string | Uint8Array) {
  const files = { 'maps/reef.txt': '', 'castle/StartingMap.txt': '' };
  const folder = scratch(list === undefined ? files : { ...files, 'data/recent.json': list });
  const [listPath, reef, castle] = ['data/recent.json', 'maps/reef.txt', 'castle'].map((name) =>
    join(folder, name),
  );
  return { folder, listPath, reef, castle, recent: openRecentFiles(listPath) };
}

test('version 1 of the list is written and read as it was released', () => {
  const { folder, listPath, reef, castle, recent } = folderWith();
  recent.remember('world', castle);
  recent.remember('island', relative('.', reef));
  openRecentFiles(listPath).remember('world', castle);
  const released = textOf(frozen('recent-version-1.json')).replaceAll('/home/user', folder);
  expect(textOf(listPath)).toBe(released);
  expect(folderWith(released).recent.list()).toEqual([
    { kind: 'world', path: castle },
    { kind: 'island', path: reef },
  ]);
});

test('built-in files and devices are not remembered, and a missing file is hidden until it is back', () => {
  const { castle, recent } = folderWith();
  for (const path of [castle, fixture('worlds/coast'), '/dev/null', undefined])
    recent.remember('world', path);
  rmSync(castle, { recursive: true });
  expect(recent.list()).toEqual([]);
  mkdirSync(castle);
  expect(recent.list()).toEqual([{ kind: 'world', path: castle }]);
});

test.each([
  '',
  'null',
  '{"version": 1, "files": [{"kind": "isl',
  '{"version": 1, "files": 7}',
  '{"version": 1, "files": [null, 3, {"kind": 1, "path": "/"}, {"kind": "world", "path": "."}]}',
  '{"version": 1, "files": [{"kind": "world", "path": "/a\\u0000b"}]}',
  new Uint8Array([0, 255, 0, 1]),
])('a damaged list counts as empty: %j', (text) => {
  const { reef, recent } = folderWith(text);
  expect(recent.list()).toEqual([]);
  recent.remember('island', reef);
  expect(recent.list()).toEqual([{ kind: 'island', path: reef }]);
});

test('a list from a later release is left alone, and so is a place that cannot be written', () => {
  const { listPath, reef, recent } = folderWith('{"version": 2}');
  recent.remember('island', reef);
  expect(textOf(listPath)).toBe('{"version": 2}');
  const underFile = openRecentFiles(join(reef, 'recent.json'));
  underFile.remember('island', reef);
  expect(underFile.list()).toEqual([]);
});
