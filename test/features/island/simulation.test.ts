import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Tile } from '@/features/island/model/map/island';
import { asGrid, pointOf } from '@/features/island/model/rules/cells';
import { defaultRules } from '@/features/island/model/rules/rules';
import { type Board, createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { addTallies, emptyTally } from '@/features/island/model/simulation/tally';
import {
  anyIsland,
  anyRules,
  anySeed,
  boardOf,
  lifeOf,
  meadow,
  sampleIsland,
} from '../../support/islands';

const lives = (board: Board, count = 400) =>
  Array.from({ length: count }, (_, index) => lifeOf(board, '1', index + 1));
const ends = (board: Board, count?: number) => lives(board, count).map((life) => life.at(-1)!);
const classic = createBoard(sampleIsland('classic.txt'), defaultRules);

describe('the rules', () => {
  test('both animals take one step a round, in any of four directions', () => {
    for (const animal of ['mouse', 'cat'] as const) {
      const steps = lives(classic).flatMap((life) =>
        life.slice(1, -1).map((state, round) => state[animal] - life[round]![animal]),
      );
      expect(new Set(steps)).toEqual(new Set([-12, -1, 1, 12]));
    }
  });

  test('the cat never enters water or a bridge, and walks over holes and cheese', () => {
    const tiles = lives(classic).flatMap((life) => life.map(({ cat }) => classic.tiles[cat]));
    expect(new Set(tiles)).toEqual(new Set([Tile.land, Tile.hole, Tile.cheese]));
  });

  test('a cat with nowhere to go stays', () => {
    const board = boardOf('M..~C');
    expect(new Set(lives(board).flatMap((life) => life.map(({ cat }) => cat)))).toEqual(
      new Set([board.catStart]),
    );
  });

  test('water and the edge of the map drown the mouse, and a bridge lets it escape', () => {
    const board = boardOf('=M~');
    const seen = ends(board).map(
      ({ mouse, ending }) => `${Object.values(pointOf(board, mouse))} ${ending}`,
    );
    expect(new Set(seen)).toEqual(
      new Set(['0,0 escaped', '2,0 drowned', '1,-1 drowned', '1,1 drowned']),
    );
  });

  test('the cat eats a mouse on its tile, unless that is a mouse hole', () => {
    const meetings = lives(classic, 2000)
      .flat()
      .filter(({ mouse, cat }) => mouse === cat);
    const seen = meetings.map(
      ({ mouse, ending }) => `${classic.tiles[mouse] === Tile.hole} ${ending}`,
    );
    expect(new Set(seen)).toEqual(new Set(['false eaten', 'true undefined']));
  });

  test('a mouse that walks onto the cat is eaten, but not under --meeting after-cat', () => {
    expect(ends(boardOf('MC')).map(({ ending }) => ending)).toContain('eaten');
    expect(ends(boardOf('MC', { meeting: 'after-cat' })).map(({ ending }) => ending)).not.toContain(
      'eaten',
    );
  });

  test('a mouse that never eats starves in round 101', () => {
    const starved = ends(createBoard(meadow(60), defaultRules), 50).filter(
      ({ ending }) => ending === 'starved',
    );
    expect(new Set(starved.map(({ round }) => round))).toEqual(new Set([101]));
  });

  test('cheese feeds the mouse once a simulation, or every time if it lasts', () => {
    const mostMeals = (board: Board) =>
      Math.max(
        ...lives(board, 2000).map(
          (life) => life.filter(({ round, hunger, ending }) => round && !hunger && !ending).length,
        ),
      );
    expect(mostMeals(boardOf('.... .M*. ....'))).toBe(1);
    expect(mostMeals(boardOf('.... .M*. ....', { cheese: 'lasting' }))).toBeGreaterThan(1);
  });
});

describe('the kernel', () => {
  test('agrees with the reducer, simulation by simulation', () => {
    const anyNumber = fc.oneof(
      fc.integer({ min: 1, max: 1000 }),
      fc.integer({ min: 2 ** 31 - 5, max: 1e10 }),
    );
    fc.assert(
      fc.property(anyIsland, anyRules, anySeed, anyNumber, (island, rules, seed, first) => {
        const board = createBoard(island, rules);
        let total = emptyTally(board);
        for (let number = first; number < first + 10; number++) {
          const life = lifeOf(board, seed, number);
          const visits = island.rows.map((row) => [...row].map(() => 0));
          for (const { x, y } of life.map(({ mouse }) => pointOf(board, mouse))) {
            if (visits[y]?.[x] !== undefined) visits[y][x]++;
          }
          const tally = tallyRange(board, seed, number, number);
          expect(tally.outcomes[life.at(-1)!.ending!]).toBe(1);
          expect(asGrid(tally.visits, board.width)).toEqual(visits);
          expect([...tally.lifetimes]).toEqual(life.slice(1).map(({ ending }) => (ending ? 1 : 0)));
          total = addTallies(total, tally);
        }
        expect(tallyRange(board, seed, first, first + 9)).toEqual(total);
      }),
      { numRuns: 500 },
    );
  });

  test('counts visits so that bridges add up to the escapes, and water to the drownings', () => {
    const { visits, outcomes } = tallyRange(classic, '5', 1, 10_000);
    const tiles = sampleIsland('classic.txt').rows.join('');
    const on = (tile: string) =>
      visits.reduce((sum, count, at) => sum + (tiles[at] === tile ? count : 0), 0);
    expect([on('2'), on('0')]).toEqual([outcomes.escaped, outcomes.drowned]);
  });

  test('gives the same for the same seed, and tells seeds 1 and 4294967297 apart', () => {
    expect(tallyRange(classic, '1', 1, 1000)).toEqual(tallyRange(classic, '1', 1, 1000));
    expect(tallyRange(classic, '1', 1, 1000)).not.toEqual(
      tallyRange(classic, '4294967297', 1, 1000),
    );
  });

  test('keeps totals exact beyond 2³²', () => {
    const one = tallyRange(classic, '1', 1, 1);
    let doubled = one;
    for (let times = 0; times < 33; times++) doubled = addTallies(doubled, doubled);
    const total = addTallies(doubled, one);
    expect(total.simulations).toBe(2 ** 33 + 1);
    expect([...total.visits]).toEqual([...one.visits].map((count) => count * (2 ** 33 + 1)));
  });
});

test('lives of thousands of rounds are counted in their own rounds', () => {
  const board = createBoard(meadow(120), { ...defaultRules, hunger: 10_000 });
  const wanted = [1, 2, 3, 4, 5, 6].map((number) => lifeOf(board, '1', number).length - 1);
  const counted = [...tallyRange(board, '1', 1, 6).lifetimes].flatMap((count, index) =>
    Array(count).fill(index + 1),
  );
  expect(counted).toEqual(wanted.toSorted((a, b) => a - b));
  expect(counted.at(-1)).toBeGreaterThan(2000);
});

test('long lives that end in the same round are all counted', () => {
  const board = createBoard(meadow(300), { ...defaultRules, hunger: 1100 });
  const { outcomes, lifetimes } = tallyRange(board, '1', 1, 3);
  expect([outcomes.starved, lifetimes[1100]]).toEqual([3, 3]);
});
