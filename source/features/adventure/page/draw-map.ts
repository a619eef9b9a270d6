// Draws one floor of the automap as SVG. The rooms are placed by the same code as in the terminal.
import { type Span, textOf } from '@/core/text/span';
import { truncate } from '@/core/text/width';
import { wrap } from '@/core/text/wrap';
import type { Footnotes } from '@/text-game/model/automap/footnotes';
import type { LaidOutRoom } from '@/text-game/model/automap/layout';
import type { PlacedRoom } from '@/text-game/model/automap/place';
import { headingOf, type Point } from '@/text-game/model/automap/rooms';
import { type MapView, marks, marksIn, stairsMark } from '@/text-game/model/automap/view';
import {
  directions,
  isVertical,
  opposite,
  stairways,
  type Direction,
} from '@/text-game/model/directions';
import { svgElement } from './dom';
import { dispatch } from './store';

const box = { width: 88, height: 44 };
/** The distance between the centres of neighbouring boxes. */
const step = { x: 116, y: 76 };
const margin = 26;
const lineHeight = 14;
const lettersPerLine = 12;

const centreOf = ({ x, y }: PlacedRoom): Point => ({ x: x * step.x, y: y * step.y });

/** The point at this distance outside a box, from the middle of a side or from a corner. */
function outside(room: PlacedRoom, way: Direction, distance = 0): Point {
  const [centre, heading] = [centreOf(room), headingOf(way)];
  return {
    x: centre.x + heading.x * (box.width / 2 + distance),
    y: centre.y + heading.y * (box.height / 2 + distance),
  };
}

const line = (from: Point, to: Point, className: string): SVGElement =>
  svgElement('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: className });

/** A mark in a small circle, coloured by its tone as in the terminal. */
function badge({ x, y }: Point, mark: readonly Span[]): SVGElement {
  const [text, tone] = [textOf(mark), mark.at(-1)!.tone as string];
  return svgElement(
    'g',
    { class: `mark ${tone}` },
    svgElement('circle', { cx: x, cy: y, r: text.length > 1 ? 10 : 8 }),
    svgElement('text', { x, y }, text),
  );
}

/** The layout asks for no slanting lines, because a terminal cannot draw them. SVG can. */
function isDiagonalNeighbour(room: PlacedRoom, way: Direction, to: PlacedRoom): boolean {
  const { x, y } = headingOf(way);
  const isBeside = to.level === room.level && to.x === room.x + x && to.y === room.y + y;
  return x !== 0 && y !== 0 && isBeside && (to.exits[opposite[way]] ?? room.id) === room.id;
}

/** An exit is a line to its room, or else a stub that ends in a dot or in a footnote's letter. */
function exitOf(
  room: LaidOutRoom,
  way: Direction,
  letterFor: Footnotes['letterFor'],
): SVGElement[] {
  const link = room.links[way];
  if (!link || isVertical(way)) return [];
  const [door, tip] = [outside(room, way), outside(room, way, 14)];
  if (link.kind === 'unexplored') {
    const dot = svgElement('circle', { cx: tip.x, cy: tip.y, r: 3.5, class: 'unexplored' });
    return [line(door, tip, ''), dot];
  }
  if (link.kind === 'line' || isDiagonalNeighbour(room, way, link.to)) {
    const back = opposite[way];
    // A wide line in the background's colour goes underneath, so crossing lines do not look joined.
    const gap = line(outside(room, way, 1), outside(link.to, back, 1), 'gap');
    const path = line(door, outside(link.to, back), link.isOneWay ? 'one-way' : '');
    return [gap, path];
  }
  // The letter is nudged sideways, so that it misses a lock and the letter of a facing exit.
  const nudge = way.includes('north') || way === 'east' ? 9 : -9;
  const spot = tip.y === door.y ? { ...tip, y: tip.y + nudge } : { ...tip, x: tip.x + nudge };
  return [line(door, spot, ''), badge(spot, [{ text: letterFor(link.to), tone: 'info' }])];
}

function boxOf(room: LaidOutRoom, view: MapView): SVGElement {
  const { x, y } = centreOf(room);
  const [first = '', ...rest] = wrap(room.name, lettersPerLine).map(textOf);
  const lines = rest.length > 0 ? [first, truncate(rest.join(' '), lettersPerLine + 1)] : [first];
  const top = y - ((lines.length - 1) * lineHeight) / 2;
  const isHere = room.id === view.here;
  const drawn = svgElement(
    'g',
    { class: 'room', role: 'button', tabindex: 0, 'aria-current': `${isHere}` },
    svgElement('title', {}, room.name),
    svgElement('rect', { x: x - box.width / 2, y: y - box.height / 2, ...box, rx: 5 }),
    ...lines.map((text, index) => svgElement('text', { x, y: top + index * lineHeight }, text)),
  );
  const goThere = (): void => dispatch({ type: 'goTo', room: room.id });
  drawn.onclick = goThere;
  drawn.onkeydown = (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    goThere();
  };
  return drawn;
}

/** The marks on a box's edges: stairs at the right, contents at the left, and locks on doors. */
function marksOf(room: LaidOutRoom, view: MapView): SVGElement[] {
  const { x, y } = centreOf(room);
  const stairs = stairways.flatMap((way) => {
    const edge = y + (way === 'up' ? -box.height : box.height) / 2;
    return room.links[way] ? badge({ x: x + 24, y: edge }, stairsMark(view, room, way)) : [];
  });
  const contents = marksIn(view, room.id).map((mark, index) =>
    badge({ x: x - 30 + 17 * index, y: y - box.height / 2 - 1 }, [mark]),
  );
  const locks = directions
    .filter((way) => !isVertical(way) && view.isLocked?.(room.id, way))
    .map((way) => badge(outside(room, way, 1), [marks.lock]));
  return [...stairs, ...contents, ...locks];
}

export function drawRooms(
  rooms: readonly LaidOutRoom[],
  view: MapView,
  letterFor: Footnotes['letterFor'],
): SVGElement {
  const [xs, ys] = [rooms.map(({ x }) => x * step.x), rooms.map(({ y }) => y * step.y)];
  const left = Math.min(...xs) - box.width / 2 - margin;
  const top = Math.min(...ys) - box.height / 2 - margin;
  const width = Math.max(...xs) + box.width / 2 + margin - left;
  const height = Math.max(...ys) + box.height / 2 + margin - top;
  const arrowhead = svgElement(
    'marker',
    { id: 'arrowhead', markerWidth: 5, markerHeight: 5, refX: 5, refY: 2.5, orient: 'auto' },
    svgElement('path', { d: 'M0 0 5 2.5 0 5z' }),
  );
  const drawing = svgElement(
    'svg',
    { viewBox: `${left} ${top} ${width} ${height}`, role: 'group', 'aria-label': 'Visited rooms' },
    arrowhead,
    ...rooms.map((room) => boxOf(room, view)),
    ...rooms.flatMap((room) => directions.flatMap((way) => exitOf(room, way, letterFor))),
    ...rooms.flatMap((room) => marksOf(room, view)),
  );
  // The styles shrink the map to fit its panel, but only so far as the names can still be read.
  drawing.style.setProperty('--width', `${width}px`);
  return drawing;
}
