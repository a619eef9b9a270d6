import { trimTrailing } from '../text/text';
import type { Source } from './source';

const delimiters = ['\t', ';', ','];

/** The cells of each row, and how many line ends it took up. A quoted cell may hold anything. */
function* rowsOf(
  text: string,
  delimiter: string,
): Generator<[cells: string[], lines: number], void> {
  const plain = new RegExp(`[^${delimiter}\\n]*`, 'y');
  const plainFrom = (start: number): string => ((plain.lastIndex = start), plain.exec(text)![0]);
  let [cells, lines]: [string[], number] = [[], 1];
  for (let at = 0; at <= text.length; at++) {
    let cell = plainFrom(at);
    let end = at + cell.length;
    if (cell.trimStart().startsWith('"')) {
      const open = text.indexOf('"', at);
      let close = text.indexOf('"', open + 1);
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      const after = close >= 0 ? plainFrom(close + 1) : undefined;
      if (after?.trim() === '') {
        const parts = text
          .slice(open + 1, close)
          .replaceAll('""', '"')
          .split('\n');
        [cell, end, lines] = [parts.join(' '), close + 1 + after.length, lines + parts.length - 1];
      }
    }
    cells.push(cell);
    at = end;
    if (text[at] === delimiter) continue;
    yield [cells, lines];
    [cells, lines] = [[], 1];
  }
}

/** The first delimiter that parts most rows of a sample into three filled cells, or else two. */
function delimiterOf(sample: string): string | undefined {
  const parts = (delimiter: string, least: number): boolean => {
    const sizes = [...rowsOf(sample, delimiter)]
      .map(([cells]) => cells.filter((cell) => cell.trim() !== '').length)
      .filter((size) => size > 0);
    return sizes.length > 0 && 2 * sizes.filter((size) => size >= least).length >= sizes.length;
  };
  return delimiters.find((one) => parts(one, 3)) ?? delimiters.find((one) => parts(one, 2));
}

/**
 * A file of records as it was before a spreadsheet saved it, with `joint` between the fields and
 * every record on its old line. Each field may have had a cell, or each record, in quotes if need
 * be. Undefined if the file shows no sign of that.
 */
export function fromSpreadsheet(source: Source, joint: string): Source | undefined {
  const text = source.tabbed ?? source.text;
  const sample = text.slice(0, 16_384).replace(/^ *"?#.*/gm, '');
  const isJoined = sample.includes(joint);
  // Whole records show the delimiter only where an empty cell follows them.
  const delimiter = isJoined ? (/[\t;,](?= *$)/m.exec(sample)?.[0] ?? ',') : delimiterOf(sample);
  if (delimiter === undefined) return undefined;
  let converted = '';
  let page: string[] = [];
  for (const [cells, lines] of rowsOf(text, delimiter)) {
    const glue = isJoined ? delimiter : joint;
    page.push(trimTrailing(cells.join(glue), `${glue} `), '\n'.repeat(lines));
    // Joined a page at a time: millions of short strings would cost far more than their text.
    if (page.length > 4096) [converted, page] = [converted + page.join(''), []];
  }
  converted = (converted + page.join('')).replaceAll('\t', ' ').trimEnd();
  return converted === source.text.trimEnd() ? undefined : { file: source.file, text: converted };
}
