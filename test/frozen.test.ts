// These files were written by a release. They may gain company, but never change.
import { expect, test } from 'vitest';
import { runningPuzzle } from '@/features/adventure/model/game';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { cli } from './support/cli';
import { frozen, sample, sourceOf, textOf, valueOf } from './support/files';
import { lifeOf, sampleIsland } from './support/islands';
import { coast, playing } from './support/worlds';

test.each([
  ['results-classic.txt', 'classic.txt', '--seed 42 --runs 100000'],
  ['results-twenty.txt', 'twenty.txt', '--seed -9223372036854775808 --runs 5000'],
  [
    'results-house-rules.txt',
    'odd-distance.txt',
    '--seed 1798000000001 --runs 5000 --blocked-cat wait --meeting after-cat --cheese lasting --hunger 5',
  ],
])('%s is what its seed produces', (name, map, flags) => {
  expect(cli(['simulate', sample(`island-odds/${map}`), ...flags.split(' ')]).stdout).toBe(
    textOf(frozen(name)),
  );
});

test('so are the last simulations of the longest run', () => {
  const board = createBoard(sampleIsland('classic.txt'), defaultRules);
  expect(tallyRange(board, '42', 1e10 - 999, 1e10).outcomes).toMatchInlineSnapshot(`
    {
      "drowned": 707,
      "eaten": 216,
      "escaped": 77,
      "starved": 0,
    }
  `);
  expect(
    lifeOf(board, '42', 1e10)
      .map(({ mouse }) => mouse)
      .join(),
  ).toMatchInlineSnapshot(`"52,53,52,64,52,53,65,53,54,53,65,66,67,66,78,66,65,64,63,64,76,75,87"`);
});

test('and the places of puzzles', () => {
  expect(
    playing(coast(), '42')
      .game.places.flat()
      .map(({ puzzle }) => puzzle?.name)
      .join(),
  ).toMatchInlineSnapshot(
    `"Echo,The Crab Pot,The Follower,Driftwood,,The Lost Sailor,,The Shell Heap,"`,
  );
});

test('a version 1 save opens whole, in the middle of its puzzle', () => {
  const game = valueOf(readSave(sourceOf(textOf(frozen('save-version-1.txt')))));
  const places = game.places
    .flat()
    .map(({ visited, explored, items, puzzle }, room) =>
      [
        game.rooms[room].name,
        visited && 'visited',
        explored && 'explored',
        ...items.map(({ name }) => name),
        puzzle?.name,
        puzzle?.status,
      ]
        .filter(Boolean)
        .join(', '),
    );
  expect({
    places,
    here: game.rooms[game.here].name,
    carrying: game.inventory,
    running: runningPuzzle(game),
  }).toMatchInlineSnapshot(`
    {
      "carrying": [
        {
          "description": "A small brass set square.",
          "name": "constructor",
          "seen": true,
        },
      ],
      "here": "Oubliette",
      "places": [
        "Gatehouse, visited, explored, Iron Key Ring",
        "Chapel, visited, Iron Key",
        "Stable Yard, visited, explored, Compass, solved",
        "Bell Tower, visited",
        "Café Zoë 茶室",
        "Oubliette, visited, Dial, met",
        "Walled Garden",
      ],
      "running": {
        "answer": "007",
        "attempts": 2,
        "attemptsLeft": 1,
        "name": "Dial",
        "question": "Set the three wheels to seven.",
        "status": "met",
      },
    }
  `);
});
