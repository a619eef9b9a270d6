import { mapParsed, mergeProblems, type Parsed } from '@/core/reading/problem';
import type { Source } from '@/core/reading/source';
import { pluralise } from '@/core/text/text';
import { readStory, type StoryFile } from '../story/read-story';
import type { WorldNames } from '../story/story-names';
import { withExits, type World } from '../world';
import { readItems } from './read-items';
import { readMap } from './read-map';
import { puzzlesLeftOut, readPuzzles } from './read-puzzles';

export type WorldPart = 'map' | 'items' | 'puzzles' | 'story';

/** Runs `read` on the text of one part of a world. A part that has no file is an empty text. */
type PartReader = <T>(part: WorldPart, read: (source: Source) => Parsed<T>) => Parsed<T>;

export type ParsedWorld = Parsed<World> & { readonly storyFile?: StoryFile };

type WorldOptions = Pick<WorldNames, 'onMention'> & {
  /** The title to use if the story gives none. */
  readonly defaultTitle: string;
  /** Where the texts came from, in words for the player. */
  readonly location: string;
  /** Also warn about things that are allowed but are probably mistakes. */
  readonly advice?: boolean;
};

export function describeContents(world: Omit<World, 'title' | 'origin'>): string {
  const { rooms, items, puzzles, story } = world;
  return [
    pluralise(rooms.length, 'room'),
    pluralise(items.length, 'item'),
    pluralise(puzzles.length, 'puzzle'),
    ...(story.endings.length > 0 ? [pluralise(story.endings.length, 'ending')] : []),
  ].join(', ');
}

/** Builds a world from its four texts. It goes on after an error, to report every problem. */
export function readWorld(readPart: PartReader, options: WorldOptions): ParsedWorld {
  const { defaultTitle, location, advice, onMention } = options;
  const map = readPart('map', readMap);
  const rooms = map.value?.rooms;
  const items = readPart('items', (source) => readItems(source, rooms, options));
  const puzzles = readPart('puzzles', (source) =>
    mapParsed(readPuzzles(source, options), (list) => ({ list, file: source.file })),
  );
  const names = { rooms, items: items.value, puzzles: puzzles.value?.list, onMention };
  const storyFile = readPart('story', (source) => readStory(source, names, options));
  const story = storyFile.value?.story;
  // The story adds exits and endings, so advice on the map would be wrong without a valid story.
  const mapProblems =
    advice && story ? readPart('map', (source) => readMap(source, { advice, story })) : map;
  const problems = mergeProblems([mapProblems, items, puzzles, storyFile]);
  if (!map.value || !items.value || !puzzles.value || !story)
    return { ...problems, value: undefined };

  const parts = {
    rooms: withExits(map.value.rooms, story),
    visited: map.value.visited,
    items: items.value,
    puzzles: puzzles.value.list,
    story,
  };
  const origin = `${describeContents(parts)} from ${location}`;
  return {
    ...mergeProblems([problems, puzzlesLeftOut(puzzles.value.file, parts)]),
    value: { ...parts, title: story.title ?? defaultTitle, origin },
    storyFile: storyFile.value,
  };
}
