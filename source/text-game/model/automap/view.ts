import { type Row, span, type Span, strong } from '@/core/text/span';
import { type Direction, directions } from '../directions';
import type { Layout } from './layout';

/** How far the window has been moved from the player, in columns and rows of rooms. */
export type Pan = { readonly x: number; readonly y: number };

export type MapView = {
  readonly layout: Layout;
  readonly here: number;
  /** Whether a room holds an unsolved puzzle that the player has met. */
  readonly hasPuzzle: (id: number) => boolean;
  readonly hasItems?: (id: number) => boolean;
  readonly isLocked?: (id: number, direction: Direction) => boolean;
  readonly pan?: Pan | undefined;
  /** `compact` gives up boxes and whole names, if that is what it takes to show every room. */
  readonly zoom?: 'near' | 'compact' | undefined;
};

/** A whole map to print, with lines that explain its marks. */
export type MapSheet = {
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
};

/** What stands after a room's name. */
export const marksIn = ({ hasPuzzle, hasItems }: MapView, id: number): Span[] => [
  ...(hasPuzzle(id) ? [marks.puzzle] : []),
  ...(hasItems?.(id) ? [marks.items] : []),
];

/** Explains the marks that the map holds. */
export function mapKey(view: MapView, you = 'you'): Row {
  const { rooms } = view.layout;
  const entries: [Span, string, boolean][] = [
    [marks.here, you, true],
    [marks.puzzle, 'puzzle', rooms.some(({ id }) => view.hasPuzzle(id))],
    [marks.items, 'item', rooms.some(({ id }) => view.hasItems?.(id))],
    [
      marks.lock,
      'lock',
      rooms.some(({ id }) => directions.some((way) => view.isLocked?.(id, way))),
    ],
  ];
  // A key of many marks has to be brief.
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
