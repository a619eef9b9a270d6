/** What a piece of text means. The theme gives each a colour that the terminal can show. */
export type Tone =
  | 'dim'
  | 'accent'
  | 'good'
  | 'bad'
  | 'warn'
  | 'info'
  | 'border'
  | 'ink'
  | 'paper'
  | 'water'
  | 'wave'
  | 'land'
  | 'landShade'
  | 'bridge'
  | 'cheese'
  | 'cat'
  | 'trail'
  | `heat${0 | 1 | 2 | 3 | 4 | 5 | 6}`;

export type Style = {
  readonly tone?: Tone;
  readonly back?: Tone;
  readonly bold?: boolean;
  readonly inverse?: boolean;
};

export type Span = Style & { readonly text: string };

/** One line of styled text. */
export type Row = readonly Span[];

export const span = (text: string, tone?: Tone): Span => ({ text, tone });

export const strong = (text: string, tone?: Tone): Span => ({ text, tone, bold: true });

export const textOf = (row: Row): string => row.map(({ text }) => text).join('');
