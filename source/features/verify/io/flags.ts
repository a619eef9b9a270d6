import { ruleFlags } from '@/features/island/io/flags';
import { type Flag, outputFlag, sharedFlags, switchFlag } from '@/system/cli/flags';

/**
 * The --csv flag of a command that merges its table into the file. An existing file is accepted if
 * it starts with `firstHeading`, or has a line with both headings. A spreadsheet may have quoted
 * them, moved them, or separated them with semicolons or tabs.
 */
export function sheetFlag(firstHeading: string, otherHeading: string): Flag<string> {
  const cell = (heading: string): string => `[ "]*${heading}[ "]*([,;\\t\\r\\n]|$)`;
  const inLine = (heading: string): string => `(?=(.*[,;\\t])?${cell(heading)})`;
  const headerLine = `(^|[\\r\\n])${inLine(firstHeading)}${inLine(otherHeading)}`;
  return outputFlag(
    'Write the table as CSV, keeping what you added to it',
    new RegExp(`^${cell(firstHeading)}|${headerLine}`, 'i'),
  );
}

const alpha: Flag<number> = {
  help: 'Share of correct files that may be called inconsistent (default: 0.01)',
  value: {
    placeholder: 'P',
    expected: 'a number from 0.000001 to 0.5, such as 0.001',
    parse(text) {
      const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
      return value >= 1e-6 && value <= 0.5 ? value : undefined;
    },
  },
};

const { junit, threads, json } = sharedFlags;

export const verifyFlags = {
  strict: switchFlag("For marking: one reading of the rules, and the map's number of simulations"),
  pool: switchFlag('The files are runs of one program: judge their sum'),
  alpha,
  csv: sheetFlag('file', 'verdict'),
  junit,
  threads,
  ...ruleFlags,
  json,
};
