import { type Row, span, type Span, strong } from '@/core/text/span';
import { directions } from './chart';
import type { MapView } from './view';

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
