// Parses JSON for a house, and turns the parser's error codes into messages with a line and column.
import {
  createScanner,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { ProblemLog } from '@/core/reading/problem';
import type { Source, Spot } from '@/core/reading/source';
import { formatNumber } from '@/core/text/text';
import { maxRooms } from '@/text-game/model/automap/rooms';

/** A range of characters in the file, such as a node of the JSON tree. */
type Range = { readonly offset: number; readonly length: number };

/** Finds the line and column of a range, for an error message. */
type SpotOf = (range: Range) => Spot;

/** This is several times what the largest house needs, and its tree still fits in a small heap. */
const maxTokens = 100 * maxRooms;
const maxDepth = 32;

const syntaxErrors: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON; expected text in straight double quotes, such as "Oak"',
  PropertyNameExpected: 'expected a key in double quotes, such as "adjective"',
  ValueExpected: 'expected a value, such as "Oak"',
  ColonExpected: 'expected a colon after the key',
  CommaExpected: 'expected a comma before this',
  CloseBraceExpected: 'expected } to close the room',
  CloseBracketExpected: 'expected ] to close the list',
  EndOfFileExpected: 'expected the end of the file; the rooms go in one list, between [ and ]',
  UnexpectedEndOfString: 'this text is never closed; expected a double quote',
  UnexpectedEndOfComment: 'this comment is never closed; expected */',
  InvalidEscapeCharacter: 'unknown escape; write \\\\ for a backslash',
};

export function spotFinder({ text }: Source): SpotOf {
  // The offset at which each line starts. It is only needed if the file has a problem.
  let starts: number[] | undefined;
  return ({ offset, length }) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    // An error at the very end of the file is shown on the last line that is not blank.
    const place = offset < text.length ? offset : text.trimEnd().length;
    // Use binary search for the line, because a large file can have thousands of problems.
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle]! <= place) low = middle;
      else high = middle;
    }
    const line = text.slice(starts[low], (starts[high] ?? text.length + 1) - 1);
    return { line: { number: low + 1, text: line }, start: place - starts[low]!, length };
  };
}

/** Checks size and depth first, because the parser recurses and builds a node for every token. */
function isWithinLimits({ text }: Source, spotOf: SpotOf, log: ProblemLog): boolean {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  for (let tokens = 1; !log.failed; tokens++) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    if (first === undefined) break;
    if (first === '[' || first === '{') closers.push(first === '[' ? ']' : '}');
    if (first === closers.at(-1)) closers.pop();
    const tooDeep = closers.length > maxDepth && `${maxDepth} levels of nesting`;
    const limit = tooDeep || (tokens > maxTokens && `${formatNumber(maxTokens)} tokens`);
    if (limit) log.error(spotOf({ offset, length: 1 }), `the JSON is past the limit of ${limit}`);
  }
  return !log.failed;
}

/** Parses JSON, allowing comments and trailing commas. Each node knows its place in the file. */
export function readJson(source: Source, spotOf: SpotOf, log: ProblemLog): Node | undefined {
  if (!isWithinLimits(source, spotOf, log)) return undefined;
  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { allowTrailingComma: true });
  let reportedLine = 0;
  for (const error of errors) {
    const spot = spotOf(error);
    // One mistake causes several errors on its line, and only the first names the cause.
    if (spot.line.number === reportedLine) continue;
    reportedLine = spot.line.number;
    log.error(spot, syntaxErrors[printParseErrorCode(error.error)] ?? 'this is not valid JSON');
  }
  return log.failed ? undefined : tree;
}
