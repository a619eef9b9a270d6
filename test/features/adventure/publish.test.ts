// The command that writes a page. page.test.ts plays the result in a browser.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishWorld } from '@/features/adventure/io/publish';
import { loadWorld } from '@/features/adventure/io/worlds';
import { cli } from '../../support/cli';
import { fixture, sample, scratch, textOf, valueOf } from '../../support/files';

const cottage = {
  'cottage/StartingMap.txt': '1~Hall~False~0,0,2,0~Bare.\n2~Attic~False~1,0,0,0~Dusty.\n',
  'cottage/StartingItems.txt': '',
  'cottage/StartingPuzzles.txt': 'Riddle~What has hands?~a wristwatch~3\n',
  'cottage/StartingStory.txt': '# A private remark\nend~solved Riddle~You retire to Devon.\n',
};

const worldIn = (page: string) =>
  Buffer.from(/id="world"[^>]*>([^<]*)/.exec(page)![1], 'base64').toString();

function pageOf(place: string, seed?: string) {
  return textOf(valueOf(publishWorld({ place }, { folder: scratch(), seed })));
}

test('the page is named after the world, and replaces an earlier page', () => {
  const folder = scratch(cottage);
  const wrote = { status: 0, stdout: 'Wrote cottage.html\n', stderr: '' };
  expect(cli(['publish', 'cottage/'], { folder })).toMatchObject(wrote);
  expect(cli(['publish', 'cottage', 'cottage.html', '--seed', '7'], { folder })).toMatchObject(
    wrote,
  );
  expect(JSON.parse(worldIn(textOf(join(folder, 'cottage.html')))).seed).toBe('7');
});

test('the same world and seed give the same bytes, wherever the files are', () => {
  const [one, other] = [scratch(cottage), scratch(cottage)].map((top) => join(top, 'cottage'));
  expect(pageOf(one, '7')).toBe(pageOf(other, '7'));
  expect(pageOf(one)).toBe(pageOf(other));
  expect(pageOf(one, '8')).not.toBe(pageOf(one, '7'));
});

test('the source shows no answer or ending, and holds no comment', () => {
  const page = pageOf(join(scratch(cottage), 'cottage'));
  expect(page).not.toMatch(/wristwatch|Devon/);
  expect(worldIn(page)).toContain('wristwatch');
  expect(worldIn(page)).not.toContain('private remark');
});

test('Mousehold fits in 400 kB, with the licences of what is bundled', () => {
  const page = pageOf('mousehold');
  expect(Buffer.byteLength(page)).toBeLessThanOrEqual(400_000);
  expect(page).toMatch(/pure-rand [\d.]+ \(MIT\)/);
  expect(page).toContain(textOf(join(fixture('..'), 'LICENSE')));
});

test.each([fixture('worlds/playhouse'), sample('adventure/mill'), sample('adventure/spare-lens')])(
  'nothing of a world is lost in JSON: %s',
  (place) => {
    const world = valueOf(loadWorld({ place }));
    const { origin, files } = world;
    expect({ ...JSON.parse(worldIn(pageOf(place))).world, origin, files }).toEqual(world);
  },
);

test("a world with errors is refused with check's messages", () => {
  const folder = scratch({ ...cottage, 'cottage/StartingItems.txt': 'Key~Small.~9\n' });
  const { stdout: messages } = cli(['check', 'cottage'], { folder });
  expect(messages).toContain('error');
  expect(cli(['publish', 'cottage'], { folder })).toMatchObject({ status: 2, stderr: messages });
  expect(readdirSync(folder)).toEqual(['cottage']);
});

test('a world that cannot be won is published with a warning', () => {
  const story = 'lock~Hall~east~in Attic~Shut.\nend~in Attic~Done.\n';
  const folder = scratch({ ...cottage, 'cottage/StartingStory.txt': story });
  const { status, stdout, stderr } = cli(['publish', 'cottage'], { folder });
  expect([status, stdout]).toEqual([0, 'Wrote cottage.html\n']);
  expect(stderr).toMatch(/warning: no ending can be reached/);
});

test.each([
  ['index.html', /does not look like a page that publish wrote/],
  ['cottage/StartingItems.txt', /is one of the world's files/],
  ['missing/page.html', /no such folder/],
])('%s is not written', (name, message) => {
  const files = { ...cottage, 'index.html': '<!doctype html><title>My site</title>' };
  const folder = scratch(files);
  const file = join(folder, name);
  expect(() => publishWorld({ place: join(folder, 'cottage') }, { file })).toThrow(message);
  for (const [path, text] of Object.entries(files)) expect(textOf(join(folder, path))).toBe(text);
});
