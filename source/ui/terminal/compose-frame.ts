// A faster replacement for Ink's `Output.get`, which assembles the final text of a frame. Ink's
// version segments every line again and builds three sets for every cell, which is too slow to
// animate a large coloured picture. This version rebuilds only the rows that changed. Ink does not
// export the class, so it is imported by its path.
import Output from '../../../node_modules/ink/build/output.js';
import { blankCell, paintStyled, parseStyled, type StyledCell } from './styled-cells';

type Clip = Partial<Record<'x1' | 'x2' | 'y1' | 'y2', number>>;

type Operation =
  | { readonly type: 'clip'; readonly clip: Clip }
  | { readonly type: 'unclip' }
  | {
      readonly type: 'write';
      readonly x: number;
      readonly y: number;
      readonly text: string;
      readonly transformers: readonly ((line: string, index: number) => string)[];
    };

/** A line of text that starts in column `x`, clipped to the columns from `left` up to `right`. */
type Write = Readonly<{ line: string; x: number; left: number; right: number }>;

/** One finished row. `cells` holds the parsed form of each of its `writes`. */
type Composed = { readonly writes: Write[]; cells: (readonly StyledCell[])[]; text: string };

function writesByRow({ width, height, ...output }: Output): Write[][] {
  const rows = Array.from({ length: height }, (): Write[] => []);
  const clips: Clip[] = [];
  for (const operation of (output as unknown as { operations: Operation[] }).operations) {
    if (operation.type === 'clip') clips.push(operation.clip);
    else if (operation.type === 'unclip') clips.pop();
    else {
      const { x, y, text, transformers } = operation;
      const { x1: left = 0, x2: right = width, y1 = 0, y2 = height } = clips.at(-1) ?? {};
      text.split('\n').forEach((plain, index) => {
        if (y + index < y1 || y + index >= y2) return;
        const line = transformers.reduce((each, transform) => transform(each, index), plain);
        rows[y + index]?.push({ line, x, left, right });
      });
    }
  }
  return rows;
}

const isSameWrite = (a: Write, b: Write): boolean =>
  a.line === b.line && a.x === b.x && a.left === b.left && a.right === b.right;

/** Draws a row's writes on top of each other, reusing what is unchanged since the last frame. */
function composeRow(writes: Write[], width: number, before: Composed | undefined): Composed {
  const oldIndexes = writes.map((write) =>
    before?.writes.findIndex((old) => isSameWrite(old, write)),
  );
  const isSame =
    before?.writes.length === writes.length && oldIndexes.every((at, index) => at === index);
  if (isSame) return before;
  const cells = writes.map(
    ({ line }, index) => before?.cells[oldIndexes[index]!] ?? parseStyled(line),
  );
  const row = Array<StyledCell>(width).fill(blankCell);
  writes.forEach(({ x, left, right }, index) => {
    const [from, to] = [Math.max(x, left), Math.min(x + cells[index]!.length, right, width)];
    for (let column = from; column < to; column++) row[column] = cells[index]![column - x]!;
  });
  return { writes, cells, text: paintStyled(row).trimEnd() };
}

let lastFrame: readonly Composed[] = [];

export function composeFrame(output: Output): ReturnType<Output['get']> {
  const { width, height } = output;
  lastFrame = writesByRow(output).map((writes, y) => composeRow(writes, width, lastFrame[y]));
  return { output: lastFrame.map(({ text }) => text).join('\n'), height };
}

export function replaceInkComposer(): void {
  Output.prototype.get = function (this: Output) {
    return composeFrame(this);
  };
}
