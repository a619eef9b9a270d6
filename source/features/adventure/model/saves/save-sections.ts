import type { ProblemLog } from '@/core/reading/problem';
import { nonBlankLines, type Source, type SourceLine, wholeLine } from '@/core/reading/source';
import { fold } from '@/core/text/text';
import { saveSignature } from './save-header';
import { saveEnd, saveVersion, type Section, sectionsOfVersion } from './write-save';

/** Checks the first and the last line of a save, and returns its format version. */
function checkEnds(source: Source, log: ProblemLog): string {
  const [first] = nonBlankLines(source);
  const mark = fold(first?.text.slice(0, 200) ?? '');
  const version = mark.startsWith(saveSignature)
    ? mark.slice(saveSignature.length).trim()
    : undefined;
  const spot = first && wholeLine(first);
  const text = source.text.trimEnd();
  if (version === undefined) {
    log.error(
      spot,
      `this is not a save; expected "${saveSignature} ${saveVersion}" on its first line`,
    );
  } else if (/^\d+$/.test(version) && Number(version) > saveVersion) {
    log.error(
      spot,
      `this save is from a later version of mice-tui (format ${version}); update to open it`,
    );
  } else if (fold(text.slice(text.lastIndexOf('\n') + 1).slice(0, 200)) !== saveEnd) {
    log.error(undefined, `this save is cut off; expected "${saveEnd}" on its last line`);
  } else if (!/^\d$/.test(version) || !sectionsOfVersion[version]) {
    log.error(spot, `this save is damaged; expected a format version up to ${saveVersion}`);
  }
  return version ?? '';
}

type OpenSave = {
  readonly version: number;
  /** Yields nothing after an error, or if the save's version does not have the section. */
  readonly linesIn: (section: Section) => Iterable<SourceLine>;
  /** Checks that the save ends after its last section. */
  readonly close: () => void;
};

/** Reads a save lazily, because it can be very large. Read its sections in order, each in full. */
export function openSave(source: Source, log: ProblemLog): OpenSave {
  const version = checkEnds(source, log);
  const sections = log.failed ? undefined : sectionsOfVersion[version];
  const lines = nonBlankLines(source);
  lines.next();
  let line = lines.next().value;
  let previous: string | undefined;

  function enter(heading: string): boolean {
    if (log.failed && previous)
      log.error(undefined, `this save is damaged: its ${previous} section cannot be read`);
    if (!log.failed && fold(line?.text.slice(0, 200) ?? '') !== heading)
      log.error(
        line ? wholeLine(line) : undefined,
        `this save is damaged; expected "${heading}" here`,
      );
    previous = log.failed ? undefined : heading;
    return !log.failed;
  }

  return {
    version: Number(version),
    *linesIn(section) {
      if (!sections?.includes(section) || !enter(section)) return;
      // Every record contains a ~ and no heading does, so a section ends at a line without one.
      while ((line = lines.next().value)?.text.includes('~')) yield line;
    },
    close() {
      const extra = enter(saveEnd) && lines.next().value;
      if (extra) log.error(wholeLine(extra), `this save is damaged: it goes on after "${saveEnd}"`);
    },
  };
}
