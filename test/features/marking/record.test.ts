import { cpSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adventureRecording } from '@/features/adventure/io/game';
import { loadWorld } from '@/features/adventure/io/worlds';
import { reduceSession, startSession } from '@/features/adventure/model/session/reducer';
import { coffeeRecording } from '@/features/coffee/io/game';
import { loadHouse } from '@/features/coffee/io/houses';
import { reduceCoffee, startCoffee } from '@/features/coffee/model/session';
import { recordPlan } from '@/features/marking/plans/io/record';
import { describePlansIn } from '@/features/marking/plans/io/review';
import { fixture, sample, scratch, textOf, valueOf } from '../../support/files';

const recordAdventure = (effect, folder: string) => recordPlan(adventureRecording(effect), folder);
const recordCoffee = (effect, folder: string) => recordPlan(coffeeRecording(effect), folder);

function record(choice, typed: string[], folder: string) {
  const menu = startSession({ world: loadWorld(choice), seed: undefined, entropy: '77' }).state;
  const { state } = typed.reduce(
    (step, text) => reduceSession(step.state, { type: 'line', text }),
    reduceSession(menu, { type: 'newGame' }),
  );
  return recordAdventure(reduceSession(state, { type: 'script' }).effects![0], folder);
}

const playPlansIn = (folder: string) => describePlansIn(folder, new AbortController().signal);
const passes = { kind: 'good' };

test('an adventure is recorded without its undone moves, and never overwrites a plan', async () => {
  const root = scratch({ 'deep/plans/.keep': '' });
  cpSync(sample('adventure/lighthouse'), join(root, 'my world'), { recursive: true });
  symlinkSync(join(root, 'deep/plans'), join(root, 'link'), 'junction');
  const typed = [
    'n',
    's',
    'undo',
    'x bench',
    'w',
    'wrong',
    '1912',
    'take all',
    'e. n',
    'use oil',
    'use matches',
  ];
  const paths = [1, 2].map(() =>
    record({ place: join(root, 'my world') }, typed, join(root, 'link')),
  );
  expect(basename(paths[1]!)).toBe(basename(paths[0]!).replace('.plan', ' (2).plan'));
  expect(textOf(paths[0]!)).toContain('** game: ../../my world\n** seed: 78\n');
  expect(textOf(paths[0]!)).not.toMatch(/^> (s|undo)$/m);
  expect(textOf(paths[0]!)).toContain('> use Matches\n');
  expect(await playPlansIn(join(root, 'link'))).toMatchObject({
    ...passes,
    text: '2 of 2 tests passed.',
  });
});

test('whatever was typed, its recording passes', async () => {
  const words =
    'n|s|e|w|undo|redo|take all|take key|drop all|drop it|x bench|1912|wrong|/hint|again|e. n|use oil|use matches|go yard|score|i|map|xyzzy|take|/mm|r|restart|y';
  const typing = fc.array(fc.constantFrom(...words.split('|')), { maxLength: 60, size: 'max' });
  const law = fc.asyncProperty(typing, async (typed) => {
    const folder = scratch();
    record({ place: sample('adventure/lighthouse') }, typed, folder);
    expect(await playPlansIn(folder)).toMatchObject(passes);
  });
  await fc.assert(law, { numRuns: Number(process.env.FUZZ_CASES ?? 20) });
});

test('a built-in world is named, and files given by flags are too', async () => {
  const folder = scratch({ 'things.txt': 'Spoon~A spoon.~1' });
  const path = record({ place: 'coast', items: join(folder, 'things.txt') }, ['look', 'n'], folder);
  expect(textOf(path)).toContain('** game: coast\n** items: ./things.txt\n');
  expect(await playPlansIn(folder)).toMatchObject(passes);
});

test("a house's words and a player's lines stay text", async () => {
  const adjectives = [
    '/(a',
    '!Hall',
    '** game: x',
    '> D',
    '# one',
    '* two',
    '{include} x',
    '{status}',
  ];
  const rooms = adjectives.map((adjective, at) => ({ adjective, furnishing: `Box ${at}` }));
  const folder = scratch({ 'odd.config': JSON.stringify(rooms) });
  const house = join(folder, 'odd.config');
  const typed = [...adjectives.slice(1).map(() => 'n'), '{include} x', 'x\n* three', '', 'd', 'n'];
  const { state } = typed.reduce(
    (step, text) => reduceCoffee(step.state, { type: 'line', text }),
    startCoffee(valueOf(loadHouse(house)), 'odd', [], house),
  );
  const text = textOf(recordCoffee(reduceCoffee(state, { type: 'script' }).effects![0], folder));
  expect(text).toMatch(/^\(a room\n\n> n\nHall room$/m);
  expect(text).toMatch(/You lose!\n$/);
  expect(await playPlansIn(folder)).toMatchObject({ ...passes, text: '1 of 1 test passed.' });
});

test('the built-in house is called coffee', () => {
  const house = fixture('houses/rooms.config');
  const { state } = startCoffee(valueOf(loadHouse(house)), 'ours', [], house);
  expect(
    textOf(recordCoffee(reduceCoffee(state, { type: 'script' }).effects![0], scratch())),
  ).toContain('** game: coffee\n');
});

test('every plan in a folder is played, and a folder without plans gets a note', async () => {
  const folder = scratch({
    'a.plan': '** game: coffee\n* one\n> x\nPardon',
    'b.plan': '** game: cost\n* two\nx',
  });
  const verdict = await playPlansIn(folder);
  expect(verdict.kind).toBe('bad');
  expect(verdict.text.split('\n')).toEqual([
    'A plan cannot be run.',
    'a.plan:4: one: Expected "Pardon"',
    expect.stringMatching(/^b.plan:1:10: error: .*Did you mean "coast"/),
  ]);
  expect(await playPlansIn(scratch())).toBeUndefined();
});

test('a plan is named after its world, in any script', () => {
  const world = scratch({
    'StartingMap.txt': '1~Hall~False~0,0,0,0~Bare.',
    'StartingStory.txt': 'title~पुराना घर',
  });
  expect(basename(record({ place: world }, ['look'], scratch()))).toBe('पुराना-घर-game.plan');
});
