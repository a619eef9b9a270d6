import { largest } from '@/core/text/numbers';
import { Tile, tileGlyphs, type Island } from '@/features/island/model/map/island';
import type { Reading } from '@/features/island/model/rules/rulebook';
import { defaultRules } from '@/features/island/model/rules/rules';

/** A small island on which a program is tried. */
export type TrialIsland = Island & {
  /** Its name for `mice-tui export`, which finds it only if it is in lower case. */
  readonly exportName: string;
  /** The part where the mouse lives, drawn in `tileGlyphs` with a border of water. */
  readonly picture: readonly string[];
};

/** Even a cat that wrongly enters water will not cross this many tiles during a mouse's life. */
const isletDistance = 31;

const water = (tiles: number): string => '~'.repeat(tiles);

function bordered(rows: readonly string[]): string[] {
  const width = largest(rows.map((row) => row.length));
  return ['', ...rows, ''].map((row) => `~${row.padEnd(width, '~')}~`);
}

/**
 * Many programs assume one cat with a free tile beside it, one cheese, one hole and two bridges.
 * Whichever of these the picture lacks are put on a distant islet, where they have no effect.
 */
function isletFor(picture: readonly string[]): string {
  const tiles = picture.join('');
  const things = ['C.', 'o', '*'].filter((thing) => !tiles.includes(thing[0]!));
  const bridges = tiles.split('=').length - 1;
  return `${things.join('')}.${'='.repeat(2 - bridges)}`;
}

export function trialIsland(
  name: string,
  runs: number,
  drawing: readonly string[],
  distance = isletDistance,
): TrialIsland {
  const picture = bordered(drawing);
  const islet = isletFor(picture);
  const rows = picture.map((row) =>
    `${row}${water(distance)}${row.includes('M') ? islet : water(islet.length)}~`.replace(
      /./g,
      (glyph) => String(tileGlyphs.indexOf(glyph)),
    ),
  );
  return { name: `Trial ${name}`, exportName: `trial-${name}`, runs, rows, picture };
}

/** Adds water on the east and the south, which changes only the size of the map. */
export function enlarged(island: TrialIsland, width: number, height: number): TrialIsland {
  const rows = Array.from({ length: height }, (_, y) =>
    (island.rows[y] ?? '').padEnd(width, String(Tile.water)),
  );
  return { ...island, rows };
}

/** Uses an existing map as it is, with no islet. */
export const wholeIsland = (exportName: string, island: Island): TrialIsland => ({
  ...island,
  exportName,
  picture: island.rows.map((row) => row.replace(/./g, (tile) => tileGlyphs[Number(tile)]!)),
});

/** The index of the mouse's starting tile, counting row by row. */
export const startingTileOf = ({ rows }: Island): number =>
  rows.join('').indexOf(String(Tile.mouse));

/** A square of land, with `middle` drawn from its centre towards the east. */
export function squareField(side: number, middle: string): string[] {
  const half = side >> 1;
  return Array.from({ length: side }, (_, y) =>
    (y === half ? '.'.repeat(half) + middle : '').padEnd(side, '.'),
  );
}

/** Resets the rules that have no effect on this island, so that readings can share their odds. */
export function rulesThatMatter({ picture }: TrialIsland, reading: Reading): Reading {
  const has = (glyph: string): boolean => picture.some((row) => row.includes(glyph));
  const ifPresent = (glyphs: string): Reading => ([...glyphs].every(has) ? reading : defaultRules);
  const { blockedCat, meeting, catMovesFirst, countsRounds } = ifPresent('C');
  const { catAvoidsHole } = ifPresent('Co');
  const { cheese, mealRoundIsHungry } = ifPresent('*');
  const houseRules = { blockedCat, meeting, cheese, hunger: reading.hunger };
  return { ...houseRules, catMovesFirst, countsRounds, catAvoidsHole, mealRoundIsHungry };
}
