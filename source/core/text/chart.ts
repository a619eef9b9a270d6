import { clamp, largest } from './numbers';
import { plot, type Series } from './plot';
import { type Row, type Size, span } from './span';

export type Axis = {
  readonly from: number;
  readonly to: number;
  readonly label: (value: number) => string;
  readonly isLog?: boolean;
  /**
   * The values to label, most important first. Labels that do not fit are left out. The default is
   * both ends and the middle.
   */
  readonly ticks?: readonly number[];
};

/** The points of each series are given in the units of the axes. */
export type ChartData = { readonly x: Axis; readonly y: Axis; readonly series: readonly Series[] };

/** The position of a value on an axis, from 0 to 1. */
export function positionOn({ from, to, isLog }: Omit<Axis, 'label'>, value: number): number {
  if (from === to) return 0.5;
  return isLog ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
}

const ticksOf = ({ from, to, ticks }: Axis): readonly number[] =>
  ticks ?? [to, from, (from + to) / 2];

function yAxisLabels(axis: Axis, height: number): string[] {
  const labels = Array<string>(height).fill('');
  for (const tick of ticksOf(axis)) {
    // A line is four braille dots tall. Find the tick's dot, as `plot` does, and then its line.
    const line = Math.round((1 - positionOn(axis, tick)) * (height * 4 - 1)) >> 2;
    if (labels[line] === '') labels[line] = axis.label(tick);
  }
  return labels;
}

function xAxisLabels(axis: Axis, width: number): string {
  let line = ' '.repeat(width);
  for (const tick of ticksOf(axis)) {
    const label = axis.label(tick);
    const middle = positionOn(axis, tick) * (width - 1);
    const start = clamp(Math.round(middle - (label.length - 1) / 2), 0, width - label.length);
    const end = start + label.length;
    const isFree = end <= width && line.slice(Math.max(0, start - 1), end + 1).trim() === '';
    if (isFree) line = line.slice(0, start) + label + line.slice(end);
  }
  return line;
}

/**
 * Draws a chart and its axes in exactly the given size. The x axis is left out if the height is
 * under four lines.
 */
export function drawChart({ x, y, series }: ChartData, size: Size, isAscii: boolean): Row[] {
  const height = size.height < 4 ? size.height : size.height - 1;
  const labels = yAxisLabels(y, height);
  const margin = largest(labels.map((label) => label.length));
  const width = size.width - margin - 1;
  if (width < 1) return [];
  const scaled = series.map((each) => ({
    ...each,
    points: each.points.map(
      ([across, up, base = y.from]) =>
        [positionOn(x, across), positionOn(y, up), positionOn(y, base)] as const,
    ),
  }));
  const rows = plot(scaled, width, height, isAscii).map((row, line) => [
    span(labels[line]!.padStart(margin), 'dim'),
    span(isAscii ? '|' : labels[line] ? '┤' : '│', 'border'),
    ...row,
  ]);
  const xAxis = [span(' '.repeat(margin + 1) + xAxisLabels(x, width), 'dim')];
  return height < size.height ? [...rows, xAxis] : rows;
}
