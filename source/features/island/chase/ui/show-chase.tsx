import { type Binding, key } from '@/ui/input/bindings';
import type { Navigator } from '@/ui/navigation/navigator';
import { openChase } from '../io/open-chase';
import { openProgress } from '../io/progress-file';
import { levelPuzzle, type Puzzle, seedPuzzle } from '../io/puzzles';
import { levels } from '../model/levels';
import { ChaseScreen } from './chase-screen';

/** Opens a game. This is apart from the other screens, so that the editor can import it. */
export function showChase(navigator: Navigator, puzzle: Puzzle, progress = openProgress()): void {
  const { island, level, seed } = puzzle;
  const goOn = (hint: string, help: string, following?: () => Puzzle): Binding =>
    key('enter', hint, help, () => {
      navigator.back();
      if (following) showChase(navigator, following(), progress);
    });

  function next(): Binding {
    if (seed !== undefined) return goOn('new island', 'Play another random island', seedPuzzle);
    if (level === undefined || level === levels.length - 1) return goOn('done', 'Leave the island');
    return goOn('next level', 'Play the next level', () => levelPuzzle(level + 1));
  }

  navigator.open(
    () => openChase(island, progress),
    (store) => <ChaseScreen store={store} progress={progress} level={level} next={next()} />,
  );
}
