import { pathFlag, switchFlag } from '@/system/cli/flags';

export const textGameFlags = {
  map: pathFlag('FILE', 'The rooms'),
  items: pathFlag('FILE', 'The items (default: StartingItems.txt beside the map)'),
  puzzles: pathFlag('FILE', 'The puzzles (default: StartingPuzzles.txt beside the map)'),
  story: pathFlag('FILE', 'The story (default: StartingStory.txt beside the map)'),
  load: pathFlag('SAVE', 'Continue a saved game'),
  saves: pathFlag('DIR', 'Folder for saves (default: in your data folder)'),
  watch: switchFlag('Reload whenever a file is saved, for authors'),
  walkthrough: switchFlag('Print only commands that finish the world (default seed: 1)'),
  svg: pathFlag('FILE', 'Write the map as an SVG picture'),
};
