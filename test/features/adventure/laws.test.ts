import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Game, runningPuzzle } from '@/features/adventure/model/game';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import type { World } from '@/features/adventure/model/world';
import { sourceOf, valueOf } from '../../support/files';
import { anyMoves, anyWorld, lineFor, playing } from '../../support/worlds';

type Player = ReturnType<typeof playing>;

/** Holds a law after every line of any game in any world. */
function always(law: (player: Player, before: Game, world: World) => void) {
  fc.assert(
    fc.property(anyWorld, fc.nat(), anyMoves, (world, seed, moves) => {
      const player = playing(world, String(seed));
      for (const move of moves) {
        const before = player.game;
        player.type(lineFor(player, move));
        law(player, before, world);
      }
    }),
    { numRuns: 150 },
  );
}

test('every item is always in exactly one place', () => {
  const listed = (items: readonly { name: string; description: string }[]) =>
    items.map(({ name, description }) => `${name}~${description}`).sort();
  always(({ game }, _, world) => {
    expect(
      listed([...game.inventory, ...game.places.flat().flatMap(({ items }) => items)]),
    ).toEqual(listed(world.items));
  });
});

test('puzzles never move', () => {
  const names = (game: Game) => game.places.flat().map(({ puzzle }) => puzzle?.name);
  always(({ game }, before) => expect(names(game)).toEqual(names(before)));
});

test('a save and a load give back an equal game', () => {
  always(({ game }) => expect(valueOf(readSave(sourceOf(writeSave(game))))).toEqual(game));
});

test('every change asks for an autosave of the new game, and nothing else does', () => {
  always(({ game, effects, session: { recap } }, before) =>
    expect(effects).toEqual(
      game === before ? [] : [{ type: 'autosave', game: { ...game, recap } }],
    ),
  );
});

test('undo then redo is the identity, and undo never passes an answer', () => {
  always((player, before) => {
    const { game } = player;
    const couldUndo = player.act({ type: 'undo' }).startsWith('Undone');
    if (runningPuzzle(before)) expect(couldUndo).toBe(false);
    if (couldUndo) player.act({ type: 'redo' });
    expect(player.game).toBe(game);
  });
});
