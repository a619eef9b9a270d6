import { type ReactElement, useCallback, useMemo } from 'react';
import { newestFirst } from '@/core/state/stack';
import { type Size, span, strong } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import { fill } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import type { LiveState } from '../../model/live/state';
import { legendOf, legendRow } from '../grid/looks';
import type { Camera } from './camera';
import { drawRound } from './draw-round';
import { TimeBar } from './time-bar';
import { useMoveAnimation } from './timers';

const zoomNote = [strong('z', 'accent'), span(' whole island', 'dim')];

type Props = {
  readonly live: LiveState;
  readonly camera: Camera;
  readonly onSeek: (round: number) => void;
};

/** The island with the time bar under it. If it is drawn in letters, the border has a legend. */
export function IslandPane({ live, camera, onSeek }: Props): ReactElement {
  const { board, timeline, showing, run, isPlaying, speed } = live;
  const { past, present, future } = timeline;
  const { round } = present;
  const furthest = round + [...newestFirst(future)].length;
  const progress = useMoveAnimation(present, isPlaying, speed);
  const names = useMemo(() => legendOf(run.island), [run.island]);
  // A mouse that the run has not reached yet is a preview rather than a replay.
  const isAhead = present.number > live.tally.simulations;
  const title = showing === 'replay' ? `${isAhead ? 'Preview' : 'Replay'}, not counted` : 'Island';
  const spriteNote = camera.isClose ? zoomNote : undefined;
  const draw = useCallback(
    (pane: Size, theme: Theme) => ({
      ...drawRound(board, present, newestFirst(past), { pane, theme, camera, progress }),
      note: camera.hasSprites
        ? spriteNote
        : legendRow(names, camera.tile.width, pane.width - title.length - 7),
    }),
    [board, present, past, camera, progress, names, title, spriteNote],
  );
  return (
    <PicturePane
      title={title}
      draw={draw}
      footer={<TimeBar {...{ round, furthest, isPlaying, speed, onSeek }} />}
      isFlush
      {...fill()}
    />
  );
}
