import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadWorld } from '@/features/adventure/io/worlds';
import { readWorld } from '@/features/adventure/model/files/read-world';
import { scratch, told, valueOf } from '../../support/files';

const map = '1~Hall~False~0,0,0,0~Bare.\n2~Attic~False~0,0,0,0~Dusty.';
const stairs = 'exit~Hall~up~Attic\non~knock~~set awake~Tap.\n';

test.each(['StartingItems.txt', 'StartingPuzzles.txt', 'StartingStory.txt'])(
  'an empty or blank %s is the same as no file',
  (name) => {
    function load(files) {
      const parsed = loadWorld({ place: scratch({ 'StartingMap.txt': map, ...files }) });
      const { rooms, items, puzzles, story } = valueOf(parsed);
      return { rooms, items, puzzles, story, problems: parsed.problems };
    }
    for (const text of ['', ' \r\n\t\n', '\ufeff'])
      expect(load({ [name]: text })).toEqual(load({}));
  },
);

test('an empty map is still refused', () => {
  const folder = scratch({ 'StartingMap.txt': '' });
  expect(told(loadWorld({ map: join(folder, 'StartingMap.txt') })).join()).toMatch(/is empty/);
});

test('an error in the story brings no false warnings about the map', () => {
  const problemsOf = (story: string) =>
    loadWorld(
      { place: scratch({ 'StartingMap.txt': map, 'StartingStory.txt': story }) },
      { advice: true },
    ).problems.map(({ severity }) => severity);
  expect(problemsOf(`${stairs}end~awake~Done.`)).toEqual([]);
  expect(problemsOf(`${stairs}end~awkae~Done.`)).toEqual(['error']);
  expect(problemsOf('title~No stairs')).toContain('warning');
});

test('a world can be read from its four texts, with no files', () => {
  const texts = { map, items: 'Hat~Felt.~2', puzzles: '', story: stairs };
  const parsed = readWorld((part, read) => read({ file: part, text: texts[part] }), {
    defaultTitle: 'Hut',
    location: 'this page',
  });
  expect(valueOf(parsed)).toMatchObject({
    title: 'Hut',
    origin: '2 rooms, 1 item, 0 puzzles from this page',
    rooms: [{ exits: { up: 1 } }, { exits: { down: 0 } }],
  });
});
