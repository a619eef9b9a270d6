import type { Row, Span, Style } from '@/core/text/span';
import { graphemes, widthOf } from '@/core/text/width';

/** A rectangle of characters to draw on. Anything that is drawn outside it is dropped. */
export class CharGrid {
  readonly #cells: (Span | undefined)[][];

  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.#cells = Array.from({ length: height }, () => new Array<undefined>(width).fill(undefined));
  }

  at(x: number, y: number): string | undefined {
    return this.#cells[y - this.top]?.[x - this.left]?.text;
  }

  write(x: number, y: number, text: string, style: Style): void {
    const cells = this.#cells[y - this.top];
    if (!cells) return;
    let column = x - this.left;
    for (const character of graphemes(text)) {
      const width = widthOf(character);
      // Half of a wide character cannot be shown, so one on the edge is left out.
      if (width > 0 && column >= 0 && column + width <= this.width) {
        // The second cell of a wide character holds no text.
        cells.fill({ ...style, text: '' }, column, column + width);
        cells[column] = { ...style, text: character };
      }
      column += width;
    }
  }

  put(x: number, y: number, row: Row): void {
    for (const { text, ...style } of row) {
      this.write(x, y, text, style);
      x += widthOf(text);
    }
  }

  rows(): Row[] {
    return this.#cells.map((cells) => cells.map((cell) => cell ?? { text: ' ' }));
  }
}
