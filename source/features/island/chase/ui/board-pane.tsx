import { Box } from 'ink';
import { type ReactElement, useCallback, useMemo } from 'react';
import type { Size } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import type { Theme } from '@/system/process/theme';
import { fill } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import type { Binding } from '@/ui/input/bindings';
import type { Point } from '../../model/map/island';
import { cellAt } from '../../model/rules/cells';
import { legendOf, legendRow } from '../../ui/grid/looks';
import { useCamera } from '../../ui/live/camera';
import { useAnimation } from '../../ui/live/timers';
import { forecast } from '../model/narration';
import type { Chase } from '../model/reducer';
import type { Move } from '../model/rules';
import { finalScore } from '../model/score';
import { drawChase } from './draw-chase';
import { EndCard, useRandomMouse } from './end-card';

const [framesPerRound, framesPerStar] = [6, 7];

type Props = {
  readonly chase: Chase;
  readonly isNewBest: boolean | undefined;
  readonly onMove: (move: Move) => void;
  /** The keys to show on the end card. */
  readonly offers: readonly Binding[];
};

/** The island, with the end card over it once the mouse has run onto the bridge. */
export function BoardPane({ chase, onMove, ...card }: Props): ReactElement {
  const { island, cells, position, cheeses, par } = chase;
  const randomMouse = useRandomMouse(island);
  const [box, camera] = useCamera(island, true);
  const { hasSprites } = camera;
  // Only a step to the next round is animated. Anything else, such as undo, takes a single frame.
  const progress = useAnimation(position, (before) =>
    hasSprites && before === position.previous ? framesPerRound : 1,
  );
  const score = progress === 1 ? finalScore(chase) : undefined;
  const stars = score?.stars ?? 0;
  const starsProgress = useAnimation(stars, () =>
    hasSprites && score ? stars * framesPerStar : 1,
  );

  const legend = useMemo(() => legendOf(island), [island]);
  const draw = useCallback(
    (pane: Size, theme: Theme) => ({
      ...drawChase(chase, { pane, theme, camera, progress }),
      footer: camera.hasSprites ? undefined : legendRow(legend, camera.tile.width, pane.width - 4),
    }),
    [chase, camera, progress, legend],
  );

  function stepTo(tile: Point | undefined): void {
    if (!tile || position.ending) return;
    const cell = cellAt(cells, tile);
    const outcome = forecast(cells, position).find(({ after }) => after?.mouse === cell);
    if (outcome) onMove(outcome.move);
  }

  return (
    <Box ref={box} {...fill()}>
      <PicturePane
        title={`Round ${formatNumber(position.round)}${par ? `, par ${par}` : ''}`}
        note={cheeses.length > 0 ? `cheese ${position.cheeseGone.length}/${cheeses.length}` : ''}
        draw={draw}
        pointer={({ tileUnder }) => ({ press: (cell) => stepTo(tileUnder(cell)) })}
        isFlush
        {...fill()}
      />
      {score && (
        <EndCard
          {...{ chase, score, randomMouse, ...card }}
          litStars={Math.floor(stars * starsProgress)}
        />
      )}
    </Box>
  );
}
