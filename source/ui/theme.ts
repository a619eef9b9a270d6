import { Chalk, type ChalkInstance, type ForegroundColorName } from 'chalk';
import type { Row, Style, Tone } from '../core/text/span';
import type { Colours } from '../host/process/display';

/**
 * Each tone in 256 colours and in 16. The tones of text are of middling brightness, so they read on
 * dark and light backgrounds alike; the rest are only ever used on one another.
 */
const palette: Record<Tone, [rich: number, basic: ForegroundColorName]> = {
  dim: [244, 'gray'],
  border: [243, 'gray'],
  accent: [32, 'cyan'],
  good: [35, 'green'],
  bad: [167, 'red'],
  warn: [172, 'magenta'],
  info: [134, 'cyan'],
  ink: [16, 'black'],
  paper: [231, 'whiteBright'],
  water: [25, 'blue'],
  wave: [74, 'cyan'],
  land: [107, 'green'],
  landShade: [71, 'green'],
  bridge: [180, 'white'],
  cheese: [220, 'yellow'],
  cat: [160, 'red'],
  trail: [230, 'black'],
  heat0: [235, 'black'],
  heat1: [54, 'blue'],
  heat2: [90, 'magenta'],
  heat3: [161, 'red'],
  heat4: [208, 'yellow'],
  heat5: [220, 'yellowBright'],
  heat6: [230, 'whiteBright'],
};

export type Theme = {
  readonly colours: Colours;
  /**
   * Frames are turned to ASCII on their way out. Only a picture that would not survive that asks.
   */
  readonly isAscii: boolean;
  readonly paint: (row: Row) => string;
  /** For Ink's own `color` props. */
  readonly inkColour: (tone: Tone) => string | undefined;
};

const isSameStyle = (a: Style, b: Style): boolean =>
  a.tone === b.tone && a.back === b.back && a.bold === b.bold && a.inverse === b.inverse;

export function createTheme(colours: Colours, isAscii = false): Theme {
  const chalk = new Chalk({ level: colours === 'rich' ? 2 : 1 });

  function brushFor({ tone, back, bold, inverse }: Style): ChalkInstance {
    let brush = bold ? chalk.bold : chalk;
    if (inverse) brush = brush.inverse;
    if (colours === 'none') return brush;
    if (tone && colours === 'rich') brush = brush.ansi256(palette[tone][0]);
    // The one grey of 16 colours is too faint for text on many dark backgrounds.
    else if (tone && tone !== 'dim') brush = brush[palette[tone][1]];
    if (!back) return brush;
    const [rich, basic] = palette[back];
    const basicBack =
      `bg${basic[0]!.toUpperCase()}${basic.slice(1)}` as `bg${Capitalize<typeof basic>}`;
    return colours === 'rich' ? brush.bgAnsi256(rich) : brush[basicBack];
  }

  return {
    colours,
    isAscii,
    inkColour: (tone) =>
      ({ none: undefined, basic: palette[tone][1], rich: `ansi256(${palette[tone][0]})` })[colours],
    paint(row) {
      let [painted, run] = ['', ''];
      row.forEach((part, index) => {
        run += part.text;
        const next = row[index + 1];
        if (next && isSameStyle(part, next)) return;
        painted += brushFor(part)(run);
        run = '';
      });
      return painted;
    },
  };
}
