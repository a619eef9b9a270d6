// Draws the rooms of the automap as boxes of characters, with their names, marks and exits.
import { span, type Span, strong, type Style } from '@/core/text/span';
import { blank, rowWidth, truncate, widthOf } from '@/core/text/width';
import { diagonals, directions, opposite, sides, stairways } from '../directions';
import { arrows, type Drawing, exitPosition } from './draw-lines';
import { type LaidOutRoom, footnotedExits } from './layout';
import { shortenNames } from './names';
import { headingOf, isHorizontal, isPositive } from './rooms';
import { type MapView, marks, marksIn, shownFloor, stairsMark } from './view';
import type { MapScale } from './viewport';

/** The characters for the player's box and for the others. `ports` mark exits on the border. */
const boxes = {
  other: { border: '┌┐└┘─│', ports: { west: '┤', north: '┴', east: '├', south: '┬' } },
  here: { border: '╔╗╚╝═║', ports: { west: '╢', north: '╧', east: '╟', south: '╤' } },
};

/** The marks after a room's name. Stairs go here only if the box has no border to put them on. */
const marksInBox = (room: LaidOutRoom, view: MapView, scale: MapScale): Span[] => [
  ...marksIn(view, room.id),
  ...(scale.height > 1 ? [] : stairways.flatMap((way) => stairsMark(view, room, way))),
];

/** Returns the lines of text for each box. In a tall box, a long name wraps onto a second line. */
export function boxLabels(
  rooms: readonly LaidOutRoom[],
  view: MapView,
  scale: MapScale,
): string[][] {
  const inner = scale.width - 2;
  const slots = rooms.map((room) => {
    const after = marksInBox(room, view, scale).length;
    const before = room.id === view.here ? '@ ' : '';
    const lastWidth = after > 0 ? inner - after - 1 : inner;
    const width = Math.max(0, lastWidth - before.length);
    const sharedElsewhere = view.layout.sharedPrefixes.get(room.name);
    return { name: room.name, width, sharedElsewhere, before, lastWidth };
  });
  return shortenNames(slots).map((shown, at) => {
    const { name, width, before, lastWidth } = slots[at]!;
    const text = before + name;
    if (shown === name || scale.height < 4) return [before + shown];
    const gap = truncate(text, inner + 2).lastIndexOf(' ');
    const lines = [truncate(text.slice(0, gap), inner), truncate(text.slice(gap + 1), lastWidth)];
    // A name may have been shortened so as to tell two rooms apart. Wrapping must not hide that part.
    const mayWrap = gap > 1 && (lines.join(' ') === text || shown === truncate(name, width));
    return mayWrap ? lines : [before + shown];
  });
}

export function drawBox({ grid, view, scale }: Drawing, room: LaidOutRoom, lines: string[]): void {
  const isHere = room.id === view.here;
  const [topLeft, topRight, bottomLeft, bottomRight, edge, wall] =
    boxes[isHere ? 'here' : 'other'].border;
  const frame: Style = isHere ? { tone: 'accent', bold: true } : { tone: 'dim' };
  const [left, top, inner] = [room.x * scale.across, room.y * scale.down, scale.width - 2];
  const [west, east] = scale.height > 1 ? [wall, wall] : '[]';
  for (let y = top; y < top + scale.height; y++)
    grid.write(left, y, `${west}${blank(inner)}${east}`, frame);
  if (scale.height > 1) {
    const line = edge!.repeat(inner);
    grid.write(left, top, topLeft + line + topRight, frame);
    grid.write(left, top + scale.height - 1, bottomLeft + line + bottomRight, frame);
    grid.put(left + inner - 1, top, stairsMark(view, room, 'up'));
    grid.put(left + inner - 1, top + scale.height - 1, stairsMark(view, room, 'down'));
  }
  const after = marksInBox(room, view, scale);
  lines.forEach((text, index) => {
    const tail = index === lines.length - 1 && after.length > 0 ? [span(' '), ...after] : [];
    const x = left + 1 + ((inner - widthOf(text) - rowWidth(tail)) >> 1);
    grid.put(x, top + ((scale.height - lines.length) >> 1) + index, [
      { ...(isHere && frame), text },
      ...tail,
    ]);
  });
}

/**
 * Marks each exit on its box. An unexplored exit ends in a dot, and a footnoted one in a letter.
 */
export function drawExits({ grid, view, scale, letterFor }: Drawing, room: LaidOutRoom): void {
  const isHere = room.id === view.here;
  for (const direction of sides) {
    const link = room.links[direction];
    if (!link) continue;
    const [doorX, y] = exitPosition(room, direction, scale);
    const outward = isPositive(direction) ? 1 : -1;
    // Vertical neighbours share the row between them, so their marks are moved apart.
    const sharesGap = (other: LaidOutRoom): boolean =>
      other.x === room.x && other.y === room.y + outward && opposite[direction] in other.links;
    const isShifted =
      link.kind !== 'line' && !isHorizontal(direction) && shownFloor(view).rooms.some(sharesGap);
    const x = isShifted ? doorX - 2 * outward : doorX;
    if (scale.height > 1) {
      const port = (isHere ? boxes.here : boxes.other).ports[direction];
      const [portX, portY] = isHorizontal(direction) ? [x - outward, y] : [x, y - outward];
      grid.write(portX, portY, port, isHere ? { tone: 'accent', bold: true } : { tone: 'dim' });
    }
    const isLocked = view.isLocked?.(room.id, direction);
    const deadEnd = isLocked ? marks.lock : marks.unexplored;
    const mark = link.kind === 'label' ? strong(letterFor(link.to), 'info') : deadEnd;
    if (link.kind !== 'line' || isLocked) grid.put(x, y, [mark]);
    // A box one row high has no border to mark, so an arrow shows which room a mark belongs to.
    const hasArrow = (link.kind === 'label' && link.isOneWay) || (isShifted && scale.height === 1);
    const beside = direction === 'west' ? x - 1 : x + 1;
    if (isLocked && link.kind === 'label') grid.put(beside, y, [marks.lock]);
    else if (hasArrow) grid.write(beside, y, arrows[direction], { tone: 'warn', bold: true });
  }
}

/** Draws each diagonal exit as a stroke from a corner of the box, ending in a dot or a letter. */
export function drawDiagonals({ grid, view, scale, letterFor }: Drawing, room: LaidOutRoom): void {
  const [left, top] = [room.x * scale.across, room.y * scale.down];
  for (const direction of diagonals) {
    const link = room.links[direction];
    if (!link) continue;
    const [isSouth, isEast] = [headingOf(direction).y > 0, headingOf(direction).x > 0];
    const isLocked = view.isLocked?.(room.id, direction);
    const stroke = span(isSouth === isEast ? '╲' : '╱', 'dim');
    const pair =
      link.kind === 'unexplored'
        ? [stroke, isLocked ? marks.lock : marks.unexplored]
        : [isLocked ? marks.lock : stroke, strong(letterFor(link.to), 'info')];
    // Rooms above and below share this row, so southern marks stay under their own box.
    const inset = isSouth ? 0 : 2;
    const x = isEast ? left + scale.width - 2 + inset : left - inset;
    grid.put(x, isSouth ? top + scale.height : top - 1, isEast ? pair : pair.reverse());
  }
}

/** Indexed by a bit mask of the sides that have lines, in the order of `sides`. */
const junctions = '□╴╵┘╶─└┴╷┐│┤┌┬├┼';

/**
 * A compact room has space for its stairs and one other mark, so the most important one is used.
 */
function compactMarks(room: LaidOutRoom, view: MapView): Span[] {
  const kinds = Object.values(room.links).map(({ kind }) => kind);
  const others = [
    ...(directions.some((way) => view.isLocked?.(room.id, way)) ? [marks.lock] : []),
    ...(kinds.includes('unexplored') ? [marks.unexplored] : []),
    ...marksIn(view, room.id),
    ...(footnotedExits(room).length > 0 ? [strong('*', 'info')] : []),
  ];
  return [
    ...stairways.flatMap((way) => (room.links[way] ? marks[way] : [])),
    ...others.slice(0, 1),
  ];
}

/** Draws each room without a box, as a junction of its lines followed by the start of its name. */
export function drawCompact({ grid, view, scale }: Drawing, rooms: readonly LaidOutRoom[]): void {
  const wholeNames = new Set(rooms.map(({ name }) => name));
  const slots = rooms.map((room) => {
    const [brief, after] = [room.name.replace(/^the (?=\S)/i, ''), compactMarks(room, view)];
    const name = (room.id === view.here ? '@' : '') + (wholeNames.has(brief) ? room.name : brief);
    const shared = view.layout.sharedPrefixes.get(room.name);
    const sharedElsewhere = shared && shared + name.length - room.name.length;
    return { name, width: scale.width - 1 - after.length, sharedElsewhere, after };
  });
  shortenNames(slots, '').forEach((name, at) => {
    const room = rooms[at]!;
    const mask = sides.reduce(
      (bits, way, bit) => bits | (room.links[way]?.kind === 'line' ? 1 << bit : 0),
      0,
    );
    grid.put(room.x * scale.across, room.y * scale.down, [
      span(junctions[mask]!, 'dim'),
      room.id === view.here
        ? { text: name, tone: 'accent', bold: true, inverse: true }
        : span(name),
      ...slots[at]!.after,
    ]);
  });
}
