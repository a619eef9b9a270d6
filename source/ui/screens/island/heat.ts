import { type Colour, type Row, span } from '../../../core/text/span';
import type { Size } from '../../terminal/use-terminal';
import { drawGrid, type Look } from './grid';

const levels = [0, 1, 2, 3, 4, 5, 6] as const;

const heat: readonly Colour[] = [
  { hex: '#262626', basic: 'black' },
  { hex: '#5f0087', basic: 'blue' },
  { hex: '#870087', basic: 'magenta' },
  { hex: '#d7005f', basic: 'red' },
  { hex: '#ff8700', basic: 'yellow' },
  { hex: '#ffd700', basic: 'yellowBright' },
  { hex: '#ffffd7', basic: 'whiteBright' },
];

/** Stands in for the figure on a tile that is too small for one. */
const ramp = ' .:+*#@';

/** Each level is half of the next, since a few tiles near the start get most of the visits. */
function levelOf(value: number, most: number): (typeof levels)[number] {
  return value === 0 ? 0 : levels[Math.max(1, 6 + Math.ceil(Math.log2(value / most)))]!;
}

/** Two digits, and no leading zero: "12", "1.7", ".054". */
function figure(value: number): string {
  if (value >= 99.5) return value.toFixed(0);
  return value < 0.00095 ? '<.001' : value.toPrecision(2).replace(/^0(?=\.)/, '');
}

/** Three characters, for a tile of four. */
function shortFigure(value: number): string {
  if (value >= 0.995) return figure(value);
  return value.toFixed(2).slice(1);
}

function lookOfLevel(level: (typeof levels)[number]): Look {
  return { back: heat[level], tone: level >= 4 ? 'ink' : 'paper' };
}

/**
 * A map that is too large for its pane is shrunk, each cell showing the busiest tile of a block.
 */
function shrink(map: Size, block: number, valueAt: (tile: number) => number): [Size, Float64Array] {
  const size = { width: Math.ceil(map.width / block), height: Math.ceil(map.height / block) };
  const values = new Float64Array(size.width * size.height);
  for (let tile = 0; tile < map.width * map.height; tile++) {
    const cell =
      Math.floor(tile / map.width / block) * size.width + Math.floor((tile % map.width) / block);
    values[cell] = Math.max(values[cell]!, valueAt(tile));
  }
  return [size, values];
}

type Heat = { readonly rows: Row[]; readonly note: string | undefined; readonly footer: Row };

/** Mean visits to each tile, and the scale to read them by. */
export function drawHeat(map: Size, pane: Size, meanVisits: (tile: number) => number): Heat {
  const block = Math.ceil(Math.max(map.width / pane.width, map.height / pane.height));
  const [size, values] = shrink(map, block, meanVisits);
  const most = values.reduce((a, b) => Math.max(a, b));
  const { rows } = drawGrid(size, pane, { x: 0, y: 0 }, ({ x, y }) => {
    const value = values[y * size.width + x]!;
    const level = levelOf(value, most);
    const mark = ramp.charAt(level);
    const glyphs = [
      ` ${figure(value)}`.padStart(6),
      ` ${shortFigure(value)}`.padStart(4),
      mark + mark,
      mark,
    ];
    return { ...lookOfLevel(level), glyphs: value === 0 ? [] : glyphs };
  });
  const steps = levels
    .slice(1)
    .map((level) => ({ ...lookOfLevel(level), text: ramp.charAt(level).repeat(2) }));
  const scale = [
    span(`<${figure(most / 32)} `, 'dim'),
    ...steps,
    span(` ${figure(most)} visits a mouse`, 'dim'),
  ];
  const note = block > 1 ? `${block}×${block} tiles a cell` : undefined;
  return { rows, note, footer: most > 0 ? scale : [span('no visits yet', 'dim')] };
}
