import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '@/core/text/span';
import { rowWidth, widthOf } from '@/core/text/width';
import { chartOfGame } from '@/features/adventure/model/play/describe';
import { mapOfGame, wholeLayout } from '@/features/adventure/model/play/map-views';
import { drawMap } from '@/text-game/model/automap/draw';
import { layOut } from '@/text-game/model/automap/layout';
import { shortenNames } from '@/text-game/model/automap/names';
import { directions, isVertical } from '@/text-game/model/directions';
import { MapPane } from '@/text-game/ui/map-pane';
import { show } from '../support/show';
import { playing, worldFrom } from '../support/worlds';

const roomsNamed = (...names: string[]) =>
  names.map((name, at) => `${at + 1}~${name}~False~0,0,0,0~x`).join('\n');

const house = worldFrom(
  roomsNamed('Hall', 'Loft', 'Garden', 'Cellar', 'Pond'),
  '',
  '',
  'exit~Hall~up~Loft\nexit~Hall~northeast~Garden\nexit~Hall~down~Cellar\nexit~Hall~southwest~Pond\nlock~Hall~down~in Loft~Shut.',
);

function mapAfter(...lines: string[]) {
  const player = playing(house);
  player.type(...lines);
  return mapOfGame(player.game, layOut(chartOfGame(player.game)));
}

const picture = (view, width: number, height: number) =>
  `\n${drawMap(view, width, height)
    .map((row) => textOf(row).trimEnd())
    .filter(Boolean)
    .join('\n')}\n`;

test('stairs are marked at every scale, and a diagonal is a lettered exit', () => {
  const view = mapAfter('u', 'd', 'ne', 'sw', 'd');
  expect(picture(view, 34, 11)).toMatchInlineSnapshot(`
    "
                       ┌──────────┐
                       │  Garden  │
                       └──────────┘
                   ╱a  b╱
       ╔════════↑═╗
       ║  @ Hall  ║
       ╚════════↓×╝
       ·╱
    a to Garden   b to Hall
    "
  `);
  expect(picture(view, 34, 6)).toMatchInlineSnapshot(`
    "
                       [  Garden  ]
                   ╱a  b╱
       [@ Hall ↑↓×]
       ·╱
    a to Garden   b to Hall
    "
  `);
  expect(picture({ ...view, zoom: 'compact' }, 20, 4)).toMatchInlineSnapshot(`
    "
               □Garden*
     □@Hall↑↓×
    @ Hall
    "
  `);
});

test('a key cycles through the floors, and is not offered if there is only one', () => {
  const pane = show(<MapPane map={mapAfter('u', 'd')} width={40} height={9} />);
  const shown = (frame: string) => frame.match(/Floor \d of \d|Hall|Loft/g);
  expect(shown(pane.frame())).toEqual(['Floor 1 of 2', 'Hall']);
  expect(shown(pane.press('f4'))).toEqual(['Floor 2 of 2', 'Loft']);
  expect(shown(pane.press('ctrl+f'))).toEqual(['Floor 1 of 2', 'Hall']);
  expect(shown(show(<MapPane map={mapAfter()} width={40} height={9} />).press('f4'))).toEqual([
    'Hall',
  ]);
});

test('a chute through two floors does not put the cellar on the middle one', () => {
  const story =
    'start~Attic\nexit~Attic~down~Cellar~one way\nexit~Attic~northeast~Landing\nexit~Landing~down~Hall\nexit~Hall~down~Cellar';
  const { floors } = wholeLayout(
    worldFrom(roomsNamed('Attic', 'Cellar', 'Landing', 'Hall'), '', '', story),
  );
  expect(floors.map(({ rooms }) => rooms.map(({ name }) => name))).toEqual([
    ['Cellar'],
    ['Hall'],
    ['Attic', 'Landing'],
  ]);
});

const anyChart = fc.integer({ min: 1, max: 14 }).chain((size) =>
  fc
    .array(fc.dictionary(fc.constantFrom(...directions), fc.nat(size), { maxKeys: 4 }), {
      minLength: size,
      maxLength: size,
    })
    .map((all) => all.map((exits, id) => ({ id, name: `R${id}R`, exits }))),
);

test('with ten directions, each room has a cell of its own on one floor, and keeps it among the rest', () => {
  const bearings = (rooms) => {
    const sorted = rooms.toSorted((a, b) => a.id - b.id);
    return sorted.map((a) =>
      sorted.map((b) =>
        a.level === b.level ? [Math.sign(a.x - b.x), Math.sign(a.y - b.y)] : a.level - b.level,
      ),
    );
  };
  fc.assert(
    fc.property(anyChart, fc.nat(), (chart, cut) => {
      const layout = layOut(chart);
      expect(new Set(layout.rooms.map(({ x, y, level }) => `${x} ${y} ${level}`)).size).toBe(
        chart.length,
      );
      for (const { links, exits, level } of layout.rooms) {
        for (const [way, link] of Object.entries(links)) {
          expect(link.kind === 'unexplored' ? chart.length : link.to.id).toBe(exits[way]);
          if (link.kind === 'line')
            expect([link.to.level, isVertical(way)]).toEqual([level, false]);
        }
      }
      const count = (cut % chart.length) + 1;
      expect(bearings(layout.rooms.filter(({ id }) => id < count))).toEqual(
        bearings(layOut(chart.slice(0, count)).rooms),
      );
      const floor = layout.floors[cut % layout.floors.length];
      const rows = drawMap({ layout, floor, here: 0, hasPuzzle: () => false }, 220, 64);
      expect(
        rows
          .map(textOf)
          .join()
          .match(/(?<!to )R\d+R/g)
          .sort(),
      ).toEqual(floor.rooms.map(({ name }) => name).sort());
      expect(Math.max(...rows.map(rowWidth))).toBe(220);
    }),
    { numRuns: 40, seed: 1 },
  );
});

test.each([
  [
    ['West Corridor North', 'West Corridor South', 'Wine Cellar Steps'],
    11,
    ['West…North', 'West…South', 'Wine Cella…'],
  ],
  [['Twisty Passage (7)', 'Twisty Passage (12)'], 9, ['Twist…(7)', 'Twis…(12)']],
  [['Great Hall', 'Great Hall Annex'], 9, ['Great Ha…', 'Gre…Annex']],
])('a cut name keeps the word that sets it apart (%#)', (names, width, cut) => {
  expect(shortenNames(names.map((name) => ({ name, width })))).toEqual(cut);
});

test('different names are never cut to one text, and each fits', () => {
  const name = fc
    .string({
      unit: fc.constantFrom('a', 'a', 'aaaa', 'b', ' a', '1', '茶', '🐭', 'e\u0301'),
      minLength: 1,
    })
    .map((text) => text.trim());
  const spaces = fc.uniqueArray(fc.record({ name, width: fc.integer({ min: 2, max: 9 }) }), {
    selector: (space) => space.name,
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(spaces, fc.constantFrom('…', ''), (all, ellipsis) => {
      const cut = shortenNames(all, ellipsis);
      expect(new Set(cut).size).toBe(all.length);
      expect(
        cut.filter((text, at) => widthOf(text) > all[at].width || !text.isWellFormed()),
      ).toEqual([]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['boxes', 'near', 64, 5],
  ['tall boxes', 'near', 64, 30],
  ['boxes one row high', 'near', 64, 3],
  ['the compact zoom', 'compact', 24, 3],
] as const)(
  'in %s, rooms whose names differ only at the end can be told apart',
  (_, zoom, width, height) => {
    const chart = ['Ash', 'Beech', 'Cedar', 'Damson'].map((tree, id) => ({
      id,
      name: `Long Gallery of the Old ${tree}`,
      exits: { ...(id > 0 && { west: id - 1 }), ...(id < 3 && { east: id + 1 }) },
    }));
    const drawn = picture(
      { layout: layOut(chart), here: 0, hasPuzzle: () => false, zoom },
      width,
      height,
    );
    expect(drawn).toMatch(/Bee.*Ced.*Dam/);
  },
);

test('rooms on different floors can be told apart', () => {
  const name = 'Landing of the Great North Tower';
  const layout = wholeLayout(
    worldFrom(roomsNamed(name, name, name), '', '', 'exit~1~up~2\nexit~2~up~3'),
  );
  const drawn = layout.floors.map((floor) =>
    picture({ layout, floor, here: 0, hasPuzzle: () => false }, 30, 5),
  );
  expect(drawn.map((text) => /…\(\d\)/.exec(text)?.[0])).toEqual(['…(1)', '…(2)', '…(3)']);
});
