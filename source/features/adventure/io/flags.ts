import { pathFlag, sharedFlags } from '@/system/cli/flags';

const { seed, saves, watch } = sharedFlags;

export const adventureFlags = {
  map: pathFlag('FILE', 'The rooms'),
  items: pathFlag('FILE', 'The items (default: StartingItems.txt beside the map)'),
  puzzles: pathFlag('FILE', 'The puzzles (default: StartingPuzzles.txt beside the map)'),
  story: pathFlag('FILE', 'The story (default: StartingStory.txt beside the map)'),
  seed,
  load: pathFlag('SAVE', 'Continue a saved game'),
  saves,
  watch,
};
