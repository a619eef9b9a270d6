import { largest } from '@/core/text/numbers';
import { truncate } from '@/core/text/width';
import { escapeXml } from '@/core/text/xml';
import { directions, isSide, isVertical, opposite, type Direction } from '../directions';
import type { LaidOutRoom } from './layout';
import { shortenRoomNames } from './names';
import type { PlacedRoom } from './place';
import { headingOf, type Point } from './rooms';
import { floorName, type MapView, marks, marksIn } from './view';

const box = { width: 200, height: 44 };
const step = { x: 300, y: 110 };
const margin = { x: 110, y: 80 };

const style = `text{font:14px sans-serif;fill:#1f2328;text-anchor:middle}
rect{fill:#f6f8fa;stroke:#57606a}rect.page{fill:#fff;stroke:none}rect.here{stroke:#0969da;stroke-width:3}
line{stroke:#57606a;stroke-width:2}.note{font-size:11px;fill:#0550ae}.lock{font-size:24px;fill:#cf222e}
.floor{font-weight:bold}`;

const centreOf = ({ x, y }: PlacedRoom): Point => ({
  x: margin.x + x * step.x + box.width / 2,
  y: margin.y + y * step.y + box.height / 2,
});

/** The point at these distances outside a box, from the middle of a side or from a corner. */
function outside(room: PlacedRoom, way: Direction, across: number, down = across): Point {
  const [centre, heading] = [centreOf(room), headingOf(way)];
  return {
    x: centre.x + heading.x * (box.width / 2 + across),
    y: centre.y + heading.y * (box.height / 2 + down),
  };
}

const text = ({ x, y }: Point, content: string, kind = 'name'): string =>
  `<text x="${x}" y="${y}" dy=".35em" class="${kind}">${escapeXml(content)}</text>`;

const line = (from: Point, to: Point, hasArrow = true): string =>
  `<line x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}"${hasArrow ? ' marker-end="url(#arrow)"' : ''}/>`;

/** Each room's name by id, shortened once for its box and once for notes on exits. */
type Names = Record<'box' | 'note', ReadonlyMap<number, string>>;

/** An exit is a line to its room, or else an arrow with a note that says where it leads. */
function exitOf(room: LaidOutRoom, way: Direction, view: MapView, names: Names): string[] {
  const link = room.links[way];
  if (!link || link.kind === 'unexplored') return [];
  const lock = view.isLocked?.(room.id, way) ? marks.lock.text : '';
  const note = `to ${names.note.get(link.to.id)}`;
  const at = (across: number, down?: number): Point => outside(room, way, across, down);
  const lockAt = (point: Point): string[] => (lock ? [text(point, lock, 'lock')] : []);

  if (link.kind === 'line')
    return [line(at(0), outside(link.to, opposite[way], 0), link.isOneWay), ...lockAt(at(12))];
  if (isSide(way)) {
    // Two facing exits share one gap, so each note is moved to its own side of it.
    const { x, y } = at(50, 24);
    const spot = { x, y: y - 14 * headingOf(way).x };
    return [line(at(0), at(16)), text(spot, note, 'note'), ...lockAt(at(12))];
  }
  if (!isVertical(way))
    return [line(at(-2), at(12)), text(at(-4, 24), note, 'note'), ...lockAt(at(20, 6))];
  // Stairs are written inside the box, above and below the room's name.
  const { x, y } = centreOf(room);
  const spot = { x, y: y + (way === 'up' ? -14 : 14) };
  return [text(spot, `${marks[way].text}${lock} ${note}`, 'note')];
}

function boxOf(room: LaidOutRoom, view: MapView, names: Names): string[] {
  const { x, y } = centreOf(room);
  const isHere = room.id === view.here;
  const label = [
    ...(isHere ? [marks.here.text] : []),
    names.box.get(room.id)!,
    ...marksIn(view, room.id).map((mark) => mark.text),
  ];
  return [
    `<rect x="${x - box.width / 2}" y="${y - box.height / 2}" width="${box.width}" height="${box.height}" rx="6"${isHere ? ' class="here"' : ''}><title>${escapeXml(truncate(room.name, 200))}</title></rect>`,
    text({ x, y }, label.join(' ')),
  ];
}

/** Draws the whole map as SVG, laid out as in the terminal, with the highest floor at the top. */
export function mapSvg(view: MapView, title: string, key: string): string {
  const { layout } = view;
  const names = {
    box: shortenRoomNames(22, layout.rooms),
    note: shortenRoomNames(14, layout.rooms),
  };
  const columns = largest(layout.floors.map((floor) => floor.columns));
  const width = 2 * margin.x + (columns - 1) * step.x + box.width;
  let height = 0;
  const floors = layout.floors.toReversed().flatMap((floor) => {
    const [top, name] = [height, floorName(layout, floor)];
    height += 2 * margin.y + (floor.rows - 1) * step.y + box.height;
    const drawn = [
      ...floor.rooms.flatMap((room) => boxOf(room, view, names)),
      ...floor.rooms.flatMap((room) => directions.flatMap((way) => exitOf(room, way, view, names))),
    ];
    if (name === undefined) return drawn;
    const heading = text({ x: 70, y: 42 }, name, 'floor');
    return [`<g transform="translate(0 ${top})">`, heading, ...drawn, '</g>'];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<title>${escapeXml(title)}</title><style>${style}</style>`,
    '<marker id="arrow" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0 10 5 0 10z" fill="#57606a"/></marker>',
    `<rect class="page" width="${width}" height="${height}"/>`,
    text({ x: width / 2, y: 22 }, truncate(title, 50)),
    ...floors,
    text({ x: width / 2, y: height - 18 }, key, 'note'),
    '</svg>\n',
  ].join('\n');
}
