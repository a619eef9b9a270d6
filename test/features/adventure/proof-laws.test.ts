// Compares the search with brute force over the real reducer, on random small worlds.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Game,
  hasEnded,
  hasWon,
  namesOf,
  runningPuzzle,
} from '@/features/adventure/model/game';
import { catchAllFor, commandForCatchAll } from '@/features/adventure/model/play/catch-all';
import { startGame } from '@/features/adventure/model/play/new-game';
import { reduceGame } from '@/features/adventure/model/play/play';
import { playablePhrases, ruleFor } from '@/features/adventure/model/play/rules';
import { runToEnd } from '@/features/adventure/model/search/budget';
import { findHint } from '@/features/adventure/model/search/hint';
import { type Proof, proveWorld } from '@/features/adventure/model/search/prove';
import { walkthrough } from '@/features/adventure/model/search/walkthrough';
import { itemsIn } from '@/features/adventure/model/sight';
import { isCatchAll, isDirection } from '@/features/adventure/model/story/story';
import type { World } from '@/features/adventure/model/world';
import { anyRuleWorld } from '../../support/rule-worlds';
import { anyStoryWorld, playing } from '../../support/worlds';

const numRuns = Number(process.env.FUZZ_CASES ?? 100);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const after = (game: Game, text: string) => reduceGame(game, { type: 'line', text }).state;

const otherCommands = (game: Game) => [
  ...namesOf(game.inventory).map((name) => `drop ${name}`),
  ...(game.inventory.length > 1 ? ['drop all'] : []),
  ...(itemsIn(game).length > 1 ? ['pickup all'] : []),
  ...(game.story.rules.some((rule) => rule.phrases.some(isDirection))
    ? game.rooms.map(({ name }) => `go ${name}`)
    : []),
];

/** Commands that may do nothing but fire a catch-all. A story has no phrase for the first. */
const idleCommands = (game: Game) =>
  game.story.rules.some(isCatchAll) ? ['smell', 'down', 'explore', 'pickup X', 'use Y'] : [];

const keyOf = (game: Game) =>
  JSON.stringify([
    game.here,
    Boolean(runningPuzzle(game)),
    ...[namesOf(game.inventory), game.plot.used, game.plot.revealed, game.plot.flags].map((names) =>
      names.toSorted(),
    ),
    game.places
      .flat()
      .map(({ puzzle, items }) => [puzzle?.status === 'solved', namesOf(items).sort()]),
  ]);

/**
 * Every state that the real reducer can reach, nearest first, and whether each can still be won. A
 * `simple` player drops nothing, and uses no command that makes several moves at once.
 */
function bruteForce(start: Game, { simple = false } = {}) {
  const states = new Map([[keyOf(start), { game: start, steps: 0, from: [] }]]);
  for (const state of states.values()) {
    const { game } = state;
    if (hasEnded(game)) continue;
    const lines = runningPuzzle(game)
      ? ['yes', 'no', ...(simple ? [] : ['/leave'])]
      : [
          ...Object.keys(game.rooms[game.here].exits),
          ...itemsIn(game).map(({ name }) => `pickup ${name}`),
          ...(simple ? [] : otherCommands(game)),
          ...idleCommands(game),
          ...playablePhrases(game).flatMap(({ command }) =>
            ruleFor(game, command) ? command : [],
          ),
        ];
    for (const text of lines) {
      const next = after(game, text);
      if (next === game) continue;
      const key = keyOf(next);
      if (!states.has(key)) states.set(key, { game: next, steps: state.steps + 1, from: [] });
      states.get(key).from.push(state);
    }
  }
  const all = [...states.values()];
  const live = new Set(all.filter(({ game }) => hasWon(game)));
  for (const { from } of live) for (const state of from) live.add(state);
  return {
    states: all,
    canWinFrom: (game: Game) => live.has(states.get(keyOf(game))),
    isFinishable: live.size > 0,
    endings: new Set(all.map(({ game }) => game.plot.ending)),
  };
}

/** The fewest steps in which a simple player can make the game impossible for any player to win. */
const stepsToDeadEnd = (start: Game, truth: ReturnType<typeof bruteForce>) =>
  bruteForce(start, { simple: true }).states.find(
    ({ game }) => !hasEnded(game) && !truth.canWinFrom(game),
  )?.steps;

const newGame = (world: World, gameSeed = '1') => startGame(world, 'id', gameSeed).state;

const wayToDeadEnd = ({ remarks }: Proof) =>
  remarks.at(-1)?.message.split('The shortest way there: ')[1]?.split(', ');

const reportedUnreachable = ({ remarks }: Proof) =>
  remarks
    .filter(({ severity, message }) => severity === 'error' || message.includes('never be reached'))
    .map(({ ending }) => ending)
    .sort();

/** Checks the verdict, the warnings about endings and the walkthrough against brute force. */
function judge(world: World) {
  const truth = bruteForce(newGame(world));
  const proof = runToEnd(proveWorld(world));
  const lines = walkthrough(world, '1');
  expect(proof.finishable).toBe(truth.isFinishable);
  expect(reportedUnreachable(proof)).toEqual(
    [...world.story.endings.keys()].filter((ending) => !truth.endings.has(ending)),
  );
  expect(lines).toEqual(truth.isFinishable ? expect.any(Array) : undefined);
  if (Array.isArray(lines)) {
    const player = playing(world);
    for (const line of lines) {
      // A walkthrough fires a catch-all only on purpose, with the command that it keeps for that.
      const { game } = player;
      if (!runningPuzzle(game) && catchAllFor(game, line, ruleFor(game, line)))
        expect(line).toBe(commandForCatchAll(world.story));
      player.type(line);
    }
    expect(hasWon(player.game)).toBe(true);
  }
  const steps = stepsToDeadEnd(newGame(world), truth);
  return { truth, proof, steps, kind: `${truth.isFinishable} ${steps !== undefined}` };
}

const everyKind = ['false true', 'true true', 'true false'];

test('with locks and uses alone, the shortest dead end is right too', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyStoryWorld({ placed: true }), (world) => {
      const { truth, proof, steps, kind } = judge(world);
      seen.add(kind);
      if (truth.isFinishable) expect(wayToDeadEnd(proof)?.length).toBe(steps);
    }),
    { numRuns, seed },
  );
  expect([...seen]).toEqual(expect.arrayContaining(everyKind));
});

const ruleWorlds = [
  ['rules', false],
  ['rules, darkness, catch-alls and leave', true],
] as const;

test.each(ruleWorlds)(
  'with %s, a dead end is one, and none is missed that needs no drop',
  (_, withDarkness) => {
    const seen = new Set();
    fc.assert(
      fc.property(anyRuleWorld({ placed: true, withDarkness }), (world) => {
        const { truth, proof, steps, kind } = judge(world);
        seen.add(kind);
        if (!truth.isFinishable) return;
        const lines = wayToDeadEnd(proof)?.map((step) =>
          step.replace(/^solve .*/, 'yes').replace(/^fail .*/, 'no'),
        );
        if (lines) {
          // A puzzle that nothing depends on is no step of the way.
          const pass = (game: Game, text: string) =>
            runningPuzzle(game) && !['yes', 'no'].includes(text) ? after(game, 'no') : game;
          const stuck = lines.reduce((game, text) => after(pass(game, text), text), newGame(world));
          expect([hasEnded(stuck), truth.canWinFrom(stuck)]).toEqual([false, false]);
        } else {
          expect(steps).toBeUndefined();
        }
      }),
      { numRuns, seed },
    );
    expect([...seen]).toEqual(expect.arrayContaining(everyKind));
  },
);

test.each([
  ['locks and uses', anyStoryWorld],
  ['every kind of record', (options) => anyRuleWorld({ ...options, withDarkness: true })],
])(
  'with %s, the verdict is right over every place that random puzzles can be put in',
  (_, anyWorld) => {
    const seen = new Set();
    fc.assert(
      fc.property(anyWorld({ placed: false }), (world) => {
        const placesIn = (game: Game) =>
          game.places
            .flat()
            .map(({ puzzle }) => puzzle?.name)
            .join();
        const games = Array.from({ length: 100 }, (__, at) => newGame(world, `${at}`));
        const different = [...new Map(games.map((game) => [placesIn(game), game])).values()];
        const truths = different.map((game) => bruteForce(game));
        const answers = new Set(truths.map(({ isFinishable }) => isFinishable));
        const proof = runToEnd(proveWorld(world));
        expect(proof.finishable).toBe(answers.size > 1 ? null : [...answers][0]);
        expect(reportedUnreachable(proof)).toEqual(
          [...world.story.endings.keys()].filter((ending) =>
            truths.every(({ endings }) => !endings.has(ending)),
          ),
        );
        seen.add(proof.finishable);
        const way = wayToDeadEnd(proof);
        if (!proof.finishable || way?.some((step) => step.startsWith('drop '))) return;
        expect(way !== undefined).toBe(
          different.some((game, at) => stepsToDeadEnd(game, truths[at]) !== undefined),
        );
      }),
      { numRuns: numRuns / 4, seed },
    );
    expect(seen).toEqual(new Set([true, false, null]));
  },
);

/** The shortest walk to a room that ends no game, and solves no puzzle. */
function walkTo(start: Game, isThere: (game: Game) => boolean): Game {
  const reached = new Map([[-1, start]]);
  for (const game of reached.values()) {
    for (const way of Object.keys(game.rooms[game.here].exits)) {
      if (ruleFor(game, way)) continue;
      const next = after(runningPuzzle(game) ? after(game, 'no') : game, way);
      if (next.moves === game.moves || reached.has(next.here)) continue;
      if (isThere(next)) return next;
      if (!hasEnded(next)) reached.set(next.here, next);
    }
  }
  throw new Error('The hint names a room that cannot be walked to');
}

test.each(ruleWorlds)(
  'with %s, hints lead to a win from any game, or say truly that there is none',
  (_, withDarkness) => {
    const seen = new Set();
    fc.assert(
      fc.property(
        anyRuleWorld({ placed: true, mostRooms: 3, withDarkness }),
        fc.nat(),
        (world, pick) => {
          const truth = bruteForce(newGame(world));
          const open = truth.states.map(({ game }) => game).filter((game) => !hasEnded(game));
          if (open.length === 0) return;
          let game = open[pick % open.length];
          const { kind } = runToEnd(findHint(game));
          seen.add(kind);
          expect(kind === 'lost').toBe(!truth.canWinFrom(game));
          for (let asked = 0; kind !== 'lost' && !hasWon(game); asked++) {
            const hint = runToEnd(findHint(game));
            if (!('room' in hint) || asked > 40)
              throw new Error(`After ${asked} hints: ${JSON.stringify(hint)}`);
            const isAsked = runningPuzzle(game) !== undefined;
            if (hint.room !== game.here || (hint.kind === 'puzzle' && !isAsked))
              game = walkTo(
                game,
                (next) => truth.canWinFrom(next) && (next.here === hint.room || hasWon(next)),
              );
            if (hint.kind === 'puzzle') game = after(game, hint.isToFail ? 'no' : 'yes');
            else if (hint.command)
              game = after(runningPuzzle(game) ? after(game, 'no') : game, hint.command);
          }
        },
      ),
      { numRuns: numRuns / 2, seed },
    );
    expect(seen).toEqual(new Set(['lost', 'step', 'puzzle']));
  },
);
