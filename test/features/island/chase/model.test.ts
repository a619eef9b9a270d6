import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { levelPuzzle } from '@/features/island/chase/io/puzzles';
import { generateIsland } from '@/features/island/chase/model/generate';
import { levels } from '@/features/island/chase/model/levels';
import { reduceChase, startChase } from '@/features/island/chase/model/reducer';
import { allMoves } from '@/features/island/chase/model/rules';
import { finalScore } from '@/features/island/chase/model/score';
import { roundsOf, solveChase } from '@/features/island/chase/model/solve';
import { loadIsland } from '@/features/island/io/islands';
import { cellsOf, pointOf } from '@/features/island/model/rules/cells';
import { cameraFor } from '@/features/island/ui/live/camera';
import { createTheme } from '@/system/process/theme';
import { frozen, sample, textOf, valueOf } from '../../../support/files';
import { anyIsland, anySeed, drawn, meadow } from '../../../support/islands';

const commands = { u: 'undo', r: 'restart', h: 'hint', b: 'goBack' };

/** Plays moves and commands by their letters, and returns the last step. */
const play = (island, letters: Iterable<string>) =>
  [...letters].reduce(
    ({ state }, letter) =>
      reduceChase(
        state,
        commands[letter] ? { type: commands[letter] } : { type: 'move', move: letter },
      ),
    startChase(island),
  );

const said = (picture: string, letters: string) => play(drawn(picture), letters).messages![0].text;

describe('the rules', () => {
  test.each([
    ['M.. ... ..C', { x: 1, y: 2 }],
    ['M.. ... .~C', { x: 2, y: 1 }],
    ['M.. ... .oC', { x: 2, y: 1 }],
    ['M.. ... .=C', { x: 2, y: 1 }],
    ['M.. ... .*C', { x: 1, y: 2 }],
    ['M.. ..~ .~C', { x: 2, y: 2 }],
    ['... M~C ...', { x: 2, y: 1 }],
  ])('on %s the cat answers a wait by going to %j', (picture, point) => {
    const { cells, position } = play(drawn(picture), '.').state;
    expect(pointOf(cells, position.cat)).toEqual(point);
  });

  test.each([
    ['M=C', 'e', 'You go east onto the bridge, and escape!'],
    ['MC=', 'e', 'You go east, straight into the cat!'],
    ['M.C', 'e', 'You go east. The cat goes west and eats you!'],
    ['MoC', 'e', 'You go east into the hole. The cat is stuck.'],
    ['M*.', 'e', 'You go east and eat the cheese.'],
    ['M*.', 'eew', 'You go west.'],
    ['M.C', 'ew', 'You have been eaten. Press u to undo, or r to restart.'],
  ])('on %s, %s is told as "%s"', (picture, letters, text) => {
    expect(said(picture, letters)).toBe(text);
  });

  test('a step into the water or off the map costs nothing', () => {
    const island = drawn('~M.C');
    expect(play(island, 'wns').state).toEqual(startChase(island).state);
  });

  test('undo has no limit, and takes back a restart too', () => {
    const [island, waits] = [drawn('M*='), '.'.repeat(5000)];
    const { position } = play(island, `e${waits}ru${'u'.repeat(5000)}`).state;
    expect(position).toMatchObject({ round: 1, cheeseGone: { length: 1 } });
    expect(said('M*=', 'eruuu')).toBe('Nothing to undo.');
  });

  test.each([
    ['*M=', 'e', 1],
    ['*M=', 'w.ee', 2],
    ['*M=', 'wee', 3],
    ['.M=', '.e', 2],
    ['.M=', 'e', 3],
  ])('on %s, %s earns %i stars', (picture, letters, stars) => {
    const score = { stars, rounds: letters.length };
    expect(play(drawn(picture), letters).effects).toEqual([{ type: 'record', score }]);
  });
});

/** Tries every move through the reducer, round after round, until no new position turns up. */
function bruteForce(island) {
  const shortest: { escape?: number; withCheese?: number } = {};
  const seen = new Set();
  const games = [startChase(island).state];
  for (const game of games) {
    const { mouse, cat, cheeseGone, round, ending } = game.position;
    if (ending === 'escaped') shortest.escape ??= round;
    if (ending === 'escaped' && cheeseGone.length === game.cheeses.length)
      shortest.withCheese ??= round;
    const key = `${mouse} ${cat} ${cheeseGone.toSorted()}`;
    if (ending || seen.has(key)) continue;
    seen.add(key);
    games.push(...allMoves.map((move) => reduceChase(game, { type: 'move', move }).state));
  }
  return shortest;
}

describe('the solver', () => {
  test.each([
    ['island-odds/classic.txt', 3, 7],
    ['chase/corner.txt', 9, 15],
    ['chase/moat.txt', 17, 23],
    ['chase/long-way.txt', 20, 40],
  ])('%s takes %i rounds, and %i with the cheese', (name, ...rounds) => {
    const { escape, withCheese } = solveChase(cellsOf(valueOf(loadIsland(sample(name)))));
    expect([escape.length, withCheese.length]).toEqual(rounds);
  });

  test('it agrees with brute force over the reducer, and its moves can be played', () => {
    const property = fc.property(
      fc.oneof({ arbitrary: anyIsland, weight: 30 }, anySeed.map(generateIsland)),
      (island) => {
        const { escape, withCheese } = solveChase(cellsOf(island));
        expect({ escape: roundsOf(escape), withCheese: roundsOf(withCheese) }).toEqual(
          bruteForce(island),
        );
        if (escape !== 'impossible')
          expect(play(island, escape).state.position.ending).toBe('escaped');
        if (withCheese !== 'impossible')
          expect(finalScore(play(island, withCheese).state)!.stars).toBe(3);
      },
    );
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    ['M..C', /no bridge that the mouse can walk to/],
    ['M~=', /no bridge that the mouse can walk to/],
    ['M.C=', /the cat can stop every way/],
    ['*~M=', /no way to escape with all the cheese/],
  ])('%s says why it has no par', (picture, reason) => {
    expect(said(picture, '')).toMatch(reason);
  });

  test('an island that is too large to solve can still be played', () => {
    const { rows, ...rest } = meadow(40, 31);
    const island = { ...rest, rows: rows.map((row) => row.replace('51', '52')) };
    expect(startChase(island).messages![0].text).toMatch(/^Too large to solve/);
    expect(finalScore(play(island, 'e').state)).toEqual({ stars: 1, rounds: 1 });
  });
});

describe('hints', () => {
  test('a hint settles for an escape once the cheese is lost', () => {
    expect(said('C..*M=', 'h')).toBe(
      'Hint: go west. You can escape in 3 rounds, with all the cheese.',
    );
    expect(said('C..*M=', '..h')).toBe(
      'Hint: go east. You can escape in 1 round, but not with all the cheese.',
    );
  });

  test('a hint offers to go back to the last round from which escape was possible', () => {
    const [picture, letters] = ['C......M ~~~~~.~~ ~~~~~=~~', 'w.e...'];
    expect(said(picture, `${letters}h`)).toMatch(/no longer escape.*back to round 2,/);
    expect(play(drawn(picture), `${letters}hb`).state.position.round).toBe(2);
    expect(play(drawn(picture), `${letters}b`).state.position.round).toBe(6);
  });
});

test.each(levels.map(({ file }, level) => [file, level]))(
  'level %s fits 80×24 with sprites, and its hints earn all three stars',
  (_, level) => {
    const { island } = levelPuzzle(level);
    const camera = cameraFor(island, { width: 54, height: 19 }, createTheme('true'));
    expect(camera).toMatchObject({ hasSprites: true, isClose: false });
    let { state } = startChase(island);
    expect(state.cheeses).not.toEqual([]);
    while (!state.position.ending) {
      const { move } = reduceChase(state, { type: 'hint' }).state.hint!;
      state = reduceChase(state, { type: 'move', move: move! }).state;
    }
    expect(finalScore(state)!.stars).toBe(3);
  },
);

describe('generated islands', () => {
  test('a seed gives the island that it always has', () => {
    const lines = textOf(frozen('chase-seeds.txt')).trim().split('\n');
    expect(lines).toHaveLength(4);
    for (const [seed, ...rows] of lines.map((line) => line.split(' '))) {
      expect(generateIsland(seed).rows).toEqual(rows);
    }
  });

  test('all the cheese can be had, and the cat forces a detour of at least 6 rounds', () => {
    const property = fc.property(anySeed, (seed) => {
      const island = generateIsland(seed);
      const hunted = bruteForce(island);
      const alone = bruteForce({
        ...island,
        rows: island.rows.map((row) => row.replace('6', '1')),
      });
      expect(hunted.escape! - alone.escape!).toBeGreaterThanOrEqual(6);
      expect(hunted.withCheese! - alone.withCheese!).toBeGreaterThanOrEqual(6);
    });
    fc.assert(property, { numRuns: 15 });
  });
});
