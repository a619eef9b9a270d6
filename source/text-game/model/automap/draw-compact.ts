import { span, type Span, strong } from '@/core/text/span';
import { truncate } from '@/core/text/width';
import type { CharGrid } from './char-grid';
import { directions } from './chart';
import type { LaidRoom } from './layout';
import type { MapScale } from './scale';
import { type MapView, marks, marksIn } from './view';

/** By the sides that lines leave from, as bits in the order of `directions`. */
const junctions = '□╴╵┘╶─└┴╷┐│┤┌┬├┼';

/** There is space for one mark, so this is the one that matters most. */
function markOf(room: LaidRoom, view: MapView): Span[] {
  const kinds = Object.values(room.links).map(({ kind }) => kind);
  return [
    ...(directions.some((way) => view.isLocked?.(room.id, way)) ? [marks.lock] : []),
    ...(kinds.includes('unexplored') ? [marks.unexplored] : []),
    ...marksIn(view, room.id),
    ...(kinds.includes('label') ? [strong('*', 'info')] : []),
  ].slice(0, 1);
}

/** A room as the junction of its lines, and as much of its name as fits before the next. */
export function drawCompact(grid: CharGrid, room: LaidRoom, view: MapView, scale: MapScale): void {
  const isHere = room.id === view.here;
  const sides = directions.reduce(
    (bits, way, bit) => bits | (room.links[way]?.kind === 'line' ? 1 << bit : 0),
    0,
  );
  const mark = markOf(room, view);
  const space = scale.width - 1 - mark.length;
  // Cut without an ellipsis: at this size a letter says more than the dots.
  const name = truncate(
    `${isHere ? '@' : ''}${room.name.replace(/^the (?=\S)/i, '')} `.padEnd(space + 2),
    space + 1,
  )
    .slice(0, -1)
    .trimEnd();
  grid.put(room.x * scale.across, room.y * scale.down, [
    span(junctions[sides]!, 'dim'),
    isHere ? { text: name, tone: 'accent', bold: true, inverse: true } : span(name),
    ...mark,
  ]);
}
