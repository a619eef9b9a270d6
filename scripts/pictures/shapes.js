// Converts one terminal frame to SVG shapes. Block and braille characters become lines instead of
// text, because fonts leave gaps between them.

export const cell = { width: 8, height: 16 };
export const [foreground, background] = ['#d6d6d6', '#16181d'];

const hex = (value) => `#${value.toString(16).padStart(6, '0')}`;

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Calls back with the start and the length of each run of equal values. */
function eachRun(values, visit) {
  for (let start = 0, end = 0; start < values.length; start = end) {
    while (end < values.length && values[end] === values[start]) end++;
    if (values[start]) visit(values[start], start, end - start);
  }
}

function cellsOf(line) {
  return Array.from({ length: line.length }, (_, x) => {
    const at = line.getCell(x);
    const colours = [
      at.isFgDefault() ? foreground : hex(at.getFgColor()),
      at.isBgDefault() ? background : hex(at.getBgColor()),
    ];
    const [fore, back] = at.isInverse() ? colours.reverse() : colours;
    return { text: at.getChars() || ' ', fore, back, bold: !!at.isBold() };
  });
}

const isBraille = (text) => /[\u2800-\u28ff]/.test(text);

/** Draws the top and bottom halves of a row as thick horizontal lines. */
function blocksOf(cells, top) {
  const shapes = [];
  ['▀█', '▄█'].forEach((filling, half) =>
    eachRun(
      cells.map(({ text, fore, back }) => (filling.includes(text) ? fore : back)),
      (colour, x, length) => {
        const path = `M${x * cell.width} ${top + 4 + 8 * half}h${length * cell.width}`;
        if (colour !== background) shapes.push({ kind: 'blocks', colour, content: path });
      },
    ),
  );
  return shapes;
}

const eighths = '▁▂▃▅▆▇';

/** Draws the bars of charts, whose heights are in eighths of a cell. */
function barsOf(cells, top) {
  return cells.flatMap(({ text, fore }, x) => {
    if (!eighths.includes(text)) return [];
    const path = `M${x * cell.width + 4} ${top + cell.height}v${-2 * (text.charCodeAt(0) - 0x2580)}`;
    return { kind: 'blocks', colour: fore, content: path };
  });
}

/** Draws braille as dotted lines. The pairs are the bits of the left and right dots in each row. */
function dotsOf(cells, top) {
  const shapes = [];
  // prettier-ignore
  [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]].forEach((bits, level) =>
    eachRun(
      cells.flatMap(({ text, fore }) => bits.map((bit) => isBraille(text) && text.charCodeAt(0) & bit && fore)),
      (colour, x, length) => {
        const path = `M${x * 4 + 2} ${top + 2 + 4 * level}h${length * 4 - 3}`;
        shapes.push({ kind: 'dots', colour, content: path });
      },
    ),
  );
  return shapes;
}

/** Places each word separately, so that the columns line up in any monospaced font. */
function wordsOf(cells, top) {
  const shapes = [];
  eachRun(
    cells.map(
      ({ text, fore, bold }) =>
        !` ▀▄█${eighths}`.includes(text) && !isBraille(text) && `${fore} ${bold}`,
    ),
    (_, x, length) => {
      const word = cells
        .slice(x, x + length)
        .map(({ text }) => text)
        .join('');
      const stretch = length > 1 ? ` textLength="${length * cell.width}"` : '';
      const content = `<text x="${x * cell.width}" y="${top + 12}"${stretch}>${escaped(word)}</text>`;
      shapes.push({ kind: cells[x].bold ? 'bold' : 'words', colour: cells[x].fore, content });
    },
  );
  return shapes;
}

/** The app must be running in 24-bit colour. */
export function shapesOf({ rows, buffer }) {
  return Array.from({ length: rows }, (_, row) => {
    const cells = cellsOf(buffer.active.getLine(row));
    return [blocksOf, barsOf, dotsOf, wordsOf].flatMap((shapesIn) =>
      shapesIn(cells, row * cell.height),
    );
  }).flat();
}
