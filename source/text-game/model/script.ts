import { emptyStack, newestFirst, push, type Stack, stackDepth } from '@/core/state/stack';
import { printable } from '@/core/text/text';

/**
 * The lines typed since the start of a game, from which a test plan can be written. The script is
 * part of the game's state, so undoing a move also removes its line.
 */
export type Script = { readonly lines: Stack<string>; readonly count: number };

/** This is the most that a `Stack` holds. One more line would make it drop the oldest ones. */
export const maxScriptLines = 2 * stackDepth;

export const emptyScript: Script = { lines: emptyStack, count: 0 };

/** Adds lines to a script. Returns undefined once the game is too long to record in full. */
export function extendScript(
  script: Script | undefined,
  lines: readonly string[],
): Script | undefined {
  if (!script || script.count + lines.length > maxScriptLines) return undefined;
  return {
    lines: lines.reduce((stack, line) => push(stack, printable(line).trim()), script.lines),
    count: script.count + lines.length,
  };
}

export const linesOf = ({ lines }: Script): string[] => [...newestFirst(lines)].reverse();
