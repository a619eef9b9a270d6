import type { Parsed, ProblemLog } from '@/core/reading/problem';
import type { Source, SourceLine, Spot } from '@/core/reading/source';
import { didYouMean } from '@/core/text/nearest';
import { formatNumber, listOf, quote } from '@/core/text/text';
import { readRecordFile, type RecordFormat, recordsIn } from '../files/records';
import { type Room, withExits } from '../world';
import { emptyStory, type Story } from './story';
import { type WorldNames, StoryNames } from './story-names';
import { type StoryDraft, storyRecords } from './story-records';

/** A story, with the position of each ending in its file for the messages of `check`. */
export type StoryFile = {
  readonly story: Story;
  readonly file: string;
  readonly endings: readonly Spot[];
};

const maxRecords = 100_000;
const layout = 'kind~fields, such as title~TEXT';
export const storyFormat: RecordFormat = {
  layout,
  header: /^\s*(kind|record|type)\s*~/i,
  mayBeEmpty: true,
};
const kinds = Object.keys(storyRecords);

/** Reads a story from the lines of a story file, or of the story section of a save. */
export function readStoryLines(
  lines: Iterable<SourceLine>,
  world: WorldNames,
  log: ProblemLog,
  advice = false,
): Omit<StoryFile, 'file'> {
  const story = structuredClone(emptyStory) as StoryDraft;
  const deferred: (() => unknown)[] = [];
  let joined: readonly Room[] | undefined;
  const context = {
    story,
    advice,
    names: new StoryNames(world),
    later: (finish: () => unknown) => void deferred.push(finish),
    roomsWithExits: () => world.rooms && (joined ??= withExits(world.rooms, story)),
  };
  const firstLines = new Map<string, number>();
  const endings: Spot[] = [];
  let total = 0;
  for (const fields of recordsIn(lines, layout, log)) {
    const word = fields.next();
    const kind = kinds.find((known) => known === word.text.toLowerCase());
    if (++total > maxRecords) {
      log.error(word, `past the limit of ${formatNumber(maxRecords)} records`);
      break;
    }
    if (!kind && fields.isFirst && fields.line.text.includes('~')) {
      const hint = didYouMean(word.text, kinds) || ` Expected ${listOf(kinds, 'or')}.`;
      fields.reject(word, `${quote(word.text)} is not a kind of record.${hint}`);
    }
    if (!kind) {
      fields.refuse(word, 'a kind of record');
      continue;
    }
    const unique = (key: string, message: string): void => {
      if (fields.hasFailed || !world.rooms) return;
      if (firstLines.has(key)) fields.reject(word, `${message}, on line ${firstLines.get(key)}`);
      else firstLines.set(key, word.line.number);
    };
    const record = storyRecords[kind]!;
    fields.layout = record.layout;
    record.read(fields, { ...context, unique });
    if (kind === 'end' || kind === 'lose') endings.push(word);
  }
  for (const finish of deferred) finish();
  return { story, endings };
}

export function readStory(
  source: Source,
  world: WorldNames,
  { advice = false } = {},
): Parsed<StoryFile> {
  return readRecordFile(source, storyFormat, (lines, log) => ({
    ...readStoryLines(lines, world, log, advice),
    file: source.file,
  }));
}
