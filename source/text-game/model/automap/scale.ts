import { clamp, largest } from '@/core/text/numbers';
import type { Size } from '@/core/text/span';
import { truncate, widthOf } from '@/core/text/width';
import type { Layout } from './layout';
import type { MapView } from './view';

/** The size of a room's box, the step from one box to the next, and the space around them all. */
export type MapScale = Size & {
  readonly across: number;
  readonly down: number;
  readonly margin: { readonly x: number; readonly y: number };
  /** A room is a junction and the start of its name, with no box. */
  readonly isCompact: boolean;
};

const gapAcross = 4;
const widestBox = 26;
const narrowestBox = 11;
/** Room around the outer boxes for the marks of their exits. */
const margin = { x: 2, y: 1 };
/** Below this a pane has no rows to spare for tall boxes. */
const tallPane = 24;

const boxes = (width: number, height: number, gapDown = 1): MapScale => ({
  width,
  height,
  across: width + gapAcross,
  down: height + gapDown,
  margin,
  isCompact: false,
});

/** Wide enough for any name with its marks. */
const roomyWidth = ({ rooms }: Layout): number =>
  clamp(
    largest(rooms.map(({ name }) => widthOf(truncate(name, widestBox)))) + 6,
    narrowestBox,
    widestBox,
  );

const extentOf = ({ columns, rows }: Layout, scale: MapScale): Size => ({
  width: (columns - 1) * scale.across + scale.width + 2 * scale.margin.x,
  height: (rows - 1) * scale.down + scale.height + 2 * scale.margin.y,
});

/** The size that shows the whole map in boxes, with nothing to spare. */
export const naturalSize = (layout: Layout): Size => extentOf(layout, boxes(roomyWidth(layout), 3));

function compact(layout: Layout, pane: Size): MapScale {
  const across = clamp(Math.floor(pane.width / layout.columns), 4, roomyWidth(layout));
  const down = 2 * layout.rows - 1 <= pane.height ? 2 : 1;
  const edge = {
    x: across * layout.columns > pane.width ? 1 : 0,
    y: layout.rows > pane.height ? 1 : 0,
  };
  return { width: across - 1, height: 1, across, down, margin: edge, isCompact: true };
}

/** Boxes are as large as lets the whole map be seen, and past that the map scrolls. */
export function chooseScale({ layout, zoom }: MapView, pane: Size): MapScale {
  const { columns, rows } = layout;
  const roomy = roomyWidth(layout);
  const share = (shown: number): number =>
    Math.floor((pane.width - 2 * margin.x + gapAcross) / shown) - gapAcross;
  const around = share(3) >= narrowestBox ? Math.max(3, Math.floor(pane.width / 20)) : 2;
  const shown = share(columns) >= narrowestBox ? columns : Math.min(columns, around);
  const width = clamp(share(shown), narrowestBox, roomy);
  const tall =
    pane.height < tallPane ? [] : [boxes(width, 5, 2), ...(width < roomy ? [boxes(width, 4)] : [])];
  const fitting = [...tall, boxes(width, 3), boxes(width, 1)].find(
    (scale) => extentOf(layout, scale).height <= pane.height,
  );
  if (zoom === 'compact' && (!fitting || share(columns) < narrowestBox))
    return compact(layout, pane);
  return fitting ?? boxes(width, Math.min(rows, 5) * 4 + 1 <= pane.height ? 3 : 1);
}
