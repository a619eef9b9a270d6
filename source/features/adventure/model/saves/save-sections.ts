import type { ProblemLog } from '@/core/reading/problem';
import { nonBlankLines, type Source, type SourceLine, wholeLine } from '@/core/reading/source';
import { fold } from '@/core/text/text';
import { saveSignature, saveVersion } from './save-header';
import { saveEnd } from './write-save';

/** The start of a line, in the form in which it is compared with a heading. */
const headingOf = (text = ''): string => fold(text.slice(0, 200));

/** Checks the first and the last line of a save, and returns its format version if they are right. */
function checkEnds(source: Source, log: ProblemLog): number | undefined {
  const [first] = nonBlankLines(source);
  const spot = first && wholeLine(first);
  const signature = headingOf(first?.text);
  const expected = `${saveSignature} ${saveVersion}`;
  if (!signature.startsWith(saveSignature))
    return log.error(spot, `this is not a save; expected "${expected}" on its first line`);
  const version = signature.slice(saveSignature.length).trim();
  const tooNew = `this save is from a later version of mice-tui (format ${version}); update to open it`;
  if (/^\d+$/.test(version) && Number(version) > saveVersion) return log.error(spot, tooNew);
  const text = source.text.trimEnd();
  if (headingOf(text.slice(text.lastIndexOf('\n') + 1)) !== saveEnd)
    return log.error(undefined, `this save is cut off; expected "${saveEnd}" on its last line`);
  if (/^[1-9]$/.test(version)) return Number(version);
  return log.error(spot, `this save is damaged; expected a format version up to ${saveVersion}`);
}

type OpenSave = {
  readonly version: number;
  /** Yields nothing after an error, or if the save is older than the section's `firstVersion`. */
  readonly linesIn: (heading: string, firstVersion?: number) => Iterable<SourceLine>;
  /** Checks that the save ends after its last section. */
  readonly close: () => void;
};

/** Reads a save lazily, because it can be very large. Read its sections in order, each in full. */
export function openSave(source: Source, log: ProblemLog): OpenSave {
  const version = checkEnds(source, log) ?? 0;
  const lines = nonBlankLines(source);
  lines.next();
  let line = lines.next().value;
  let previous: string | undefined;

  /** Checks that the section before had no errors, and that the next line is this heading. */
  function enter(heading: string): boolean {
    if (log.failed && previous)
      log.error(undefined, `this save is damaged: its ${previous} section cannot be read`);
    const spot = line ? wholeLine(line) : undefined;
    if (!log.failed && headingOf(line?.text) !== heading)
      log.error(spot, `this save is damaged; expected "${heading}" here`);
    previous = log.failed ? undefined : heading;
    return !log.failed;
  }

  return {
    version,
    *linesIn(heading, firstVersion = 1) {
      if (version < firstVersion || !enter(heading)) return;
      // Every record contains a ~ and no heading does, so a section ends at a line without one.
      while ((line = lines.next().value)?.text.includes('~')) yield line;
    },
    close() {
      const extra = enter(saveEnd) && lines.next().value;
      if (extra) log.error(wholeLine(extra), `this save is damaged: it goes on after "${saveEnd}"`);
    },
  };
}
