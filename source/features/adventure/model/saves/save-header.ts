/** The start of every save's first line, before the version number. */
export const saveSignature = 'mice-tui save, version';

const summarySection = new RegExp(
  `^${saveSignature} [2-4]\\n\\[summary\\]\\n[^~\\n]+~([^~\\n]+)~([^~\\n]+)~\\d+~\\d+\\n`,
);

/**
 * Reads the summary at the start of a save, without checking the rest. Version 1 has none, and it
 * is not found if another program has changed the layout of the file.
 */
export function peekSave(start: string): { title: string; summary: string } | undefined {
  const [, title, summary] = summarySection.exec(start) ?? [];
  return title && summary ? { title, summary } : undefined;
}
