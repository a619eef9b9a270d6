import type { ProblemLog } from '@/core/reading/problem';
import { filledLines, type Source, type SourceLine, wholeLine } from '@/core/reading/source';
import { fold } from '@/core/text/text';
import { saveMark } from './save-header';
import { saveEnd, saveVersion, type Section, sectionsOfVersion } from './write-save';

/** Checks the first and the last line of a save, and returns its format version. */
function checkEnds(source: Source, log: ProblemLog): string {
  const [first] = filledLines(source);
  const mark = fold(first?.text.slice(0, 200) ?? '');
  const version = mark.startsWith(saveMark) ? mark.slice(saveMark.length).trim() : undefined;
  const spot = first && wholeLine(first);
  const text = source.text.trimEnd();
  if (version === undefined) {
    log.error(spot, `this is not a save; expected "${saveMark} ${saveVersion}" on its first line`);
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

/** Calls `read` for each section of a save, in order. `read` must consume all of the lines. */
export function eachSection(
  source: Source,
  log: ProblemLog,
  read: (section: Section, lines: Iterable<SourceLine>, version: number) => void,
): void {
  const version = checkEnds(source, log);
  if (log.failed) return;
  const lines = filledLines(source);
  lines.next();
  let current = lines.next().value;
  // Every record contains a ~ and no heading does, so a section ends at the first line without one.
  function* records(): Generator<SourceLine, void> {
    for (current = lines.next().value; current?.text.includes('~'); current = lines.next().value) {
      yield current;
    }
  }
  for (const heading of [...sectionsOfVersion[version]!, saveEnd] as const) {
    if (log.failed) return;
    if (current && fold(current.text.slice(0, 200)) === heading) {
      if (heading !== saveEnd) read(heading, records(), Number(version));
    } else {
      log.error(
        current ? wholeLine(current) : undefined,
        `this save is damaged; expected "${heading}" here`,
      );
    }
  }
  const extra = lines.next().value;
  if (extra && !log.failed)
    log.error(wholeLine(extra), `this save is damaged: it goes on after "${saveEnd}"`);
}
