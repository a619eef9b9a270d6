import { largest } from '@/core/text/numbers';
import { truncate } from '@/core/text/width';
import { directions, isVertical, opposite } from '../directions';
import {
  type Corner,
  corners,
  isHorizontal,
  isPositive,
  isSide,
  type Side,
  type Stairway,
} from './rooms';
import type { KnownLink, LaidOutRoom } from './layout';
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
export const escapeXml = (text: string): string =>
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

/** An exit to draw. `note` says where it leads, and `lock` is its lock mark, or empty. */
type Exit = KnownLink & { readonly from: PlacedRoom; readonly note: string; readonly lock: string };

const lockAt = (point: Point, lock: string): string[] => (lock ? [text(point, lock, 'lock')] : []);

function sideExit({ from, to, kind, isOneWay, note, lock }: Exit, side: Side): string[] {
  const door = outside(from, side, 0);
  const lockMark = lockAt(outside(from, side, 12), lock);
  if (kind === 'line') return [line(door, outside(to, opposite[side], 0), isOneWay), ...lockMark];
  // Two facing exits share one gap, so each note is moved to its own side of it.
  const [x, y] = outside(from, side, isHorizontal(side) ? 50 : 24);
  const spot: Point = isHorizontal(side) ? [x, y + (isPositive(side) ? -14 : 14)] : [x, y];
  return [line(door, outside(from, side, 16), true), text(spot, note, 'note'), ...lockMark];
}

function diagonalExit({ from, note, lock }: Exit, corner: Corner): string[] {
  const [x, y] = centreOf(from);
  const [down = 0, right = 0] = corners[corner].map((side) => (isPositive(side) ? 1 : -1));
  const beyond = (across: number, vertical: number): Point => [
    x + right * (box.width / 2 + across),
    y + down * (box.height / 2 + vertical),
  ];
  const arrow = line(beyond(-2, -2), beyond(12, 12), true);
  return [arrow, text(beyond(-4, 24), note, 'note'), ...lockAt(beyond(20, 6), lock)];
}

/** Stairs are written inside the box, above and below the room's name. */
function stairs({ from, note, lock }: Exit, way: Stairway): string {
  const [x, y] = centreOf(from);
  return text([x, y + (way === 'up' ? -14 : 14)], `${marks[way].text}${lock} ${note}`, 'note');
}

/** Each room's name by id, shortened once for its box and once for notes on exits. */
type Names = Record<'box' | 'note', ReadonlyMap<number, string>>;

function exitsOf(from: LaidOutRoom, view: MapView, names: Names): string[] {
  return directions.flatMap((way) => {
    const link = from.links[way];
    if (!link || link.kind === 'unexplored') return [];
    const lock = view.isLocked?.(from.id, way) ? marks.lock.text : '';
    const exit = { ...link, from, note: `to ${names.note.get(link.to.id)}`, lock };
    if (isSide(way)) return sideExit(exit, way);
    return isVertical(way) ? stairs(exit, way) : diagonalExit(exit, way);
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
    const drawn = [boxOf, exitsOf].flatMap((part) =>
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
