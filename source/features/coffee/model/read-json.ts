import {
  createScanner,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { ProblemLog } from '@/core/reading/problem';
import type { Source, Spot } from '@/core/reading/source';
import { grouped } from '@/core/text/text';
import { mostRooms } from '@/text-game/model/automap/chart';

export type SpotOf = (part: { readonly offset: number; readonly length: number }) => Spot;

/** Several times what a house of the most rooms needs, and a tree that fits in a small heap. */
const mostTokens = 100 * mostRooms;
const deepestNesting = 32;

const syntaxFaults: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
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
  let starts: number[] | undefined;
  return ({ offset, length }) => {
    if (!starts) {
      starts = [0];
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    }
    // A fault at the very end belongs to the last line that holds anything.
    const place = offset < text.length ? offset : text.trimEnd().length;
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

/** The parser recurses and builds a node for every token, so both are bounded before it runs. */
function isWithinLimits({ text }: Source, spotOf: SpotOf, log: ProblemLog): boolean {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  for (let tokens = 1; !log.failed; tokens++) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const first = text[offset];
    if (first === undefined) break;
    if (first === '[' || first === '{') open.push(first === '[' ? ']' : '}');
    if (first === open.at(-1)) open.pop();
    if (open.length > deepestNesting) {
      log.error(
        spotOf({ offset, length: 1 }),
        `JSON nested past the limit of ${deepestNesting} deep`,
      );
    } else if (tokens > mostTokens) {
      log.error(
        spotOf({ offset, length: 1 }),
        `more JSON than the limit of ${grouped(mostRooms)} rooms can need (${grouped(mostTokens)} tokens)`,
      );
    }
  }
  return !log.failed;
}

/** JSON with comments and trailing commas, as a tree that knows where each part stands. */
export function readJson(source: Source, spotOf: SpotOf, log: ProblemLog): Node | undefined {
  if (!isWithinLimits(source, spotOf, log)) return undefined;
  const errors: ParseError[] = [];
  const tree = parseTree(source.text, errors, { allowTrailingComma: true });
  let reportedLine = 0;
  for (const error of errors) {
    const spot = spotOf(error);
    // One slip sets off several errors on its line, and only the first names the cause.
    if (spot.line.number === reportedLine) continue;
    reportedLine = spot.line.number;
    log.error(spot, syntaxFaults[printParseErrorCode(error.error)] ?? 'this is not valid JSON');
  }
  return log.failed ? undefined : tree;
}
