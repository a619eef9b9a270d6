import { clamp } from '@/core/text/numbers';
import type { BasicColour, Style } from '@/core/text/span';
import type { Colours } from '@/system/process/display';
import { channelsOf } from '@/system/process/theme';

/** Colours from low to high. They avoid the sea's blue, and never contrast red with green. */
export type Ramp = {
  /** For true colour. Levels between two stops are blended. */
  readonly stops: readonly string[];
  /** For terminals with 256 colours. */
  readonly rich: readonly string[];
  readonly basic: readonly BasicColour[];
  /** Characters that show the level when there are 16 colours or none. */
  readonly marks: string;
};

// prettier-ignore
export const ramps = {
  /** For amounts. Each step is lighter than the one before. */
  rising: {
    stops: ['#1a1033', '#51127c', '#932667', '#d0464e', '#f57d20', '#fac33c', '#fcf9b8'],
    rich: ['#1c1c1c', '#5f005f', '#870087', '#af005f', '#d7005f', '#d75f5f', '#ff5f00', '#ff8700', '#ffaf00', '#ffd75f', '#ffffaf'],
    basic: ['black', 'magenta', 'red', 'yellow', 'yellowBright', 'whiteBright'],
    marks: '.:+*#@',
  },
  /** For differences. Zero is the pale colour in the middle. */
  diverging: {
    stops: ['#4b2386', '#9c8ac7', '#f2f0ec', '#f7a94b', '#a84a05'],
    rich: ['#5f0087', '#875faf', '#af87d7', '#d7d7ff', '#eeeeee', '#ffd7af', '#ffaf5f', '#d78700', '#af5f00'],
    basic: ['magenta', 'magentaBright', 'white', 'yellowBright', 'red'],
    marks: '<-.+>',
  },
} satisfies Record<string, Ramp>;

function blend(stops: readonly string[], level: number): string {
  const place = level * (stops.length - 1);
  const [low, high] = [channelsOf(stops[Math.floor(place)]!), channelsOf(stops[Math.ceil(place)]!)];
  const mixed = low.map((value, at) => Math.round(value + (high[at]! - value) * (place % 1)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Above this luminance black text has more contrast than white. The better one has 4.5:1. */
function isLight(hex: string): boolean {
  const [red, green, blue] = channelsOf(hex).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.179;
}

const pick = <Item>(items: ArrayLike<Item>, level: number): Item =>
  items[Math.round(level * (items.length - 1))]!;

export type Shade = Style & { readonly mark: string };

/** The background for a level from 0 to 1, with a text colour that is readable on it. */
export function shadeOf(name: keyof typeof ramps, exactLevel: number, colours: Colours): Shade {
  // Rounding to 64 steps limits the number of different styles that the theme has to cache.
  const level = Math.round(clamp(exactLevel, 0, 1) * 64) / 64;
  const ramp: Ramp = ramps[name];
  const hex = colours === 'true' ? blend(ramp.stops, level) : pick(ramp.rich, level);
  const basic = pick(ramp.basic, level);
  const needsDarkText = colours === 'basic' ? /yellow|white|Bright/.test(basic) : isLight(hex);
  const mark = colours === 'true' || colours === 'rich' ? ' ' : pick(ramp.marks, level);
  return { background: { hex, basic }, tone: needsDarkText ? 'ink' : 'paper', mark };
}
