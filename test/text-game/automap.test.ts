import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '@/core/text/span';
import { rowWidth } from '@/core/text/width';
import { chartOfGame } from '@/features/adventure/model/play/describe';
import { drawMap } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import { opposite, sides } from '@/text-game/model/directions';
import { anyMoves, anyWorld, coast, lineFor, playing, quiet, tangled } from '../support/worlds';

type Player = ReturnType<typeof playing>;

const rowsOf = ({ game }: Player, width: number, height: number) =>
  drawMap(
    { layout: layOut(chartOfGame(game)), here: game.here, hasPuzzle: () => false },
    width,
    height,
  );

function picture(player: Player, width: number, height: number) {
  const lines = rowsOf(player, width, height)
    .map((row) => textOf(row).trimEnd())
    .filter(Boolean);
  return `\n${lines.join('\n')}\n`;
}

const anyGame = fc.tuple(anyWorld, anyMoves).map(([world, moves]) => {
  const player = playing({
    ...quiet(world),
    rooms: world.rooms.map((room, index) => ({ ...room, name: `R${index}R` })),
  });
  for (const move of moves)
    player.type(lineFor(player, [move[1] % 5 ? 'nsew'[move[1] % 4] : 'go', move[1]]));
  return player;
});

test('a grid is drawn as a grid, with dots where exits are not yet taken', () => {
  const player = playing(quiet(coast()));
  player.type(...'esw');
  expect(picture(player, 46, 9)).toMatchInlineSnapshot(`
    "
       ┌────────────────┐    ┌────────────────┐
       │  Coastal Town  ├────┤   The Forest   ├·
       └────────┬───────┘    └────────┬───────┘
                │                     │
       ╔════════╧═══════╗    ┌────────┴───────┐
       ║    @ Sewers    ╟────┤     Mines      ├·
       ╚════════╤═══════╝    └────────┬───────┘
                ·                     ·
    "
  `);
});

test('two rooms that claim one cell are both drawn, with an arrow for one way and a label for a loop', () => {
  const player = playing(quiet(tangled()));
  player.type(...'enswnee');
  expect(picture(player, 70, 15)).toMatchInlineSnapshot(`
    "
       ┌───────────┐    ┌───────────┐    ╔═══════════╗    ┌───────────┐
       │  Chapel   ├────┤Bell Tower ├a→ a╢@ Oubliette║    │Café Zoë … │
       └─────┬─────┘    └───────────┘    ╚═══════════╝    └─────┬─────┘
             │                                                  │
       ┌─────┴─────┐                                      ┌─────┴─────┐
       │ Gatehouse ├──────────────────────────────────────┤Stable Yard│
       └───────────┘                                      └───────────┘
    a to Oubliette
    "
  `);
  expect(picture(player, 44, 7)).toMatchInlineSnapshot(`
    "
    «─[   Bell Tower   ]a→ a[  @ Oubliette   ] »
    «──────────────────────────────────────────»
    a to Oubliette
    "
  `);
});

test('each visited room has a cell of its own, and each line is a real exit with nothing in its way', () => {
  fc.assert(
    fc.property(anyGame, ({ game }) => {
      const { rooms } = layOut(chartOfGame(game));
      const visited = game.places
        .flat()
        .flatMap(({ visited: isVisited }, id) => (isVisited ? [id] : []));
      expect(rooms.map(({ id }) => id).sort((a, b) => a - b)).toEqual(visited);
      expect(new Set(rooms.map(({ x, y }) => `${x},${y}`)).size).toBe(rooms.length);
      for (const room of rooms) {
        for (const direction of sides) {
          const [link, exit] = [room.links[direction], game.rooms[room.id].exits[direction]];
          if (exit === undefined || !visited.includes(exit)) {
            expect(link).toEqual(exit === undefined ? undefined : { kind: 'unexplored' });
            continue;
          }
          expect(link.to.id).toBe(exit);
          if (link.kind !== 'line') continue;
          const [dx, dy] = { west: [-1, 0], north: [0, -1], east: [1, 0], south: [0, 1] }[
            direction
          ];
          const ray = rooms.map((_, step) =>
            rooms.find(
              ({ x, y }) => x === room.x + dx * (step + 1) && y === room.y + dy * (step + 1),
            ),
          );
          expect(ray.find(Boolean).id).toBe(exit);
          expect(game.rooms[exit].exits[opposite[direction]]).toBe(
            link.isOneWay ? undefined : room.id,
          );
        }
      }
    }),
    { numRuns: 300 },
  );
});

test('rooms already drawn keep their places among each other as more are found', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), ({ game }, cut) => {
      const chart = chartOfGame(game);
      const count = (cut % chart.length) + 1;
      const bearings = (rooms) =>
        rooms.map((a) => rooms.map((b) => [Math.sign(a.x - b.x), Math.sign(a.y - b.y)]));
      expect(bearings(layOut(chart).rooms.slice(0, count))).toEqual(
        bearings(layOut(chart.slice(0, count)).rooms),
      );
    }),
  );
});

test('given room, the picture has a box for each visited room and for no other', () => {
  fc.assert(
    fc.property(anyGame, (player) => {
      const boxed = picture(player, 240, 70).match(/(?<!to )R\d+R/g);
      expect(boxed.sort()).toEqual(
        chartOfGame(player.game)
          .map(({ name }) => name)
          .sort(),
      );
    }),
  );
});

test('in any pane the player is in view, and no row is too wide', () => {
  fc.assert(
    fc.property(
      anyGame,
      fc.integer({ min: 30, max: 90 }),
      fc.integer({ min: 3, max: 30 }),
      (player, width, height) => {
        const rows = rowsOf(player, width, height);
        expect(rows.map(textOf).join()).toContain(`@ ${player.room}`);
        expect([rows.length, Math.max(...rows.map(rowWidth))]).toEqual([height, width]);
      },
    ),
  );
});
