/** The role of a piece of text. The theme maps each tone to a colour that the terminal can show. */
export type Tone = 'dim' | 'accent' | 'good' | 'bad' | 'warn' | 'info' | 'border' | 'ink' | 'paper';

type Hue = 'black' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'white';

export type BasicColour = Hue | `${Hue}Bright` | 'gray';

/**
 * A tone, or an exact colour for a picture with a fallback for terminals that have only 16 colours.
 */
export type Colour = Tone | { readonly hex: string; readonly basic: BasicColour };

export type Style = {
  readonly tone?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
};

export type Span = Style & { readonly text: string };

/** One line of styled text. */
export type Row = readonly Span[];

export const span = (text: string, tone?: Colour): Span => ({ text, tone });

export const strong = (text: string, tone?: Colour): Span => ({ text, tone, bold: true });

export const textOf = (row: Row): string => row.map(({ text }) => text).join('');

/** A size in terminal cells or in tiles. */
export type Size = { readonly width: number; readonly height: number };
