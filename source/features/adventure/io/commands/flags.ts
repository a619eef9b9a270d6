import { path, toggle } from '@/system/cli/flags';

export const textGameFlags = {
  map: path('FILE', 'The rooms'),
  items: path('FILE', 'The items (default: StartingItems.txt beside the map)'),
  puzzles: path('FILE', 'The puzzles (default: StartingPuzzles.txt beside the map)'),
  story: path('FILE', 'The story (default: StartingStory.txt beside the map)'),
  load: path('SAVE', 'Continue a saved game'),
  saves: path('DIR', 'Folder for saves (default: in your data folder)'),
  watch: toggle('Reload whenever a file is saved, for authors'),
  walkthrough: toggle('Print only commands that finish the world (default seed: 1)'),
  svg: path('FILE', 'Write the map as an SVG picture'),
};
