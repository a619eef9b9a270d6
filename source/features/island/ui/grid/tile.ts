import type { Row, Size, Style } from '@/core/text/span';
import { cellsOfScene, type Scene, smallestSprite } from '../art/scene';

/** How one tile is drawn at any size. */
export type Look = Style & {
  /** Alternatives from widest to narrowest. The first that fits goes on the tile's middle line. */
  readonly glyphs?: readonly string[];
  /** Alternatives for the line above the glyph. */
  readonly captions?: readonly string[] | undefined;
  /** On a tile that is one line tall, show the caption instead of the glyph. */
  readonly prefersCaption?: boolean;
  /** Lines of text that are repeated to fill the rest of the tile. */
  readonly pattern?: readonly string[];
  /** Pixel art, which replaces the pattern. Its sprites replace the glyph, if they have room. */
  readonly scene?: Scene | undefined;
};

export const glyphFor = (glyphs: readonly string[] | undefined, width: number): string =>
  glyphs?.find((glyph) => glyph.length <= width) ?? '';

const showsSprites = (look: Look, { width }: Size): boolean =>
  look.scene !== undefined && look.scene.sprites.length > 0 && width >= smallestSprite;

export const cellsOfText = (text: string, { tone, background, bold, inverse }: Style): Row =>
  Array.from(text, (character) => ({ text: character, tone, background, bold, inverse }));

function centred(text: string, style: Style, under: Row): Row {
  if (text === '') return under;
  return under.toSpliced(
    (under.length - text.length) >> 1,
    text.length,
    ...cellsOfText(text, style),
  );
}

/** Draws a tile as rows, with one span for each terminal cell. */
export function cellsOfTile(look: Look, size: Size): readonly Row[] {
  const { scene, pattern = [' '], glyphs, captions } = look;
  const { width, height } = size;
  if (showsSprites(look, size)) return cellsOfScene(scene!, width);
  const ground =
    scene && height > 1
      ? cellsOfScene({ ...scene, sprites: [] }, width)
      : Array.from({ length: height }, (_, line) =>
          cellsOfText(pattern[line % pattern.length]!.repeat(width).slice(0, width), look),
        );
  const middle = height === 1 && look.prefersCaption ? captions : glyphs;
  return ground.map((cells, line) => {
    if (line === height >> 1) return centred(glyphFor(middle, width), look, cells);
    return line === (height >> 1) - 1 ? centred(glyphFor(captions, width), look, cells) : cells;
  });
}
