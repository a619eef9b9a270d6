import { emptyStack, newestFirst, push, type Stack, stackDepth } from '@/core/state/stack';
import { printable } from '@/core/text/text';

/**
 * The lines typed since the start of a game, from which a test plan can be written. The script is
 * part of the game's state, so undoing a move also removes its line.
 */
export type Script = { readonly lines: Stack<string>; readonly count: number };

/** A stack drops its oldest entries beyond this size. */
export const mostScriptLines = 2 * stackDepth;

export const emptyScript: Script = { lines: emptyStack, count: 0 };

/** Adds lines to a script. Returns undefined once the game is too long to record in full. */
export function extended(script: Script | undefined, lines: readonly string[]): Script | undefined {
  if (!script || script.count + lines.length > mostScriptLines) return undefined;
  return {
    lines: lines.reduce((stack, line) => push(stack, printable(line).trim()), script.lines),
    count: script.count + lines.length,
  };
}

export const linesOf = ({ lines }: Script): string[] => [...newestFirst(lines)].reverse();

/**
 * Lines that changed nothing, such as inspecting an item, are kept outside the state and added to
 * the script with the next move. Only the latest 100 are kept.
 */
export const withAside = (asides: readonly string[], line: string): string[] => [
  ...asides.slice(-99),
  line,
];

/** The asides that a move added to the script. Undoing the move makes them pending again. */
export function asidesBetween(before: Script | undefined, after: Script | undefined): string[] {
  return before && after ? linesOf(after).slice(before.count, -1) : [];
}
