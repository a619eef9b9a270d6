import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unsavedFile } from '@/core/reading/problem';
import { sum } from '@/core/text/numbers';
import { textOf } from '@/core/text/span';
import { rowWidth } from '@/core/text/width';
import { gone } from '@/features/island/model/crowd/crowd';
import { describeCrowdRound } from '@/features/island/model/crowd/narration';
import {
  crowdCounts,
  keptRounds,
  openCrowd,
  reduceCrowd,
} from '@/features/island/model/crowd/reducer';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createBoard } from '@/features/island/model/simulation/board';
import { tallyRange } from '@/features/island/model/simulation/kernel';
import { drawCrowd } from '@/features/island/ui/crowd/draw-crowd';
import { showLive } from '@/features/island/ui/screens';
import { createTheme } from '@/system/process/theme';
import { anyIsland, anyRules, anySeed, lifeOf, meadow, sampleIsland } from '../../support/islands';
import { showApp } from '../../support/show';

const classic = () => sampleIsland('classic.txt');

const crowdOf = (island, runs, rules = defaultRules, seed = '42') =>
  openCrowd(createBoard(island, rules), { island, rules, seed, runs });

/** Applies an action, and then the ticks that finish a long jump. */
function act(before, action) {
  let { state } = reduceCrowd(before, action);
  while (state.goal !== undefined) state = reduceCrowd(state, { type: 'tick' }).state;
  return state;
}

const at = (state, round) => act(state, { type: 'seek', round });

test('a crowd ends with the counts and lifetimes of simulate, under any house rules', () => {
  const anyRuns = fc.integer({ min: 1, max: 60 });
  fc.assert(
    fc.property(anyIsland, anyRules, anySeed, anyRuns, (island, rules, seed, runs) => {
      const state = at(crowdOf(island, runs, rules, seed), Infinity);
      const { simulations, outcomes, lifetimes } = tallyRange(state.board, seed, 1, runs);
      expect(crowdCounts(state)).toEqual({ simulations, outcomes, lifetimes });
    }),
  );
});

test('however a crowd is stepped, each mouse is where its own simulation has it', () => {
  const anyAction = fc.oneof(
    fc.record({ type: fc.constantFrom('tick', 'togglePlay', 'forward', 'back') }),
    fc.record({ type: fc.constant('seek'), round: fc.integer({ min: -1, max: 60 }) }),
    fc.record({ type: fc.constant('speed'), by: fc.constantFrom(1, 7, -1) }),
  );
  const start = crowdOf(classic(), 20);
  const lives = Array.from({ length: 20 }, (_, index) => lifeOf(start.board, '42', index + 1));
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 30 }), (actions) => {
      let state = start;
      for (const action of actions) {
        state = act(state, action);
        const { round, cells, walking, outcomes } = state.shown;
        expect([...cells]).toEqual(lives.map((life) => life[round]?.mouse ?? gone));
        expect(walking + sum(Object.values(outcomes))).toBe(20);
        expect(sum([...crowdCounts(state).lifetimes])).toBe(20 - walking);
      }
    }),
  );
});

test('a long jump is made in parts that a key can stop, and old rounds are played again', () => {
  const start = crowdOf(meadow(200), 30, { ...defaultRules, hunger: 10_000 });
  const begun = reduceCrowd(start, { type: 'seek', round: Infinity }).state;
  expect(begun.goal).toBe(Infinity);
  expect(reduceCrowd(begun, { type: 'togglePlay' }).state).toMatchObject({
    goal: undefined,
    isPlaying: false,
  });
  expect(begun.rounds).toHaveLength(keptRounds);
  const again = at(begun, 5);
  expect([again.shown, crowdCounts(again)]).toEqual([
    at(start, 5).shown,
    crowdCounts(at(start, 5)),
  ]);
});

test('each round is told in a line', () => {
  const state = crowdOf(classic(), 1000);
  expect([0, 5, 31].map((round) => describeCrowdRound(at(state, round)))).toEqual([
    '1,000 mice set out together, each with a cat of its own.',
    '13 escape, 20 are eaten and 64 drown. 744 mice walk on.',
    '1 drowns. 19 mice walk on.',
  ]);
  expect(describeCrowdRound(crowdOf(classic(), 1e6))).toMatch(/^The first 10,000 mice set out/);
});

test.each([
  ['true', classic(), 54, 18],
  ['none', classic(), 54, 18],
  ['basic', classic(), 20, 9],
  ['true', meadow(300), 54, 18],
  ['none', meadow(300), 138, 49],
])(
  'with colours "%s", the numbers on the tiles add up to the crowd (%#)',
  (colours, island, width, height) => {
    for (const round of [0, 1, 4, 7]) {
      const state = at(crowdOf(island, 300), round);
      const { rows } = drawCrowd(state, { width, height }, createTheme(colours));
      const numbers = rows.map(textOf).join(' ').match(/\d+/g)!.map(Number);
      expect(sum(numbers)).toBe(state.shown.walking + state.shown.endings.size);
    }
  },
);

test('a crowd on any island stays within a pane of any size', () => {
  const side = fc.integer({ min: 5, max: 60 });
  const islands = fc.oneof(anyIsland, fc.constant(meadow(90)));
  const colours = fc.constantFrom('true', 'none');
  fc.assert(
    fc.property(
      islands,
      side,
      side,
      fc.nat(90),
      colours,
      (island, width, height, round, colour) => {
        const state = at(crowdOf(island, 40), round);
        const { rows } = drawCrowd(state, { width, height }, createTheme(colour), 0.75);
        expect(rows.length).toBeLessThanOrEqual(height);
        expect(Math.max(...rows.map(rowWidth))).toBeLessThanOrEqual(width);
      },
    ),
  );
});

test('m switches between one mouse and the crowd, which starts again with the run', () => {
  const view = showApp((app) => showLive(app, unsavedFile(classic()), { seed: '42' }));
  expect(view.press('m', 'right', 'right', 'left')).toMatch(/Crowd.*Round 1 .*1,000 mice walk on/s);
  view.press('c');
  expect(view.type('50')).toContain('50 mice set out');
  expect(view.press('>')).toMatch(/All 50 mice.*No mouse is left/s);
  expect(view.press('escape')).toContain('mouse 1 of 50');
});
