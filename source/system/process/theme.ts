// Turns the app's named tones, such as `good` and `dim`, into colours that the terminal has.
import { Chalk, type ChalkInstance } from 'chalk';
import { sum } from '@/core/text/numbers';
import type { BasicColour, Colour, Row, Style, Tone } from '@/core/text/span';
import { capitalise } from '@/core/text/text';
import { backgroundFromEnvironment, type Background, type Colours } from './display';

/**
 * Every text colour has a contrast of at least 4.5:1 with its background. If the background is unknown,
 * the colour must reach that on both black and white. Few of the 256 colours do, hence `unknown256`.
 */
const palette: Record<Tone, Record<Background | 'unknown256', string> & { basic: BasicColour }> =
  // prettier-ignore
  {
  dim:    { dark: '#a8a8a8', light: '#626262', unknown: '#767676', unknown256: '#767676', basic: 'gray' },
  border: { dark: '#6c6c6c', light: '#9e9e9e', unknown: '#767676', unknown256: '#767676', basic: 'gray' },
  accent: { dark: '#5fafff', light: '#005faf', unknown: '#1f78c8', unknown256: '#5f5fff', basic: 'cyan' },
  good:   { dark: '#5fd787', light: '#005f00', unknown: '#1a873a', unknown256: '#00875f', basic: 'green' },
  bad:    { dark: '#ff8787', light: '#af0000', unknown: '#d83a34', unknown256: '#af5f5f', basic: 'red' },
  warn:   { dark: '#ffaf5f', light: '#875f00', unknown: '#ae6300', unknown256: '#d700af', basic: 'magenta' },
  info:   { dark: '#d7afff', light: '#8700af', unknown: '#875fd7', unknown256: '#875fd7', basic: 'cyan' },
  ink:    { dark: '#000000', light: '#000000', unknown: '#000000', unknown256: '#000000', basic: 'black' },
  paper:  { dark: '#ffffff', light: '#ffffff', unknown: '#ffffff', unknown256: '#ffffff', basic: 'whiteBright' },
};

export const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

const cubeLevels = [0, 95, 135, 175, 215, 255];

/**
 * Finds the nearest of the 256 colours, which are a 6×6×6 cube from index 16 and 24 greys from index
 * 232. Chalk's own conversion wrongly assumes that the cube's levels are evenly spaced.
 */
function nearestAnsi256(hex: string): number {
  const rgb = channelsOf(hex);
  const distanceTo = (other: number[]): number => Math.hypot(...other.map((v, i) => v - rgb[i]!));
  // The index in `cubeLevels` of the level that is nearest to each channel.
  const steps = rgb.map((value) => (value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40))));
  const grey = Math.max(0, Math.min(23, Math.round((sum(rgb) / 3 - 8) / 10)));
  const isGrey =
    distanceTo(rgb.map(() => 8 + 10 * grey)) < distanceTo(steps.map((step) => cubeLevels[step]!));
  return isGrey ? 232 + grey : 16 + 36 * steps[0]! + 6 * steps[1]! + steps[2]!;
}

export type Theme = {
  readonly colours: Colours;
  /** Every frame is converted to ASCII anyway. Check this only if a picture would convert badly. */
  readonly isAscii: boolean;
  /** Returns a value for Ink's `color` props. */
  readonly colourOf: (colour: Colour | undefined) => string | undefined;
  /** Returns a row as text with escape codes, for canvases and for printed output. */
  readonly paint: (row: Row) => string;
};

/** Even without colour, Chalk needs level 1 to write bold and inverse text. */
export const chalkLevels = { none: 1, basic: 1, rich: 2, true: 3 } as const;

export const isSameStyle = (a: Style, b: Style): boolean =>
  a.tone === b.tone &&
  a.background === b.background &&
  a.bold === b.bold &&
  a.inverse === b.inverse;

export function createTheme(
  colours: Colours,
  isAscii = false,
  background = backgroundFromEnvironment(),
): Theme {
  const chalk = new Chalk({ level: chalkLevels[colours] });
  const column = background === 'unknown' && colours === 'rich' ? 'unknown256' : background;
  const hexOf = (colour: Colour): string =>
    typeof colour === 'string' ? palette[colour][column] : colour.hex;

  function colourOf(colour: Colour | undefined): string | undefined {
    if (colour === undefined || colours === 'none') return undefined;
    if (colours === 'true') return hexOf(colour);
    if (colours === 'rich') return `ansi256(${nearestAnsi256(hexOf(colour))})`;
    // The only grey among the 16 colours is too faint to read on many dark backgrounds.
    if (colour === 'dim') return undefined;
    return (typeof colour === 'string' ? palette[colour] : colour).basic;
  }

  function withColour(style: ChalkInstance, colour?: Colour, isBackground = false): ChalkInstance {
    const name = colourOf(colour);
    if (!colour || name === undefined) return style;
    if (colours === 'true') return style[isBackground ? 'bgHex' : 'hex'](name);
    if (colours === 'rich')
      return style[isBackground ? 'bgAnsi256' : 'ansi256'](nearestAnsi256(hexOf(colour)));
    return style[(isBackground ? `bg${capitalise(name)}` : name) as BasicColour];
  }

  // Styles are cached, because Chalk is slow to build one and a picture uses thousands in a frame.
  const styles = new Map<string, ChalkInstance>();
  const nameOf = (colour: Colour | undefined): string | undefined =>
    typeof colour === 'object' ? colour.hex + colour.basic : colour;

  function chalkFor({ tone, background, bold, inverse }: Style): ChalkInstance {
    const key = `${nameOf(tone)} ${nameOf(background)} ${bold} ${inverse}`;
    if (!styles.has(key)) {
      const weighted = bold ? chalk.bold : chalk;
      const foreground = withColour(inverse ? weighted.inverse : weighted, tone);
      styles.set(key, withColour(foreground, background, true));
    }
    return styles.get(key)!;
  }

  /** Neighbouring spans with the same style share one pair of escape codes. */
  function paint(row: Row): string {
    let [painted, run] = ['', ''];
    row.forEach((part, index) => {
      run += part.text;
      const next = row[index + 1];
      if (next && isSameStyle(part, next)) return;
      painted += chalkFor(part)(run);
      run = '';
    });
    return painted;
  }

  return { colours, isAscii, colourOf, paint };
}
