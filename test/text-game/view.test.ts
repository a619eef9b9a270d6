import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '@/core/text/span';
import { loadWorld } from '@/features/adventure/io/worlds';
import { chartOfGame } from '@/features/adventure/model/play/describe';
import { mapOfGame } from '@/features/adventure/model/play/map-views';
import { drawMap, mapSize, panned, placeAt } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import { mapLegend } from '@/text-game/model/automap/view';
import { valueOf } from '../support/files';
import { lighthouse, playing } from '../support/worlds';

function roomAt(view, width, height, x, y) {
  const place = placeAt(view, { width, height }, x, y);
  return place?.side ? undefined : place?.room;
}

const { rooms } = valueOf(loadWorld({ place: 'observatory' }));

/** All of Observatory, found in the order of a walk that these numbers steer. */
function observatory(turns: number[] = [], here = 12) {
  const found = new Set([0]);
  for (let step = 0; found.size < rooms.length; step++) {
    const open = [...found]
      .reverse()
      .flatMap((id) => Object.values(rooms[id].exits))
      .filter((id) => !found.has(id));
    found.add(open[(turns[step] ?? 0) % Math.min(open.length, 3)]);
  }
  return {
    layout: layOut([...found].map((id) => ({ id, ...rooms[id] }))),
    here,
    hasPuzzle: () => false,
  };
}

const picture = (view, width, height) =>
  `\n${drawMap(view, width, height)
    .map((row) => textOf(row).trimEnd())
    .join('\n')}\n`;

/** Asks in every row, and at least once in the width of any room. */
function roomsIn(view, width, height, every = 3) {
  const ids = new Set();
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x += every) ids.add(roomAt(view, width, height, x, y));
  ids.delete(undefined);
  return ids;
}

test('the compact zoom fits all of Observatory in 50×11, however it was found', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 24, maxLength: 24 }), (turns) => {
      const view = { ...observatory(turns), zoom: 'compact' };
      expect(roomsIn(view, 50, 11).size).toBe(24);
      expect(picture(view, 50, 11)).toContain("@ Director's Study");
    }),
    { numRuns: 12 },
  );
  expect(picture({ ...observatory(), zoom: 'compact' }, 50, 11)).toMatchInlineSnapshot(`
    "

                          ┌Dome──┐Balco
                          │Clock □Hen*
     ┌@Dire───────────────┼Landi─╴Wind*
     │             ┌Map R─┤Spira
     │             └Libra─┼Great─┐Scull ┌Weat*─╴Comet
     ↓      ┌Boath────────┼Gate──┴Kitch─┘Goat
     ╶Darkr─│──────┐Plate │
     ╶Echo*─┴Tide──┘Ciste ╵Ferry

    @ Director's Study
    "
  `);
});

test('a large pane shows it all in boxes, and the size that it wants shows every name', () => {
  const view = observatory();
  expect(picture(view, 150, 35).match(/[┌╔]/g)).toHaveLength(24);
  const { width, height } = mapSize(view);
  expect(rooms.filter(({ name }) => !picture(view, width, height).includes(name))).toEqual([]);
  expect(mapSize(view, { width: 50, height: 11 })).toEqual({ width: 50, height: 11 });
});

test('a small pane marks what lies beyond it, and pans as far as the edge', () => {
  const view = observatory([], 4);
  expect(picture(view, 50, 11)).toMatchInlineSnapshot(`
    "
                         ▲               ▲
                             │
    «──────────────────[ Landing  ]────[Wind Brid…]a
                             │
       [ Map Room ]────[Spiral St…]
             │               │
       [ Library  ]────[@ Great H…]────[ Scullery ]  »
                             │               │
    «──────────────────[Gate Lodge]────[Kitchen G…]──»
         ▼               ▼   │
    @ Great Hall   a to Weather Hut
    "
  `);
  const pan = panned(view, { width: 50, height: 11 }, { x: -99, y: -99 });
  expect(panned({ ...view, pan }, { width: 50, height: 11 }, { x: -1, y: -1 })).toEqual(pan);
  expect(picture({ ...view, pan }, 50, 11)).not.toMatch(/[«▲]/);
  expect(picture({ ...view, pan }, 50, 11)).toMatch(/».*@ Great Hall/s);
});

test('no room is shown in part, and a click on a name finds its room', () => {
  const size = fc.tuple(fc.integer({ min: 30, max: 120 }), fc.integer({ min: 4, max: 36 }));
  fc.assert(
    fc.property(size, fc.nat(23), ([width, height], here) => {
      const view = observatory([], here);
      const shown = picture(view, width, height);
      const count = (pattern) => shown.match(pattern)?.length ?? 0;
      expect([count(/[┌╔[]/g), count(/[┐╗[]/g), count(/[└╚\]]/g)]).toEqual(
        Array(3).fill(count(/[┘╝\]]/g)),
      );
      const lines = shown.slice(1).split('\n');
      const y = lines.findIndex((line) => line.includes('@'));
      expect(roomAt(view, width, height, lines[y].indexOf('@'), y)).toBe(here);
    }),
  );
});

test('items seen and locks met are marked, and explained', () => {
  const player = playing(lighthouse());
  player.type('drop matches', 'n', 'n');
  const view = mapOfGame(player.game, layOut(chartOfGame(player.game)));
  expect(picture(view, 20, 9) + textOf(mapLegend(view))).toMatchInlineSnapshot(`
    "
              ×
         ╔════╧════╗
        ·╢ @ Yard  ║
         ╚════╤════╝
              │
         ┌────┴────┐
         │ Jetty • │
         └─────────┘

    @ you  • item  × lock  · unexplored"
  `);
});

test('a room that an author jumped to falls into place once the way to it is known', () => {
  const player = playing(lighthouse(), '1', { isAuthor: true });
  player.type('go lamp room', 's');
  expect(
    layOut(chartOfGame(player.game)).rooms.map(({ name, x, y }) => `${name} ${x},${y}`),
  ).toEqual(['Jetty 0,2', 'Yard 0,1', 'Lamp Room 0,0']);
});
