import type { Colour, Span } from '@/core/text/span';
import { type Ink, inks, type SpriteName, sprites, textures } from './sprites';

/** Returns the colour of a pixel, or undefined if it is transparent or outside the picture. */
export type Bitmap = (x: number, y: number) => Ink | undefined;

const inkOf = (letter: string | undefined): Ink | undefined =>
  letter === '.' ? undefined : (letter as Ink);

/** Splits art into lines, and each line into the rows of the drawings that stand side by side. */
const splitDrawings = (art: string): string[][] =>
  art
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));

/** Picks the largest drawing whose size divides `side`, and scales it up to that size. */
export function spriteOf(name: SpriteName, side: number): Bitmap {
  const lines = splitDrawings(sprites[name]);
  const column = lines[0]!.findIndex((row) => side % row.length === 0);
  const scale = side / lines[0]![column]!.length;
  return (x, y) => inkOf(lines[Math.floor(y / scale)]?.[column]?.[Math.floor(x / scale)]);
}

export const modulo = (value: number, period: number): number =>
  ((value % period) + period) % period;

export function textureOf(name: keyof typeof textures): Bitmap {
  const lines = splitDrawings(textures[name]).flat();
  return (x, y) => inkOf(lines[modulo(y, lines.length)]![modulo(x, lines[0]!.length)]);
}

/** Pixel art needs at least 256 colours, so the 16-colour fallback is never used. */
const colourOfInk = Object.fromEntries(
  Object.entries(inks).map(([ink, hex]) => [ink, { hex, basic: 'black' }]),
) as Record<Ink, Colour>;

const halfBlocks = new Map<string, Span>();

/** A cell that shows two pixels. Cells are shared, so that `<Canvas>` can compare by identity. */
export function halfBlock(upper: Ink, lower: Ink): Span {
  const background = colourOfInk[lower];
  const cell =
    halfBlocks.get(upper + lower) ??
    (upper === lower
      ? { text: ' ', background }
      : { text: '▀', tone: colourOfInk[upper], background });
  halfBlocks.set(upper + lower, cell);
  return cell;
}

/** Flattens layers into terminal cells. The first layer is on top, and the last must be opaque. */
export function cellsOfLayers(layers: readonly Bitmap[], side: number): Span[][] {
  const inkAt = (x: number, y: number): Ink =>
    layers.reduce<Ink | undefined>((ink, layer) => ink ?? layer(x, y), undefined)!;
  return Array.from({ length: side / 2 }, (_, line) =>
    Array.from({ length: side }, (_, x) => halfBlock(inkAt(x, 2 * line), inkAt(x, 2 * line + 1))),
  );
}
