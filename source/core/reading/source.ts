/** A decoded file. Its text is safe to print, and its only kind of line break is `\n`. */
export type Source = {
  readonly file: string;
  readonly text: string;
  /** The text with its tabs, if it has any. In `text`, each tab has become a space. */
  readonly textWithTabs?: string;
  /** Prevents `fromSpreadsheet` from converting the file. */
  readonly isLiteral?: true;
};

export type SourceLine = { readonly number: number; readonly text: string };

/** Yields the lines that are not blank. Splitting a huge file all at once would use too much memory. */
export function* nonBlankLines({ text }: Source): Generator<SourceLine, void> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    const line = text.slice(start, end);
    if (line.trim() !== '') yield { number, text: line };
    start = end + 1;
  }
}

/** A place in a file: `length` characters from index `start` of a line. */
export type Spot = { readonly line: SourceLine; readonly start: number; readonly length: number };

export function wholeLine(line: SourceLine): Spot {
  return { line, start: line.text.search(/\S|$/), length: line.text.trim().length };
}
