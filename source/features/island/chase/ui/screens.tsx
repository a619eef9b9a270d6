import type { AppContext, LauncherEntry } from '@/features/feature';
import { Cover, pickIsland } from '../../ui/screens';
import { openProgress } from '../io/progress-file';
import { levelPath, type Puzzle } from '../io/puzzles';
import { showChase, title } from './chase-screen';
import { LevelsScreen } from './levels-screen';

/** Shows the list of levels, and over it the first island to play, if there is one. */
export function showLevels(app: AppContext, first?: Puzzle): void {
  const progress = openProgress();
  app.navigator.push(<LevelsScreen app={app} progress={progress} />);
  if (first) showChase(app.navigator, first, progress);
}

/** The launcher shows a level, centred on a tile that keeps the mouse, cat and cheese in view. */
const [coverLevel, coverFocus] = [3, { x: 4, y: 2 }];

export const chaseEntry: LauncherEntry = {
  group: 'Play',
  title,
  about: 'You are the mouse. Outwit the cat, take the cheese and escape, in twelve puzzles.',
  Cover: () => <Cover path={levelPath(coverLevel)} focus={coverFocus} />,
  start: (app) => showLevels(app),
  pickFile: (app) => pickIsland(app, ({ value }) => showChase(app.navigator, { island: value })),
};
