import { Box } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { say } from '@/core/state/reducer';
import { pop } from '@/core/state/stack';
import { createStore } from '@/core/state/store';
import { fill, Pane } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Screen } from '@/ui/components/screen';
import { messageRows } from '@/ui/components/text/message-rows';
import { Prose } from '@/ui/components/text/prose';
import { useStore } from '@/ui/components/use-store';
import { key, type Binding } from '@/ui/input/bindings';
import { useNavigator, type Navigator } from '@/ui/navigation/navigator';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { drawLog } from '../../ui/live/log-pane';
import { bestOn, openProgress, type ProgressStore } from '../io/progress-file';
import { levelPuzzle, seedPuzzle, type Puzzle } from '../io/puzzles';
import { levels } from '../model/levels';
import { reduceChase, startChase } from '../model/reducer';
import type { Move } from '../model/rules';
import { BoardPane } from './board-pane';
import { useChaseKeys } from './keys';
import { ForecastPane, GoalsPane, loggedRounds } from './side-panes';

export const title = 'The chase';

/** In an 80-column terminal, this leaves just enough room for a level with sprites. */
export const sideWidth = 24;

const generalTip =
  'Lure the cat behind water or a hole, and reach a bridge. The red arrow is where it goes if you wait.';

/** What Enter does after an escape: it opens the next island, if there is one. */
function nextKey(navigator: Navigator, { level, seed }: Puzzle, progress: ProgressStore): Binding {
  const goOn = (hint: string, help: string, following?: () => Puzzle): Binding =>
    key('enter', hint, help, () => {
      navigator.back();
      if (following) showChase(navigator, following(), progress);
    });
  if (seed !== undefined) return goOn('new island', 'Play another random island', seedPuzzle);
  if (level === undefined || level === levels.length - 1) return goOn('done', 'Leave the island');
  return goOn('next level', 'Play the next level', () => levelPuzzle(level + 1));
}

export function showChase(navigator: Navigator, puzzle: Puzzle, progress = openProgress()): void {
  navigator.push(<ChaseScreen puzzle={puzzle} progress={progress} />);
}

type Props = { readonly puzzle: Puzzle; readonly progress: ProgressStore };

function ChaseScreen({ puzzle, progress }: Props): ReactElement {
  const { island, level } = puzzle;
  const [store] = useState(() =>
    createStore(reduceChase, startChase(island), ({ score }) => progress.record(island, score)),
  );
  const { state: chase, transcript } = useStore(store);
  const stored = useStore(progress).state;
  const { isNarrow, isLarge } = useBreakpoints();
  const best = useMemo(() => bestOn(stored, island), [stored, island]);
  const offers = useChaseKeys(chase, store.dispatch, nextKey(useNavigator(), puzzle, progress));
  const move = (chosen: Move): void => store.dispatch({ type: 'move', move: chosen });

  const tip = level === undefined ? generalTip : levels[level]!.tip;
  // The tip has no pane in a narrow terminal, so it is shown until the first message.
  const message = pop(transcript)?.[0] ?? say(isNarrow ? tip : '', 'note');
  const footerHeight = isNarrow ? 3 : 1;
  return (
    <Screen
      title={title}
      subtitle={level === undefined ? island.name : `${level + 1}. ${island.name}`}
      alert={stored.alert}
      footer={<Prose maxLines={footerHeight}>{(width) => messageRows(message, width)}</Prose>}
      footerHeight={footerHeight}
      isRow
    >
      <BoardPane chase={chase} isNewBest={stored.isNewBest} onMove={move} offers={offers} />
      {!isNarrow && (
        <Box flexDirection="column" flexShrink={0} width={isLarge ? '26%' : sideWidth}>
          <GoalsPane chase={chase} best={best} />
          <ForecastPane chase={chase} onMove={move} />
          <Pane title="Tip" {...(isLarge ? { flexShrink: 0 } : fill())}>
            <Prose>{tip}</Prose>
          </Pane>
          {isLarge && (
            <PicturePane
              title="Rounds"
              draw={(size) => drawLog(loggedRounds(chase), size)}
              {...fill()}
            />
          )}
        </Box>
      )}
    </Screen>
  );
}
