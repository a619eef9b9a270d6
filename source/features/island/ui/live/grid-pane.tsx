import { type ReactElement, useMemo } from 'react';
import { say } from '@/core/state/reducer';
import { fill } from '@/ui/components/pane';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Notice } from '@/ui/components/text/notice';
import { useTheme } from '@/ui/terminal/use-terminal';
import type { LiveState } from '../../model/live/state';
import type { Terrain } from '../../model/map/island';
import { escapeHeat, type Heat } from '../heat/draw-heat';
import { HeatPane } from '../heat/heat-pane';
import { meanVisitScale } from '../heat/scales';
import { drawLife } from './draw-life';

export const gridViews = ['island', 'seen', 'exact', 'escape'] as const;

export type GridView = (typeof gridViews)[number];

const heatTitles = { seen: 'Heat map: seen', exact: 'Heat map: exact', escape: 'Escape map' };

const visitHeat = (island: Terrain, values: Float64Array): Heat => ({
  island,
  values,
  scale: meanVisitScale(values),
});

type Props = {
  readonly live: LiveState;
  readonly view: GridView;
  readonly note: string | undefined;
};

export function GridPane({ live, view, note }: Props): ReactElement {
  const theme = useTheme();
  const { notice, results, showing, board, timeline, tally, exact, run } = live;
  const { island } = run;
  const seen = view === 'seen' ? tally : undefined;
  const heat = useMemo(() => {
    if (seen?.simulations === 0) return 'No mouse has ended yet.';
    if (seen)
      return visitHeat(
        island,
        seen.visits.map((count) => count / seen.simulations),
      );
    if (view === 'escape') return escapeHeat(island, exact);
    if (view === 'exact' && exact.odds) return visitHeat(island, exact.odds.meanVisits);
    return exact.refusal ?? 'Solving…';
  }, [view, island, seen, exact]);

  const failure = results && 'failure' in results ? [say(results.failure, 'bad')] : [];
  const pane = { note, children: <Notice messages={[...failure, ...notice]} />, ...fill() };
  return view === 'island' ? (
    <PicturePane
      title={showing === 'replay' ? 'Replay' : 'Island'}
      draw={(size) => drawLife(board, timeline, size, theme)}
      {...pane}
    />
  ) : (
    <HeatPane title={heatTitles[view]} heat={heat} {...pane} />
  );
}
