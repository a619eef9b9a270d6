/** The start of every save's first line, before the version number. */
export const saveMark = 'mice-tui save, version';

/** What a list of saves needs to know. `progress` is the rooms seen plus the puzzles solved. */
export type SaveSummary = {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly progress: number;
  readonly moves: number;
};

const head = new RegExp(
  `^${saveMark} [23]\\n\\[summary\\]\\n([^~\\n]+)~([^~\\n]+)~([^~\\n]+)~(\\d+)~(\\d+)\\n`,
);

/**
 * Reads the summary from the first 4 KB of a save, which vouches for nothing after it. Undefined
 * for version 1 or a later one than 3, and for a save that has been through another program.
 */
export function peekSave(start: string): SaveSummary | undefined {
  const [, id, title = '', summary = '', progress, moves] = head.exec(start) ?? [];
  return id === undefined
    ? undefined
    : { id, title, summary, progress: Number(progress), moves: Number(moves) };
}
