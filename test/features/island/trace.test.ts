import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyRound, startingPosition } from '@/features/island/model/rules/round';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { describeRound } from '@/features/island/model/simulation/narration';
import { byEnding, endings } from '@/features/island/model/simulation/tally';
import { traceSimulation } from '@/features/island/model/simulation/trace';
import { cli, json, lines } from '../../support/cli';
import { scratch } from '../../support/files';
import { anyIsland, anyRules, anySeed, boardOf } from '../../support/islands';

test('a trace has the endings and the visits that simulate counts', () => {
  fc.assert(
    fc.property(anyIsland, anyRules, anySeed, (island, rules, seed) => {
      const board = createBoard(island, rules);
      const outcomes = { ...byEnding(() => 0) };
      const visits = new Float64Array(board.width * board.height);
      for (let number = 1; number <= 5; number++) {
        const { ending, rounds } = traceSimulation(board, seed, number);
        outcomes[ending]++;
        for (const {
          mouse: [x, y],
        } of rounds)
          if (island.rows[y]?.[x]) visits[y * board.width + x]++;
        const told = {
          escaped: /escapes/,
          eaten: /is eaten|eats it/,
          drowned: /drowns/,
          starved: /starves/,
        };
        const endingsTold = rounds.map(({ text }) =>
          endings.filter((each) => told[each].test(text)),
        );
        expect(endingsTold).toEqual(rounds.map(() => []).with(-1, [ending]));
      }
      expect(tallyRange(board, seed, 1, 5)).toMatchObject({ outcomes, visits });
    }),
  );
});

/** The description of a round in which each animal steps the given number of tiles east. */
function told(picture: string, mouseStep: number, catStep: number, rules = {}, hunger = 0) {
  const board = boardOf(picture, rules);
  const before = { ...startingPosition(board), hunger };
  const after = { ...before };
  const ending = applyRound(board, after, before.mouse + mouseStep, before.cat + catStep);
  return describeRound(board, before, { ...after, ending });
}

test.each([
  ['M*..C', 1, -1, 'The mouse goes east and eats the cheese. The cat goes west, two tiles away.'],
  ['M..C', 1, -1, 'The mouse goes east. The cat goes west, one tile away.'],
  ['M.C.', 1, 1, 'The mouse goes east. A near miss: the cat is right beside it, but goes east.'],
  ['M.C', 1, -1, 'The mouse goes east. The cat goes west, catches the mouse and eats it.'],
  [
    'MoC',
    1,
    -1,
    'The mouse goes east and hides in the hole. The cat goes west and pounces, but the hole keeps the mouse safe.',
  ],
  ['MC', 1, 0, 'The mouse goes east, straight into the cat, and is eaten.'],
  ['M.~C', 1, 0, 'The mouse goes east. The cat is blocked, two tiles away.'],
  ['=MC', -1, 0, 'The mouse goes west onto the bridge, and escapes!'],
  ['M', -1, 0, 'The mouse goes west into the water, and drowns.'],
  ['M.', 1, 0, 'The mouse goes east.'],
])('a round on %s is described', (picture, mouse, cat, words) => {
  expect(told(picture, mouse, cat)).toBe(words);
});

test('hunger is mentioned now and then, and in each of the last rounds', () => {
  const hungers = [38, 49, 50, 98, 99, 100];
  expect(hungers.map((hunger) => told('M.', 1, 0, {}, hunger).slice(21))).toEqual([
    '',
    'The mouse is hungry, after 50 rounds without food.',
    '',
    'The mouse must eat within 2 rounds.',
    'The mouse must eat within 1 round.',
    'The mouse starves, after 101 rounds without food.',
  ]);
});

test('where only the cat can catch, a mouse may walk onto it', () => {
  expect(told('MC.', 1, 1, { meeting: 'after-cat' })).toMatch(
    /between the cat's paws. The cat goes east/,
  );
});

test('the command prints a line for each round, or JSON, and writes no file', () => {
  const folder = scratch({ 'pier.txt': 'Pier\n9\n3\n1\n5 1 2' });
  const args = ['trace', 'pier.txt', '--seed', '2', '--simulation', '8', '--hunger', '1'];
  const trace = json(args, { folder });
  expect(trace).toMatchObject({
    seed: '2',
    simulation: 8,
    ending: 'drowned',
    rounds: [
      { mouse: [0, 0], cat: null, hunger: 0 },
      { mouse: [1, 0], hunger: 1, text: expect.stringContaining('must eat within 1 round') },
      {},
    ],
  });
  expect(cli(args, { folder }).stdout).toBe(
    lines(...trace.rounds.map(({ text }, round) => `Round ${round}: ${text}`)),
  );
  expect(readdirSync(folder)).toEqual(['pier.txt']);
});
