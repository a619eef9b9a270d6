import fc from 'fast-check';
import { loadIsland } from '@/features/island/io/islands';
import type { Island } from '@/features/island/model/map/island';
import { defaultRules, type Rules } from '@/features/island/model/rules/rules';
import { type Board, createBoard } from '@/features/island/model/simulation/board';
import { playRound, startSimulation } from '@/features/island/model/simulation/simulation';
import { sample, valueOf } from './files';

const digits = '~.=o*MC';

/** `~` water, `.` land, `=` bridge, `o` hole, `*` cheese, `M` mouse, `C` cat. */
export function drawn(picture: string): Island {
  const rows = picture.trim().split(/\s+/);
  return {
    name: 'Test',
    runs: 1000,
    rows: rows.map((row) => row.replace(/./g, (tile) => String(digits.indexOf(tile)))),
  };
}

export const boardOf = (picture: string, rules: Partial<Rules> = {}) =>
  createBoard(drawn(picture), { ...defaultRules, ...rules });

export const sampleIsland = (name: string) => valueOf(loadIsland(sample(`island-odds/${name}`)));

export function meadow(side: number, cheeses = 0): Island {
  const tiles = `${'4'.repeat(cheeses)}6`.padEnd(side * side, '1').split('');
  tiles[(side >> 1) * side + (side >> 1)] = '5';
  return { name: 'Meadow', runs: 1000, rows: tiles.join('').match(new RegExp(`.{${side}}`, 'g'))! };
}

/** Every state of one simulation, by the reducer. */
export function lifeOf(board: Board, seed: string, number: number) {
  const states = [startSimulation(board, seed, number)];
  while (!states.at(-1)!.ending) states.push(playRound(board, states.at(-1)!).state);
  return states;
}

export const anyIsland = fc
  .record({
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 1, max: 6 }),
    tiles: fc.array(fc.constantFrom(...'1111111111110234'), { minLength: 36, maxLength: 36 }),
    mouse: fc.nat(),
    cat: fc.option(fc.nat()),
  })
  .map(({ width, height, tiles, mouse, cat }): Island => {
    const cells = tiles.slice(0, width * height);
    if (cat !== null) cells[cat % cells.length] = '6';
    cells[mouse % cells.length] = '5';
    return { name: 'Any', runs: 1000, rows: cells.join('').match(new RegExp(`.{${width}}`, 'g'))! };
  });

export const anyRules = fc.record<Rules>({
  blockedCat: fc.constantFrom('repick', 'wait'),
  meeting: fc.constantFrom('either', 'after-cat'),
  cheese: fc.constantFrom('once', 'lasting'),
  hunger: fc.constantFrom(0, 1, 2, 5, 100, 10_000),
});

export const anySeed = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String);
