/** The start of every save's first line, before the version number. */
export const saveSignature = 'mice-tui save, version';

/** Version 4 only adds to what [story] may contain, so version 3 is read by the same code. */
export const saveVersion = 4;

const summarySection = new RegExp(
  `^${saveSignature} [2-${saveVersion}]\\n\\[summary\\]\\n[^~\\n]+~([^~\\n]+)~([^~\\n]+)~\\d+~\\d+\\n`,
);

/**
 * Reads the summary at the start of a save, without checking the rest. Returns undefined for version
 * 1, which has no summary, and for a file whose layout another program has changed.
 */
export function peekSave(start: string): { title: string; summary: string } | undefined {
  const [, title, summary] = summarySection.exec(start) ?? [];
  return title && summary ? { title, summary } : undefined;
}
