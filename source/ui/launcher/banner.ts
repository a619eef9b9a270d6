import { type Row, span, strong } from '../../core/text/span';
import { centreRow } from '../../core/text/width';
import type { Size } from '../contexts';

/** "mice" and "-tui" in half blocks. */
const lettering = [
  ['█▄ ▄█ ▀█▀ ▄▀▀▀ █▀▀▀', '     ▀▀█▀▀ █   █ ▀█▀'],
  ['█ ▀ █  █  █    █▀▀ ', ' ▀▀▀   █   █   █  █ '],
  ['▀   ▀ ▀▀▀  ▀▀▀ ▀▀▀▀', '       ▀    ▀▀▀  ▀▀▀'],
] as const;

const tagline = 'three classic programs in one terminal';

/** Large lettering where there is room for it, and block characters to draw it with. */
export function bannerRows({ width, height }: Size, isAscii: boolean): Row[] {
  const small = [[strong('<:3)~~  ', 'warn'), strong('m i c e - t u i', 'accent')]];
  const large = lettering.map(([mice, tui]) => [span(mice, 'accent'), span(tui, 'warn')]);
  if (height < 20) return small.map((row) => centreRow(row, width));
  const padding = height >= 30 ? [[]] : [];
  return [
    ...padding,
    ...(isAscii ? [[], ...small, []] : large),
    [span(tagline, 'dim')],
    ...padding,
  ].map((row) => centreRow(row, width));
}
