import type { Colour, Span } from '@/core/text/span';
import type { Point } from '../../model/map/island';
import { type Ink, inks, type SpriteName, sprites, textures } from './sprites';

/** The ink of a pixel, or nothing where the picture is see-through. */
export type Bitmap = (x: number, y: number) => Ink | undefined;

const inkOf = (letter: string | undefined): Ink | undefined =>
  letter === '.' ? undefined : (letter as Ink);

const wordsOf = (art: string): string[][] =>
  art
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));

/** The largest drawing that makes up `side` pixels, enlarged if need be. */
export function spriteOf(name: SpriteName, side: number, isMirrored = false): Bitmap {
  const lines = wordsOf(sprites[name]);
  const column = lines[0]!.findIndex((word) => side % word.length === 0);
  const scale = side / lines[0]![column]!.length;
  return (x, y) =>
    inkOf(
      lines[Math.floor(y / scale)]![column]![Math.floor((isMirrored ? side - 1 - x : x) / scale)],
    );
}

/** A sprite that is on its way, and so lies partly outside its square of `side` pixels. */
export function shifted(sprite: Bitmap, side: number, by: Point): Bitmap {
  const isInside = (pixel: number): boolean => pixel >= 0 && pixel < side;
  return (x, y) =>
    isInside(x - by.x) && isInside(y - by.y) ? sprite(x - by.x, y - by.y) : undefined;
}

export const wrapped = (value: number, period: number): number =>
  ((value % period) + period) % period;

export function textureOf(name: keyof typeof textures): Bitmap {
  const lines = wordsOf(textures[name]).flat();
  return (x, y) => inkOf(lines[wrapped(y, lines.length)]![wrapped(x, lines[0]!.length)]);
}

/** Pixels are drawn only in 256 colours or more, so no ink needs a stand-in among the 16. */
const colourOfInk = Object.fromEntries(
  Object.entries(inks).map(([ink, hex]) => [ink, { hex, basic: 'black' }]),
) as Record<Ink, Colour>;

const halfBlocks = new Map<string, Span>();

/** A cell that shows two pixels. The same two always give the same object, which compares quickly. */
export function halfBlock(upper: Ink, lower: Ink): Span {
  const back = colourOfInk[lower];
  const cell =
    halfBlocks.get(upper + lower) ??
    (upper === lower ? { text: ' ', back } : { text: '▀', tone: colourOfInk[upper], back });
  halfBlocks.set(upper + lower, cell);
  return cell;
}

/** A square of pixels as cells. The first layer is on top, and the last must have no gaps. */
export function cellsOfLayers(layers: readonly Bitmap[], side: number): Span[][] {
  const inkAt = (x: number, y: number): Ink =>
    layers.reduce<Ink | undefined>((ink, layer) => ink ?? layer(x, y), undefined)!;
  return Array.from({ length: side / 2 }, (_, line) =>
    Array.from({ length: side }, (_, x) => halfBlock(inkAt(x, 2 * line), inkAt(x, 2 * line + 1))),
  );
}
