import { clamp, largest } from '../core/text/numbers';
import { truncate, widthOf } from '../core/text/width';
import { Canvas } from './canvas';
import type { LaidRoom, Layout } from './layout';
import type { Placed } from './place';

/** The size of a room's box, and of the step from one box to the next. */
export type Scale = { width: number; height: 1 | 3; across: number; down: number };

const gapAcross = 4;
const widestBox = 26;
const narrowestBox = 11;
/** Room around the outer boxes for the marks of their exits. */
const margin = { x: 2, y: 1 };

/** Boxes are as large as lets the whole map be seen, and past that the map scrolls. */
export function chooseScale(
  { rooms, columns, rows }: Layout,
  paneWidth: number,
  paneHeight: number,
): Scale {
  const longest = largest(rooms.map(({ name }) => widthOf(truncate(name, widestBox))));
  const shown = Math.min(columns, Math.max(3, Math.floor(paneWidth / 20)));
  const share = Math.floor((paneWidth - 2 * margin.x + gapAcross) / shown) - gapAcross;
  const width = clamp(Math.min(longest + 6, share), narrowestBox, widestBox);
  const height = Math.min(rows, 5) * 4 + 1 <= paneHeight ? 3 : 1;
  return { width, height, across: width + gapAcross, down: height + 1 };
}

/** A map that fits is centred; a larger one follows the player and stops at its edges. */
function scrollTo(focus: number, extent: number, edge: number, window: number): number {
  if (extent + 2 * edge <= window) return Math.floor((extent - window) / 2);
  return clamp(focus - Math.floor(window / 2), -edge, extent + edge - window);
}

/**
 * A blank canvas over the part of the map around a room, and the rooms on it, the nearest first.
 */
export function windowOn(
  layout: Layout,
  focus: number,
  scale: Scale,
  width: number,
  height: number,
): [Canvas, LaidRoom[]] {
  const { rooms, columns, rows } = layout;
  const here = rooms.find(({ id }) => id === focus)!;
  const canvas = new Canvas(
    scrollTo(
      here.x * scale.across + (scale.width >> 1),
      columns * scale.across - gapAcross,
      margin.x,
      width,
    ),
    scrollTo(here.y * scale.down + (scale.height >> 1), rows * scale.down - 1, margin.y, height),
    width,
    height,
  );
  const distance = ({ x, y }: Placed): number => Math.abs(x - here.x) + Math.abs(y - here.y);
  const visible = rooms.filter(({ x, y }) => {
    const [left, top] = [x * scale.across - canvas.left, y * scale.down - canvas.top];
    return left + scale.width >= 0 && left <= width && top + scale.height >= 0 && top <= height;
  });
  return [canvas, visible.sort((a, b) => distance(a) - distance(b))];
}
