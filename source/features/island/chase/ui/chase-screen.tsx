import { Box } from 'ink';
import type { ReactElement } from 'react';
import { say } from '@/core/state/reducer';
import { pop } from '@/core/state/stack';
import type { Row, Size } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Screen } from '@/ui/components/screen';
import { Notice } from '@/ui/components/text/notice';
import { Prose } from '@/ui/components/text/prose';
import { useStore } from '@/ui/components/use-store';
import type { Binding } from '@/ui/input/bindings';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { cellAt } from '../../model/rules/cells';
import { legendOf, legendRow } from '../../ui/grid/looks';
import { useCamera } from '../../ui/live/camera';
import { useAnimation } from '../../ui/live/use-move-animation';
import type { ChaseStore } from '../io/open-chase';
import { bestOn, type ProgressStore } from '../io/progress-file';
import { levels } from '../model/levels';
import { forecast } from '../model/narration';
import { finalScore } from '../model/reducer';
import type { Move } from '../model/rules';
import { parOf } from '../model/score';
import { drawChase } from './draw-chase';
import { EndCard } from './end-card';
import { useChaseKeys } from './keys';
import { ForecastPane, GoalsPane, RoundsPane } from './side-panes';

export const title = 'The chase';

/** In an 80-column terminal, this leaves just enough room for a level with sprites. */
export const sideWidth = 24;

const framesPerRound = 6;

const generalTip =
  'Lure the cat behind water or a hole, and reach a bridge. The red arrow is where it goes if you wait.';

type Props = {
  readonly store: ChaseStore;
  readonly progress: ProgressStore;
  readonly level: number | undefined;
  /** What Enter does after an escape. */
  readonly next: Binding;
};

export function ChaseScreen({ store, progress, level, next }: Props): ReactElement {
  const { state: chase, transcript } = useStore(store);
  const stored = useStore(progress).state;
  const { island, cells, position, cheeses, solution } = chase;
  const { isNarrow, isLarge } = useBreakpoints();
  const [islandBox, camera] = useCamera(island, true);
  const animation = useAnimation(position, (shown) =>
    camera.hasSprites && shown === position.previous ? framesPerRound : 1,
  );
  const offers = useChaseKeys(chase, store.dispatch, next);

  const move = (chosen: Move): void => store.dispatch({ type: 'move', move: chosen });
  function stepTo(cell: number): void {
    const outcome = forecast(cells, position).find(({ after }) => after?.mouse === cell);
    if (outcome && !position.ending) move(outcome.move);
  }
  const legend = ({ width }: Size): Row | undefined =>
    camera.hasSprites ? undefined : legendRow(legendOf(island), camera.tile.width, width - 4);

  const [par, score] = [parOf(solution), finalScore(chase)];
  const tip = level === undefined ? generalTip : levels[level]!.tip;
  const round = `Round ${formatNumber(position.round)}${par ? `, par ${par}` : ''}`;
  // The tip has no pane in a narrow terminal, so it is shown until the first message.
  const message = pop(transcript)?.[0] ?? say(isNarrow ? tip : '', 'note');
  return (
    <Screen
      title={title}
      subtitle={level === undefined ? island.name : `${level + 1}. ${island.name}`}
      alert={stored.alert}
      footer={<Notice messages={[message]} />}
      footerHeight={isNarrow ? 3 : 1}
      isRow
    >
      <Box ref={islandBox} {...fill()}>
        <PicturePane
          title={round}
          note={cheeses.length > 0 ? `cheese ${position.cheeseGone.length}/${cheeses.length}` : ''}
          draw={(size, theme) => ({
            ...drawChase(chase, size, theme, camera, animation),
            footer: legend(size),
          })}
          pointer={({ tileUnder }) => ({
            press(cell) {
              const tile = tileUnder(cell);
              if (tile) stepTo(cellAt(cells, tile));
            },
          })}
          isFlush
          {...fill()}
        />
        {score && animation === 1 && <EndCard chase={chase} score={score} offers={offers} />}
      </Box>
      {!isNarrow && (
        <Box flexDirection="column" flexShrink={0} width={isLarge ? '26%' : sideWidth}>
          <GoalsPane chase={chase} best={bestOn(stored, island)} />
          <ForecastPane chase={chase} onMove={move} />
          <Pane title="Tip" {...(isLarge ? { flexShrink: 0 } : fill())}>
            <Prose>{tip}</Prose>
          </Pane>
          {isLarge && <RoundsPane chase={chase} {...fill()} />}
        </Box>
      )}
    </Screen>
  );
}
