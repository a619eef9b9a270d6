import { largest } from '@/core/text/numbers';
import { truncate } from '@/core/text/width';
import { type Direction, opposite } from '../directions';
import { corners, diagonals, isHorizontal, isPositive, type Side, sides, stairways } from './chart';
import type { LaidOutRoom } from './layout';
import { shortenRoomNames } from './names';
import type { PlacedRoom } from './place';
import { floorName, type MapView, marks, marksIn } from './view';

const box = { width: 200, height: 44 };
const step = { x: 300, y: 110 };
const margin = { x: 110, y: 80 };

const style = `text{font:14px sans-serif;fill:#1f2328;text-anchor:middle}
rect{fill:#f6f8fa;stroke:#57606a}rect.page{fill:#fff;stroke:none}rect.here{stroke:#0969da;stroke-width:3}
line{stroke:#57606a;stroke-width:2}.note{font-size:11px;fill:#0550ae}.lock{font-size:24px;fill:#cf222e}
.floor{font-weight:bold}`;

/** Escapes text for XML. U+FFFE and U+FFFF are not allowed in XML at all, so they are replaced. */
const escapeXml = (text: string): string =>
  text
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, '\ufffd');

type Point = readonly [x: number, y: number];

const centreOf = ({ x, y }: PlacedRoom): Point => [
  margin.x + x * step.x + box.width / 2,
  margin.y + y * step.y + box.height / 2,
];

/** The point at this distance outside the middle of one side of a box. */
function outside(room: PlacedRoom, direction: Side, distance: number): Point {
  const [x, y] = centreOf(room);
  const sign = isPositive(direction) ? 1 : -1;
  return isHorizontal(direction)
    ? [x + sign * (box.width / 2 + distance), y]
    : [x, y + sign * (box.height / 2 + distance)];
}

const text = ([x, y]: Point, content: string, kind = 'name'): string =>
  `<text x="${x}" y="${y}" dy=".35em" class="${kind}">${escapeXml(content)}</text>`;

const line = ([x1, y1]: Point, [x2, y2]: Point, hasArrow: boolean): string =>
  `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"${hasArrow ? ' marker-end="url(#arrow)"' : ''}/>`;

/** Each room's name by id, shortened once for its box and once for notes on exits. */
type Names = Record<'box' | 'note', ReadonlyMap<number, string>>;

const lockAt = (point: Point, view: MapView, room: LaidOutRoom, way: Direction): string[] =>
  view.isLocked?.(room.id, way) ? [text(point, marks.lock.text, 'lock')] : [];

function sideExitsOf(room: LaidOutRoom, view: MapView, names: Names): string[] {
  return sides.flatMap((direction) => {
    const link = room.links[direction];
    if (!link || link.kind === 'unexplored') return [];
    const door = outside(room, direction, 0);
    const lock = lockAt(outside(room, direction, 12), view, room, direction);
    if (link.kind === 'line')
      return [line(door, outside(link.to, opposite[direction], 0), link.isOneWay), ...lock];
    // Two facing exits share one gap, so each note is moved to its own side of it.
    const [x, y] = outside(room, direction, isHorizontal(direction) ? 50 : 24);
    const spot: Point = isHorizontal(direction)
      ? [x, y + (isPositive(direction) ? -14 : 14)]
      : [x, y];
    return [
      line(door, outside(room, direction, 16), true),
      text(spot, `to ${names.note.get(link.to.id)}`, 'note'),
      ...lock,
    ];
  });
}

function diagonalsOf(room: LaidOutRoom, view: MapView, names: Names): string[] {
  const [x, y] = centreOf(room);
  return diagonals.flatMap((direction) => {
    const link = room.links[direction];
    if (!link || link.kind === 'unexplored') return [];
    const [down = 0, right = 0] = corners[direction].map((side) => (isPositive(side) ? 1 : -1));
    const beyond = (across: number, vertical: number): Point => [
      x + right * (box.width / 2 + across),
      y + down * (box.height / 2 + vertical),
    ];
    return [
      line(beyond(-2, -2), beyond(12, 12), true),
      text(beyond(-4, 24), `to ${names.note.get(link.to.id)}`, 'note'),
      ...lockAt(beyond(20, 6), view, room, direction),
    ];
  });
}

/** Stairs are written inside the box, above and below the room's name. */
function stairsOf(room: LaidOutRoom, view: MapView, names: Names): string[] {
  const [x, y] = centreOf(room);
  return stairways.flatMap((way) => {
    const link = room.links[way];
    if (!link || link.kind === 'unexplored') return [];
    const lock = view.isLocked?.(room.id, way) ? marks.lock.text : '';
    const label = `${marks[way].text}${lock} to ${names.note.get(link.to.id)}`;
    return text([x, y + (way === 'up' ? -14 : 14)], label, 'note');
  });
}

function boxOf(room: LaidOutRoom, view: MapView, names: Names): string[] {
  const [x, y] = centreOf(room);
  const isHere = room.id === view.here;
  const label = [
    ...(isHere ? [marks.here.text] : []),
    names.box.get(room.id)!,
    ...marksIn(view, room.id).map((mark) => mark.text),
  ];
  return [
    `<rect x="${x - box.width / 2}" y="${y - box.height / 2}" width="${box.width}" height="${box.height}" rx="6"${isHere ? ' class="here"' : ''}><title>${escapeXml(truncate(room.name, 200))}</title></rect>`,
    text([x, y], label.join(' ')),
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
    const drawn = [boxOf, sideExitsOf, diagonalsOf, stairsOf].flatMap((part) =>
      floor.rooms.flatMap((room) => part(room, view, names)),
    );
    if (name === undefined) return drawn;
    return [`<g transform="translate(0 ${top})">`, text([70, 42], name, 'floor'), ...drawn, '</g>'];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<title>${escapeXml(title)}</title><style>${style}</style>`,
    '<marker id="arrow" viewBox="0 0 10 10" refX="10" refY="5" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0 10 5 0 10z" fill="#57606a"/></marker>',
    `<rect class="page" width="${width}" height="${height}"/>`,
    text([width / 2, 22], truncate(title, 50)),
    ...floors,
    text([width / 2, height - 18], key, 'note'),
    '</svg>\n',
  ].join('\n');
}
