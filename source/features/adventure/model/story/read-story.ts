import type { Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source, SourceLine, Spot } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { grouped, listOf, quote } from '@/core/text/text';
import { readRecordFile, type RecordFormat, recordsIn } from '../files/records';
import { type Room, withExits } from '../world';
import { noStory, type Story } from './story';
import { type Cast, StoryNames } from './story-names';
import { type Draft, storyRecords } from './story-records';

/** A story, and where its endings stand in the file, for what `check` has to say of them. */
export type StoryFile = {
  readonly story: Story;
  readonly file: string;
  readonly endings: readonly Spot[];
};

const mostRecords = 100_000;
const layout = 'kind~fields, such as title~TEXT';
export const storyFormat: RecordFormat = {
  layout,
  header: /^\s*(kind|record|type)\s*~/i,
  mayBeEmpty: true,
};
const kinds = Object.keys(storyRecords);

/** Reads a story from lines, which may be part of a save. */
export function readStoryLines(
  lines: Iterable<SourceLine>,
  cast: Cast,
  log: ProblemLog,
  advice = false,
): Omit<StoryFile, 'file'> {
  const story = JSON.parse(JSON.stringify(noStory)) as Draft;
  const waiting: (() => unknown)[] = [];
  let joined: readonly Room[] | undefined;
  const context = {
    story,
    advice,
    names: new StoryNames(cast),
    later: (finish: () => unknown) => void waiting.push(finish),
    roomsWithExits: () => cast.rooms && (joined ??= withExits(cast.rooms, story)),
  };
  const claims = new Map<string, number>();
  const endings: Spot[] = [];
  let total = 0;
  for (const fields of recordsIn(lines, layout, log)) {
    const word = fields.next();
    const kind = kinds.find((known) => known === word.text.toLowerCase());
    if (++total > mostRecords) {
      log.error(word, `past the limit of ${grouped(mostRecords)} records`);
      break;
    }
    if (!kind && fields.isFirst && fields.line.text.includes('~')) {
      const hint = didYouMean(word.text, kinds) || ` Expected ${listOf(kinds, 'or')}.`;
      fields.reject(word, `${quote(word.text)} is no kind of record.${hint}`);
    }
    if (!kind) {
      fields.refuse(word, 'a kind of record');
      continue;
    }
    const claim = (key: string, fault: string): void => {
      if (fields.hasFailed || !cast.rooms) return;
      if (claims.has(key)) fields.reject(word, `${fault}, on line ${claims.get(key)}`);
      else claims.set(key, word.line.number);
    };
    const record = storyRecords[kind]!;
    fields.layout = record.layout;
    record.read(fields, { ...context, claim });
    if (kind === 'end' || kind === 'lose') endings.push(word);
  }
  for (const finish of waiting) finish();
  return { story: { ...noStory, ...story }, endings };
}

export function readStory(source: Source, cast: Cast, { advice = false } = {}): Parsed<StoryFile> {
  return readRecordFile(source, storyFormat, (lines, log) => ({
    ...readStoryLines(lines, cast, log, advice),
    file: source.file,
  }));
}
