import { type Row, span, type Span, strong } from '@/core/text/span';
import { directions, stairways, type Direction, type Stairway } from '../directions';
import type { Floor, LaidOutRoom, Layout } from './layout';

/** How far the map is scrolled away from the player, in columns and rows of rooms. */
export type Pan = { readonly x: number; readonly y: number };

/** Everything that is needed to draw a map: its layout, the game's state and the user's zoom. */
export type MapView = {
  readonly layout: Layout;
  readonly here: number;
  /** Whether a room holds an unsolved puzzle that the player has met. */
  readonly hasPuzzle: (id: number) => boolean;
  readonly hasItems?: (id: number) => boolean;
  readonly isLocked?: (id: number, direction: Direction) => boolean;
  /** The floor to show, if not the player's. */
  readonly floor?: Floor | undefined;
  readonly pan?: Pan | undefined;
  /** `compact` drops the boxes and shortens the names, if that is needed to show every room. */
  readonly zoom?: 'near' | 'compact' | undefined;
};

export function shownFloor({ layout: { floors, rooms }, here, floor }: MapView): Floor {
  if (floor || floors.length === 1) return floor ?? floors[0]!;
  const { level } = rooms.find(({ id }) => id === here)!;
  return floors[level - floors[0]!.level]!;
}

/** Floors are numbered from the lowest known one. A map with one floor has no floor name. */
export const floorName = ({ floors }: Layout, { level }: Floor): string | undefined =>
  floors.length > 1 ? `Floor ${level - floors[0]!.level + 1} of ${floors.length}` : undefined;

/** A whole map for the `map` command to print, with notes to go under it. */
export type PrintableMap = {
  readonly title: string;
  readonly view: MapView;
  readonly notes: readonly string[];
};

export const marks = {
  here: strong('@', 'accent'),
  puzzle: strong('?', 'warn'),
  items: strong('•', 'info'),
  lock: strong('×', 'bad'),
  unexplored: strong('·', 'good'),
  up: strong('↑', 'info'),
  down: strong('↓', 'info'),
};

/** The marks that follow a room's name. */
export const marksIn = ({ hasPuzzle, hasItems }: MapView, id: number): Span[] => [
  ...(hasPuzzle(id) ? [marks.puzzle] : []),
  ...(hasItems?.(id) ? [marks.items] : []),
];

/** The marks for a room's stairs, which also show whether they are locked or unexplored. */
export function stairsMark(view: MapView, { id, links }: LaidOutRoom, way: Stairway): Span[] {
  if (!links[way]) return [];
  if (view.isLocked?.(id, way)) return [marks[way], marks.lock];
  return links[way].kind === 'unexplored' ? [marks[way], marks.unexplored] : [marks[way]];
}

/** Builds a legend for the marks that appear in these rooms. */
export function mapLegend(view: MapView, hereLabel = 'you', rooms = shownFloor(view).rooms): Row {
  const stairs = stairways.filter((way) => rooms.some(({ links }) => links[way]));
  const stairsText = stairs.map((way) => marks[way].text).join('');
  const hasLock = (id: number): boolean => directions.some((way) => view.isLocked?.(id, way));
  const entries: [Span, string, boolean][] = [
    [marks.here, hereLabel, rooms.some(({ id }) => id === view.here)],
    [marks.puzzle, 'puzzle', rooms.some(({ id }) => view.hasPuzzle(id))],
    [marks.items, 'item', rooms.some(({ id }) => view.hasItems?.(id))],
    [marks.lock, 'lock', rooms.some(({ id }) => hasLock(id))],
    [{ ...marks.up, text: stairsText }, 'stairs', stairs.length > 0],
  ];
  // A legend with many entries needs shorter words to fit on one line.
  const isCrowded = entries.filter(([, , isShown]) => isShown).length > 2;
  entries.push([
    marks.unexplored,
    isCrowded ? 'unexplored' : 'not yet explored',
    rooms.some(({ links }) => Object.values(links).some(({ kind }) => kind === 'unexplored')),
  ]);
  return entries
    .filter(([, , isShown]) => isShown)
    .flatMap(([mark, meaning], index) => [
      span(index > 0 ? '  ' : ''),
      mark,
      span(` ${meaning}`, 'dim'),
    ]);
}
