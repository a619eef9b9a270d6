import { span, type Span, strong, type Style } from '@/core/text/span';
import { blank, rowWidth, truncate, widthOf } from '@/core/text/width';
import type { CharGrid } from './char-grid';
import { isHorizontal, isOnward, oppositeSide, sides } from './chart';
import { arrows, doorstep } from './draw-lines';
import type { LaidRoom } from './layout';
import type { Placed } from './place';
import { type MapView, marks, marksIn } from './view';
import type { MapScale } from './viewport';

const boxes = {
  other: {
    corners: '┌┐└┘',
    edges: '─│',
    ends: '[]',
    ports: { west: '┤', north: '┴', east: '├', south: '┬' },
  },
  here: {
    corners: '╔╗╚╝',
    edges: '═║',
    ends: '[]',
    ports: { west: '╢', north: '╧', east: '╟', south: '╤' },
  },
};

/** A box's lines of text. A name is broken at a space if there is a second line for it. */
export function boxLabel(room: LaidRoom, view: MapView, scale: MapScale): string[] {
  const inner = scale.width - 2;
  const after = marksIn(view, room.id).length;
  const last = after > 0 ? inner - after - 1 : inner;
  const text = (room.id === view.here ? '@ ' : '') + room.name;
  const shown = truncate(text, last);
  const gap = shown === text || scale.height < 4 ? -1 : truncate(text, inner + 2).lastIndexOf(' ');
  return gap > 1
    ? [truncate(text.slice(0, gap), inner), truncate(text.slice(gap + 1), last)]
    : [shown];
}

export function drawBox(grid: CharGrid, room: LaidRoom, view: MapView, scale: MapScale): void {
  const isHere = room.id === view.here;
  const { corners, edges, ends } = isHere ? boxes.here : boxes.other;
  const frame: Style = isHere ? { tone: 'accent', bold: true } : { tone: 'dim' };
  const [left, top, inner] = [room.x * scale.across, room.y * scale.down, scale.width - 2];
  const [west, east] = scale.height > 1 ? [edges[1], edges[1]] : ends;
  for (let y = top; y < top + scale.height; y++)
    grid.write(left, y, `${west}${blank(inner)}${east}`, frame);
  if (scale.height > 1) {
    grid.write(left, top, corners[0] + edges[0]!.repeat(inner) + corners[1], frame);
    grid.write(
      left,
      top + scale.height - 1,
      corners[2] + edges[0]!.repeat(inner) + corners[3],
      frame,
    );
  }
  const lines = boxLabel(room, view, scale);
  const after = marksIn(view, room.id);
  lines.forEach((text, index) => {
    const tail = index === lines.length - 1 && after.length > 0 ? [span(' '), ...after] : [];
    const x = left + 1 + ((inner - widthOf(text) - rowWidth(tail)) >> 1);
    grid.put(x, top + ((scale.height - lines.length) >> 1) + index, [
      { ...(isHere && frame), text },
      ...tail,
    ]);
  });
}

/** Marks each exit on its box, and ends those that are not lines in a dot or a letter. */
export function drawExits(
  grid: CharGrid,
  room: LaidRoom,
  view: MapView,
  scale: MapScale,
  letterFor: (target: Placed) => string,
): void {
  const isHere = room.id === view.here;
  for (const direction of sides) {
    const link = room.links[direction];
    if (!link) continue;
    const [doorX, y] = doorstep(room, direction, scale);
    const outward = isOnward(direction) ? 1 : -1;
    // Two rooms one above the other share the row between them, so their marks are moved apart.
    const sharesGap = (other: LaidRoom): boolean =>
      other.x === room.x && other.y === room.y + outward && oppositeSide[direction] in other.links;
    const isShifted =
      link.kind !== 'line' && !isHorizontal(direction) && view.layout.rooms.some(sharesGap);
    const x = isShifted ? doorX - 2 * outward : doorX;
    if (scale.height > 1) {
      const port = (isHere ? boxes.here : boxes.other).ports[direction];
      const [portX, portY] = isHorizontal(direction) ? [x - outward, y] : [x, y - outward];
      grid.write(portX, portY, port, isHere ? { tone: 'accent', bold: true } : { tone: 'dim' });
    }
    const isLocked = view.isLocked?.(room.id, direction);
    const mark =
      link.kind === 'label'
        ? strong(letterFor(link.to), 'info')
        : isLocked
          ? marks.lock
          : marks.unexplored;
    if (link.kind !== 'line' || isLocked) grid.put(x, y, [mark]);
    // A box one row high has no border to mark, so an arrow shows which room a mark belongs to.
    const hasArrow = (link.kind === 'label' && link.isOneWay) || (isShifted && scale.height === 1);
    const beside = direction === 'west' ? x - 1 : x + 1;
    if (isLocked && link.kind === 'label') grid.put(beside, y, [marks.lock]);
    else if (hasArrow) grid.write(beside, y, arrows[direction], { tone: 'warn', bold: true });
  }
}

/** By the sides that lines leave from, as bits in the order of `sides`. */
const junctions = '□╴╵┘╶─└┴╷┐│┤┌┬├┼';

/** There is space for one mark, so this is the one that matters most. */
function markOf(room: LaidRoom, view: MapView): Span[] {
  const kinds = Object.values(room.links).map(({ kind }) => kind);
  return [
    ...(sides.some((way) => view.isLocked?.(room.id, way)) ? [marks.lock] : []),
    ...(kinds.includes('unexplored') ? [marks.unexplored] : []),
    ...marksIn(view, room.id),
    ...(kinds.includes('label') ? [strong('*', 'info')] : []),
  ].slice(0, 1);
}

/** A room as the junction of its lines, and as much of its name as fits before the next. */
export function drawCompact(grid: CharGrid, room: LaidRoom, view: MapView, scale: MapScale): void {
  const isHere = room.id === view.here;
  const lined = sides.reduce(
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
    span(junctions[lined]!, 'dim'),
    isHere ? { text: name, tone: 'accent', bold: true, inverse: true } : span(name),
    ...mark,
  ]);
}
