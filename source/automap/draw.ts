import { type Row, span, strong, type Style } from '../core/text/span';
import { blank, truncate, widthOf } from '../core/text/width';
import type { Canvas } from './canvas';
import { type Direction, directions, isHorizontal, isOnward, opposite } from './chart';
import { type Footnotes, footnotesFor } from './footnotes';
import type { LaidRoom, Layout } from './layout';
import type { Placed } from './place';
import { chooseScale, type Scale, windowOn } from './viewport';

export type MapView = {
  readonly layout: Layout;
  readonly here: number;
  /** Whether a room holds an unsolved puzzle that the player has met. */
  readonly hasPuzzle: (id: number) => boolean;
};

const arrows: Record<Direction, string> = { west: '←', north: '↑', east: '→', south: '↓' };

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

/** The character just outside a box, in the middle of one side. */
function doorstep(room: Placed, direction: Direction, scale: Scale): [x: number, y: number] {
  const [left, top] = [room.x * scale.across, room.y * scale.down];
  return isHorizontal(direction)
    ? [isOnward(direction) ? left + scale.width : left - 1, top + (scale.height >> 1)]
    : [left + (scale.width >> 1), isOnward(direction) ? top + scale.height : top - 1];
}

function drawLine(canvas: Canvas, room: LaidRoom, direction: Direction, scale: Scale): void {
  const link = room.links[direction];
  if (link?.kind !== 'line') return;
  const [x1, y1] = doorstep(room, direction, scale);
  const [x2, y2] = doorstep(link.to, opposite[direction], scale);
  const [fromX, toX] = [
    Math.max(Math.min(x1, x2), canvas.left),
    Math.min(Math.max(x1, x2), canvas.left + canvas.width),
  ];
  const [fromY, toY] = [
    Math.max(Math.min(y1, y2), canvas.top),
    Math.min(Math.max(y1, y2), canvas.top + canvas.height),
  ];
  for (let y = fromY; y <= toY; y++) {
    for (let x = fromX; x <= toX; x++) {
      // Where two lines cross, one passes over the other: a junction would be a false link.
      if (!canvas.at(x, y))
        canvas.write(x, y, isHorizontal(direction) ? '─' : '│', { tone: 'dim' });
    }
  }
  if (link.isOneWay) canvas.write(x2, y2, arrows[direction], { tone: 'warn', bold: true });
}

function drawBox(canvas: Canvas, room: LaidRoom, view: MapView, scale: Scale): void {
  const isHere = room.id === view.here;
  const { corners, edges, ends } = isHere ? boxes.here : boxes.other;
  const frame: Style = isHere ? { tone: 'accent', bold: true } : { tone: 'dim' };
  const [left, top, inner] = [room.x * scale.across, room.y * scale.down, scale.width - 2];
  const middle = top + (scale.height >> 1);
  const [west, east] = scale.height === 3 ? [edges[1], edges[1]] : ends;
  canvas.write(left, middle, `${west}${blank(inner)}${east}`, frame);
  if (scale.height === 3) {
    canvas.write(left, top, corners[0] + edges[0]!.repeat(inner) + corners[1], frame);
    canvas.write(left, top + 2, corners[2] + edges[0]!.repeat(inner) + corners[3], frame);
  }
  const [you, puzzle] = [isHere ? '@ ' : '', view.hasPuzzle(room.id) ? ' ?' : ''];
  const name = you + truncate(room.name, inner - you.length - puzzle.length);
  const start = left + 1 + ((inner - widthOf(name) - puzzle.length) >> 1);
  canvas.write(start, middle, name, isHere ? frame : {});
  canvas.write(start + widthOf(name), middle, puzzle, { tone: 'warn', bold: true });
}

/** Marks each exit on its box, and ends those that are not lines in a dot or a letter. */
function drawExits(
  canvas: Canvas,
  room: LaidRoom,
  view: MapView,
  scale: Scale,
  letterFor: (target: Placed) => string,
): void {
  const isHere = room.id === view.here;
  for (const direction of directions) {
    const link = room.links[direction];
    if (!link) continue;
    const [doorX, y] = doorstep(room, direction, scale);
    const outward = isOnward(direction) ? 1 : -1;
    // Two rooms one above the other share the row between them, so their marks stand apart.
    const sharesGap = (other: LaidRoom): boolean =>
      other.x === room.x && other.y === room.y + outward && opposite[direction] in other.links;
    const isShifted =
      link.kind !== 'line' && !isHorizontal(direction) && view.layout.rooms.some(sharesGap);
    const x = isShifted ? doorX - 2 * outward : doorX;
    if (scale.height === 3) {
      const port = (isHere ? boxes.here : boxes.other).ports[direction];
      const [portX, portY] = isHorizontal(direction) ? [x - outward, y] : [x, y - outward];
      canvas.write(portX, portY, port, isHere ? { tone: 'accent', bold: true } : { tone: 'dim' });
    }
    if (link.kind === 'line') continue;
    const mark = link.kind === 'label' ? letterFor(link.to) : '·';
    const style: Style = { tone: link.kind === 'label' ? 'info' : 'good', bold: true };
    canvas.write(x, y, mark, style);
    // A flat box has no port, so where two share a row the arrow also shows whose mark this is.
    const hasArrow = (link.kind === 'label' && link.isOneWay) || (isShifted && scale.height === 1);
    const beside = direction === 'west' ? x - 1 : x + 1;
    if (hasArrow) canvas.write(beside, y, arrows[direction], { tone: 'warn', bold: true });
  }
}

type Frame = Footnotes & { scale: Scale; canvas: Canvas; visible: LaidRoom[] };

function frameOf({ layout, here }: MapView, width: number, height: number): Frame {
  const scale = chooseScale(layout, width, height);
  const [, nearby] = windowOn(layout, here, scale, width, height);
  const { lines, letterFor } = footnotesFor(nearby, width, Math.ceil((height - 3) / 5));
  const [canvas, visible] = windowOn(layout, here, scale, width, height - lines.length);
  return { scale, canvas, visible, lines, letterFor };
}

/** The room whose box is drawn at a cell of `drawMap`'s picture. */
export function roomAt(
  view: MapView,
  width: number,
  height: number,
  x: number,
  y: number,
): number | undefined {
  const { scale, canvas, visible } = frameOf(view, width, height);
  const isWithin = (at: number, size: number): boolean => at >= 0 && at < size;
  if (!isWithin(y, canvas.height)) return undefined;
  return visible.find(
    (room) =>
      isWithin(x + canvas.left - room.x * scale.across, scale.width) &&
      isWithin(y + canvas.top - room.y * scale.down, scale.height),
  )?.id;
}

/** The map as rows of exactly `height`, the last of which say where its letters lead. */
export function drawMap(view: MapView, width: number, height: number): Row[] {
  const { layout } = view;
  const { scale, canvas, visible, lines, letterFor } = frameOf(view, width, height);

  // A line between two rooms that are out of sight may still cross the window.
  for (const room of layout.rooms)
    for (const direction of directions) drawLine(canvas, room, direction, scale);
  for (const room of visible) drawBox(canvas, room, view, scale);
  const near = { ...view, layout: { ...layout, rooms: visible } };
  for (const room of visible) drawExits(canvas, room, near, scale, letterFor);
  return [...canvas.rows(), ...lines];
}

export function mapKey({ layout, hasPuzzle }: MapView): Row {
  const puzzle = layout.rooms.some(({ id }) => hasPuzzle(id))
    ? [strong('?', 'warn'), span(' puzzle  ', 'dim')]
    : [];
  return [
    strong('@', 'accent'),
    span(' you  ', 'dim'),
    ...puzzle,
    strong('·', 'good'),
    span(' not yet explored', 'dim'),
  ];
}
