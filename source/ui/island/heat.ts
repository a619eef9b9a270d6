import { type Row, span } from '../../core/span';
import type { Point } from '../../island/island';
import type { Size } from '../contexts';
import { drawGrid, type Grid, type Look } from './grid';

const levels = [0, 1, 2, 3, 4, 5, 6] as const;

/** Stands in for the figure on a tile that is too small for one. */
const ramp = ' .:+*#@';

/** Each level is half of the next, since a few tiles near the start get most of the visits. */
function levelOf(value: number, most: number): (typeof levels)[number] {
  return value === 0 ? 0 : levels[Math.max(1, 6 + Math.ceil(Math.log2(value / most)))]!;
}

function figure(value: number): string {
  if (value > 0 && value < 0.0095) return value < 0.0005 ? '~0' : value.toFixed(3).slice(1);
  return value >= 99.5 ? value.toFixed(0) : value.toPrecision(2).replace(/^0(?=\.)/, '');
}

function lookOfLevel(level: (typeof levels)[number]): Look {
  return { back: `heat${level}`, tone: level >= 4 ? 'ink' : 'paper' };
}

/** Mean visits to each tile, and the scale to read them by. */
export function drawHeat(
  map: Size,
  pane: Size,
  focus: Point,
  meanVisits: (tile: number) => number,
): Grid & { readonly scale: Row } {
  let most = 0;
  for (let tile = 0; tile < map.width * map.height; tile++) most = Math.max(most, meanVisits(tile));
  const grid = drawGrid(map, pane, focus, ({ x, y }) => {
    const value = meanVisits(y * map.width + x);
    const level = levelOf(value, most);
    const mark = ramp.charAt(level);
    const text = value < 0.1 && value >= 0.0095 ? value.toFixed(2).slice(1) : figure(value);
    return {
      ...lookOfLevel(level),
      glyphs: value === 0 ? [] : [text.padStart(4), mark + mark, mark],
    };
  });
  const steps = levels
    .slice(1)
    .map((level) => ({ ...lookOfLevel(level), text: ramp.charAt(level).repeat(2) }));
  const scale = [
    span(`<${figure(most / 32)} `, 'dim'),
    ...steps,
    span(` ${figure(most)} visits a mouse`, 'dim'),
  ];
  return { ...grid, scale: most > 0 ? scale : [span('no visits yet', 'dim')] };
}
