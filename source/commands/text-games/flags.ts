import { path } from '../flag';

export const textGameFlags = {
  map: path('FILE', 'The rooms'),
  items: path('FILE', 'The items (default: StartingItems.txt beside the map)'),
  puzzles: path('FILE', 'The puzzles (default: StartingPuzzles.txt beside the map)'),
  load: path('SAVE', 'Continue a saved game'),
  saves: path('DIR', 'Folder for saves (default: in your data folder)'),
};
