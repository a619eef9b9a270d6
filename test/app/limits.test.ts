import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, json, lines } from '../support/cli';
import { scratch, textOf } from '../support/files';
import { houseOf, islandOf, lockedWorldOf, mapOf } from '../support/large-files';

const node = ['--max-old-space-size=256'];
const eightMegabytes = 8 * 1024 * 1024;
const filled = (unit: string) => unit.repeat(Math.floor(eightMegabytes / unit.length));

test.each([
  ['8 MB and a byte', 'simulate', () => `${filled(' ')}x`, /limit of 8 MB/],
  ['an island 1,001 wide', 'simulate', () => islandOf(1001, 2), /limit of 1,000/],
  ['10,001 rooms', 'adventure', () => mapOf(10_001), /limit of 10,000 rooms/],
  ['a house of 10,001 rooms', 'coffee', () => houseOf(10_001), /limit of 10,000/],
  ['8 MB of brackets', 'coffee', () => filled('['), /limit of 32/],
  ['8 MB of JSON numbers', 'coffee', () => `[${filled('1,').slice(2)}]`, /limit/],
  ['8 MB of one-tile rows', 'simulate', () => filled('1\n'), /rows, not 1/],
  ['8 MB in one row', 'simulate', () => `A\n1\n1\n1\n${filled('1 ').slice(8)}`, /tiles, not 1/],
  ['8 MB of faulty rooms', 'adventure', () => filled('1~\n'), /10,001 problems like this/],
])('%s is refused under a 256 MB heap', (_, command, content, reason) => {
  expect(cli([command, 'file'], { folder: scratch({ file: content() }), node })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
});

test('an endless stream is refused', () => {
  expect(cli(['simulate', '/dev/zero'], { node })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/limit of 8 MB/),
  });
});

test('an island of 1,000×1,000 is simulated, and its results verified', () => {
  const folder = scratch({ file: islandOf(1000, 1000) });
  const { resultsFile } = json(['simulate', 'file'], { folder, node });
  expect(json(['verify', resultsFile, 'file'], { folder, node }).verdict).toBe('reproduced');
});

test('a house of 10,000 rooms, with JSON 32 deep in it, is won', () => {
  const file = houseOf(10_000).replace('{', `{"notes": ${'['.repeat(30)}${']'.repeat(30)},`);
  expect(
    cli(['coffee', 'file'], { folder: scratch({ file }), node, input: lines(...'LNLNLD') }).stdout,
  ).toMatch(/You win!/);
});

test('a world of 10,000 rooms in three files of 8 MB is played, saved and continued', () => {
  const folder = scratch({
    'StartingMap.txt': mapOf(10_000, 'x'.repeat(780)).padEnd(eightMegabytes),
    'StartingItems.txt': filled('Pebble~Grey and round.~2\n'),
    'StartingPuzzles.txt': filled(`P~${'q'.repeat(1000)}~a~1\n`),
  });
  const input = lines('1', 'a', 'e', 'a', 'take pebble', 'mm', '3', 'large');
  expect(cli(['adventure', '--saves', '.'], { folder, node, input }).stdout).toMatch(
    /Saved large\.txt/,
  );
  expect(
    cli(['adventure', '--load', 'large.txt'], { folder, node, input: lines('i') }).stdout,
  ).toMatch(/You carry: Pebble\./);
});

test.each([
  ['four million descriptions', 'StartingMap.txt', `1~A~False~0,0,0,0~${filled('a@').slice(18)}`],
  ['over a million items', 'StartingItems.txt', filled('a~b~1\n')],
])('a room with %s is played and saved', (_, name, content) => {
  const folder = scratch({ 'StartingMap.txt': mapOf(1), [name]: content });
  const input = lines('1', 'explore', ...Array(12).fill('take a'), 'mm', '3', 'large');
  const { status, stdout } = cli(['adventure', '--saves', '.'], { folder, node, input });
  expect([status, stdout.slice(-300)]).toEqual([0, expect.stringContaining('Saved large.txt')]);
  const save = textOf(join(folder, 'large.txt'));
  expect([save.length > content.length, save.endsWith('end of save\n')]).toEqual([true, true]);
});

test.each([
  ['8 MB of records', () => filled('intro~a\n'), /limit of 100,000 records/],
  ['8 MB in one condition', () => `end~${filled('in 1 & ').slice(14)}in 1~E`, /limit of 500 parts/],
])('a story of %s is refused under a 256 MB heap', (_, content, reason) => {
  const folder = scratch({ 'StartingMap.txt': mapOf(1), 'StartingStory.txt': content() });
  expect(cli(['adventure'], { folder, node })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(reason),
  });
});

test('a story of 10,000 rooms and 500 locks is proved, and one of 4,001 keys is past the limit', () => {
  const verdictOn = (locks: number) => {
    const [map, items, story] = lockedWorldOf(10_000, locks);
    const folder = scratch({
      'StartingMap.txt': map,
      'StartingItems.txt': items,
      'StartingStory.txt': story,
    });
    const { files, problems } = json(['check', '.'], { folder, node });
    return [files[0].finishable, ...problems.map(({ message }) => message)];
  };
  expect([verdictOn(500), verdictOn(4001)]).toEqual([
    [true],
    [null, expect.stringMatching(/limit of 4,000/)],
  ]);
});
