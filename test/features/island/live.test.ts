import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createStore } from '@/core/state/store';
import { chanceHistoryOf, biggestDrop } from '@/features/island/model/live/chance-history';
import { runEarlyHistory } from '@/features/island/model/live/history';
import { reduceLive } from '@/features/island/model/live/reducer';
import {
  type LiveAction,
  describeCurrentRound,
  startLive,
} from '@/features/island/model/live/state';
import { chancesTable } from '@/features/island/model/odds/chances-table';
import { defaultRules } from '@/features/island/model/rules/rules';
import { createKernel, tallyRange } from '@/features/island/model/simulation/kernel';
import { describeRound } from '@/features/island/model/simulation/narration';
import type { Tally } from '@/features/island/model/simulation/tally';
import { lifeOf, meadow, sampleIsland } from '../../support/islands';

/** A batch is cancelled when it gets this far. */
const stopsAt = 5000;

function watching(runs: number, island = sampleIsland('classic.txt'), rules = defaultRules) {
  const written: Tally[] = [];
  const store = createStore(
    reduceLive,
    startLive({ run: { island, rules, seed: '42', runs }, path: undefined }),
    (request, answer) => {
      if (request.type === 'write' || request.type === 'keep') {
        written.push(request.tally);
        answer({
          type: request.type === 'keep' ? 'kept' : 'written',
          results: { file: 'results' },
        });
      } else if (request.type === 'earlyHistory') {
        const { run } = request;
        answer({
          type: 'earlyHistoryRun',
          run,
          early: runEarlyHistory({ ...run, runs: Math.min(run.runs, 2 * stopsAt) }),
        });
      } else if (request.type === 'batch') {
        const { board, seed, first, last, sought } = request.batch;
        const kernel = createKernel(board, seed);
        const found = kernel.run(first, Math.min(last, stopsAt), sought);
        answer({ type: 'batchEnded', tally: kernel.tally(), found });
      }
    },
  );
  const act = (...actions: (LiveAction | string)[]) => {
    for (const action of actions)
      store.dispatch(typeof action === 'string' ? { type: action } : action);
    const { state } = store.snapshot();
    return { ...state, shown: state.timeline.present, said: state.notice[0]?.text };
  };
  return { act, written };
}

const anyAction = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.constantFrom(
      'tick',
      'tick',
      'forward',
      'back',
      'next',
      'previous',
      'rejoin',
      'togglePlay',
    ),
  },
  fc.record({ type: fc.constant('open'), number: fc.integer({ min: 1, max: 12 }) }),
  fc.record({ type: fc.constant('seek'), round: fc.integer({ min: -1, max: 30 }) }),
  fc.record({ type: fc.constant('speed'), by: fc.constantFrom(1, 1, -1) }),
  fc.record({ type: fc.constant('search'), sought: fc.constantFrom('eaten', 'starved') }),
);

test('however a run is watched, its tally is simulations 1 to n, and it is written once', () => {
  fc.assert(
    fc.property(fc.array(anyAction, { maxLength: 200, size: 'max' }), (actions) => {
      const { act, written } = watching(12);
      for (const action of actions) {
        const { tally, board, shown } = act(action);
        expect(tally).toEqual(tallyRange(board, '42', 1, tally.simulations));
        expect(shown).toEqual(lifeOf(board, '42', shown.number)[shown.round]);
      }
      const { board } = act('finish', 'finish', { type: 'leave', isInterrupted: true });
      expect(written).toEqual([tallyRange(board, '42', 1, 12)]);
    }),
    { numRuns: 40 },
  );
});

test('a jump is a replay, which is not counted, and one key returns to the run', () => {
  const { act } = watching(1_000_000_000);
  expect(act('next', { type: 'open', number: 900_000_000 }, 'next')).toMatchObject({
    showing: 'replay',
    shown: { number: 900_000_001 },
    tally: { simulations: 1 },
  });
  expect(act('rejoin')).toMatchObject({ showing: 'run', shown: { number: 2 } });
});

test('a search opens the next such ending, or says that there is none', () => {
  const { act } = watching(1000);
  const { shown, board, tally } = act({ type: 'search', sought: 'escaped' });
  const endings = Array.from(
    { length: shown.number - 1 },
    (_, index) => lifeOf(board, '42', index + 2).at(-1)!.ending,
  );
  expect([endings.indexOf('escaped'), tally.simulations]).toEqual([shown.number - 2, 0]);
  expect(act({ type: 'search', sought: 'starved' }).said).toMatch(/none.*1,000/);
});

test('stepping back goes further than the timeline remembers', () => {
  const { act } = watching(5, meadow(400), { ...defaultRules, hunger: 10_000 });
  const { board } = act(...Array(2003).fill('forward'));
  const life = lifeOf(board, '42', 1);
  for (let round = 2002; round >= 998; round--) {
    expect(describeCurrentRound(act('back'))).toBe(
      describeRound(board, life[round - 1], life[round]),
    );
  }
  expect(act().shown).toEqual(life[998]);
});

test('the last ending is held like any other before the summary shows', () => {
  const { act, written } = watching(1);
  act('togglePlay');
  while (!act('tick').shown.ending);
  expect([act().showing, written.length, act('tick').showing]).toEqual(['run', 1, 'summary']);
});

test('a notice stays through the animation, until a key is pressed', () => {
  const { act } = watching(1000);
  expect(act('togglePlay', { type: 'search', sought: 'eaten' }, 'tick').said).toMatch(
    /Found: mouse/,
  );
  expect(act('togglePlay').said).toBeUndefined();
});

test('a run that is left is written if it was being finished or is interrupted, not if only watched', () => {
  const keptAfter = (...actions) => {
    const { act, written } = watching(1e6);
    act(
      'next',
      ...actions.map((action) => (action === 'restart' ? { type: action, setup: act() } : action)),
    );
    return written.map(({ simulations }) => simulations);
  };
  const [quit, interrupt] = [false, true].map((isInterrupted) => ({
    type: 'leave',
    isInterrupted,
  }));
  expect([keptAfter(quit), keptAfter('restart'), keptAfter(interrupt)]).toEqual([[], [], [1]]);
  expect([keptAfter('finish', quit), keptAfter('finish', 'restart', quit)]).toEqual([
    [stopsAt],
    [stopsAt],
  ]);
});

test('the history holds the true counts at each milestone, watched or finished at full speed', () => {
  const { act } = watching(3000);
  const watched = act(...Array(60).fill('next'));
  const finished = act('finish');
  expect(watched.history.length).toBeGreaterThan(30);
  expect(finished.history.slice(0, watched.history.length)).toEqual(watched.history);
  expect(finished.history.length).toBeGreaterThan(120);
  for (const { simulations, outcomes } of finished.history) {
    expect(outcomes).toEqual(tallyRange(finished.board, '42', 1, simulations).outcomes);
  }
});

test('an early history that comes after a restart is dropped', () => {
  const { act } = watching(100);
  const { run } = act();
  act({ type: 'restart', setup: { run: { ...run, seed: '7' }, path: undefined } });
  expect(act({ type: 'earlyHistoryRun', run, early: runEarlyHistory(run) }).history).toEqual([]);
});

test('a skipped mouse is listed with the ending that watching it gives', () => {
  const skipped = watching(9).act('next');
  const { shown } = watching(9).act(...Array(skipped.ended[0].round).fill('forward'));
  expect(skipped.ended).toEqual([{ number: 1, ending: shown.ending, round: shown.round }]);
});

test("a mouse's chances start at the island's odds, and stepping back keeps the whole line", () => {
  const { act } = watching(1000);
  const { board, timeline } = act({ type: 'open', number: 940 }, ...Array(14).fill('forward'));
  const { table } = chancesTable(board);
  const whole = chanceHistoryOf(table, timeline);
  expect(whole.rounds[0].chances.drowned).toBeCloseTo(0.7088, 4);
  expect(whole.rounds[14].chances).toEqual({ escaped: 0, eaten: 1, drowned: 0, starved: 0 });
  expect(chanceHistoryOf(table, act('back', 'back', 'back', 'forward').timeline)).toEqual({
    ...whole,
    now: 12,
  });

  const falls = whole.rounds
    .slice(1)
    .map(({ chances }, at) => whole.rounds[at].chances.escaped - chances.escaped);
  expect(biggestDrop(whole)!.round).toBe(falls.indexOf(Math.max(...falls)) + 1);
});

test('it opens paused, and Find and Go leave it paused or playing as it was', () => {
  const { act } = watching(1000);
  const jumps = [
    { type: 'search', sought: 'escaped' },
    { type: 'open', number: 9 },
  ];
  expect(act('tick')).toMatchObject({ isPlaying: false, shown: { round: 0 } });
  expect(jumps.map((jump) => act(jump).isPlaying)).toEqual([false, false]);
  expect(act('togglePlay').shown.round).toBe(1);
  expect(jumps.map((jump) => act(jump).isPlaying)).toEqual([true, true]);
});

test('End counts the mouse once, and back from round 0 is the last round of the mouse before', () => {
  const { act } = watching(1000);
  const last = act({ type: 'seek', round: Infinity }).shown;
  expect(last.ending).toBeDefined();
  expect(act('forward').shown).toMatchObject({ number: 2, round: 0 });
  expect(act('back')).toMatchObject({ shown: last, tally: { simulations: 1 } });
  expect(act({ type: 'seek', round: 0 }, 'back').shown).toMatchObject({ number: 1, round: 0 });
});
