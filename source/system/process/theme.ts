import { Chalk, type ChalkInstance } from 'chalk';
import type { BasicColour, Colour, Row, Style, Tone } from '@/core/text/span';
import { announcedBackground, type Background, type Colours } from './display';

/**
 * Text has a contrast of 4.5:1 or more. Where the background is unknown, only a narrow band of
 * brightness reaches that on both black and white, and the 256 colours have few hues in it.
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

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** The nearest of 256. Chalk takes the levels of their cube for evenly spaced, and they are not. */
function indexOf(hex: string): number {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const gapTo = (other: number[]): number => Math.hypot(...other.map((v, i) => v - channels[i]!));
  const steps = channels.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40)),
  );
  const mean = (channels[0]! + channels[1]! + channels[2]!) / 3;
  const grey = Math.max(0, Math.min(23, Math.round((mean - 8) / 10)));
  const isGrey =
    gapTo(channels.map(() => 8 + 10 * grey)) < gapTo(steps.map((step) => cubeLevels[step]!));
  return isGrey ? 232 + grey : 16 + 36 * steps[0]! + 6 * steps[1]! + steps[2]!;
}

export type Theme = {
  readonly colours: Colours;
  /** Frames become ASCII on their way out. Only a picture that would not survive that asks. */
  readonly isAscii: boolean;
  /** For Ink's `color` props. */
  readonly colourOf: (colour: Colour | undefined) => string | undefined;
  /** For what is drawn cell by cell, and for what is printed. */
  readonly paint: (row: Row) => string;
};

/** Even without colour, bold and inverse need a level of 1. */
export const chalkLevels = { none: 1, basic: 1, rich: 2, true: 3 } as const;

export const isSameStyle = (a: Style, b: Style): boolean =>
  a.tone === b.tone && a.back === b.back && a.bold === b.bold && a.inverse === b.inverse;

export function createTheme(
  colours: Colours,
  isAscii = false,
  background = announcedBackground(),
): Theme {
  const chalk = new Chalk({ level: chalkLevels[colours] });
  const column = background === 'unknown' && colours === 'rich' ? 'unknown256' : background;
  const hexOf = (colour: Colour): string =>
    typeof colour === 'string' ? palette[colour][column] : colour.hex;

  function colourOf(colour: Colour | undefined): string | undefined {
    if (colour === undefined || colours === 'none') return undefined;
    if (colours === 'true') return hexOf(colour);
    if (colours === 'rich') return `ansi256(${indexOf(hexOf(colour))})`;
    // The one grey of 16 colours is too faint for text on many dark backgrounds.
    if (colour === 'dim') return undefined;
    return (typeof colour === 'string' ? palette[colour] : colour).basic;
  }

  function withColour(
    style: ChalkInstance,
    colour: Colour | undefined,
    isBack: boolean,
  ): ChalkInstance {
    const name = colourOf(colour);
    if (name === undefined) return style;
    if (colours === 'true') return isBack ? style.bgHex(name) : style.hex(name);
    if (colours === 'rich') return style[isBack ? 'bgAnsi256' : 'ansi256'](parseInt(name.slice(8)));
    return style[(isBack ? `bg${name[0]!.toUpperCase()}${name.slice(1)}` : name) as BasicColour];
  }

  // Chalk builds a brush slowly, and a picture changes colour thousands of times in a frame.
  const styles = new Map<string, ChalkInstance>();
  const nameOf = (colour: Colour | undefined): string | undefined =>
    typeof colour === 'object' ? colour.hex + colour.basic : colour;

  function chalkFor({ tone, back, bold, inverse }: Style): ChalkInstance {
    const key = `${nameOf(tone)} ${nameOf(back)} ${bold} ${inverse}`;
    if (!styles.has(key)) {
      const weighted = bold ? chalk.bold : chalk;
      styles.set(
        key,
        withColour(withColour(inverse ? weighted.inverse : weighted, tone, false), back, true),
      );
    }
    return styles.get(key)!;
  }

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
