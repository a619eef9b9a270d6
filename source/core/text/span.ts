/** What a piece of text means. The theme gives each a colour that the terminal can show. */
export type Tone = 'dim' | 'accent' | 'good' | 'bad' | 'warn' | 'info' | 'border' | 'ink' | 'paper';

type Hue = 'black' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'white';

export type BasicColour = Hue | `${Hue}Bright` | 'gray';

/** A picture brings its own colours, each with its stand-in for a terminal of 16. */
export type Colour = Tone | { readonly hex: string; readonly basic: BasicColour };

export type Style = {
  readonly tone?: Colour;
  readonly back?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
};

export type Span = Style & { readonly text: string };

/** One line of styled text. */
export type Row = readonly Span[];

export const span = (text: string, tone?: Colour): Span => ({ text, tone });

export const strong = (text: string, tone?: Colour): Span => ({ text, tone, bold: true });

export const textOf = (row: Row): string => row.map(({ text }) => text).join('');

/** In cells of the terminal, or in tiles. */
export type Size = { readonly width: number; readonly height: number };
