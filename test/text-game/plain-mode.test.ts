import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli, lines } from '../support/cli';
import { scratch } from '../support/files';

const map = '1~Porch~False~0,0,2,0~A mat.\n2~Hall~False~1,0,0,0~Coats.';
const menu =
  'Main Menu\n1. New Game\n2. Continue a Saved Game\n3. Save Current Game\n4. Quit the Game\n';

test('the adventure opens on its menu, from the Starting files of this folder, and 4 ends it', () => {
  const folder = scratch({ 'StartingMap.txt': map, 'StartingItems.txt': 'Hat~Felt.~2' });
  const origin = '2 rooms, 1 item, 0 puzzles from StartingMap.txt and StartingItems.txt';
  expect(
    cli(['adventure'], { folder, input: '1\r\ne\r\nexplore\r\nmm\r\n4\r\nlook\r\n' }),
  ).toMatchObject({
    status: 0,
    stdout: `Loaded ${origin}.\n${menu}New game: ${origin}.\nPorch\nA mat.\nExits: east.\nHall\nCoats.\nExits: west.\nYou have seen every room. This world has no ending, so stay as long as you like.\nYou find: Hat.\n${menu}r, or an empty line, resumes the game.\n`,
  });
  expect(readdirSync(folder)).toEqual(['StartingItems.txt', 'StartingMap.txt']);
});

test('flags name other files, and a save made in mid-puzzle needs none of them', () => {
  const folder = scratch({ m: map, i: 'Hat~Felt.~1', p: 'P~Q?~yes~3\nR~Q?~yes~3' });
  const input = lines('1', 'yes', 'take hat', 'e', 'no', '/mm', '3', 'mine');
  cli(['adventure', '--map', 'm', '--items', 'i', '--puzzles', 'p', '--saves', 's'], {
    folder,
    input,
  });
  const elsewhere = scratch({ 'StartingMap.txt': 'broken' });
  const { status, stdout } = cli(['adventure', '--load', `${folder}/s/mine.txt`], {
    folder: elsewhere,
    input: lines('yes', 'i', 'w'),
  });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Hall.*2 attempts left.*Correct.*You carry: Hat.*been here before/s),
  ]);
  expect(cli(['adventure', '--saves', 's'], { folder, input: lines('2', '1') }).stdout).toMatch(
    /1\. mine - Hall · rooms 2\/2 · puzzles 1\/2.*2 attempts left/s,
  );
});

test('Coffee Maker Quest ends at D, with status 0 even when lost', () => {
  expect(cli(['coffee'], { input: lines('', 'd', 'h') })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/built-in rooms\.config.*\nWhat\?\n.*\nYou lose!\n$/s),
  });
});
