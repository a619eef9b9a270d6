/** A decoded file: safe to print, with `\n` for every line end. */
export type Source = {
  readonly file: string;
  readonly text: string;
  /** In `text` a tab is a space. If there were any, this is the same text with them kept. */
  readonly tabbed?: string;
  /** It is read only as it stands, and never as a spreadsheet's export. */
  readonly isLiteral?: true;
};

export type SourceLine = { readonly number: number; readonly text: string };

/** The lines that hold something, one at a time, so that a huge file is never split up whole. */
export function* filledLines({ text }: Source): Generator<SourceLine, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    const line = text.slice(start, end);
    if (line.trim() !== '') yield { number, text: line };
    start = end + 1;
  }
}

/** A spot in a file: `length` characters from index `start` of a line. */
export type Spot = { readonly line: SourceLine; readonly start: number; readonly length: number };

export function wholeLine(line: SourceLine): Spot {
  return { line, start: line.text.search(/\S|$/), length: line.text.trim().length };
}
