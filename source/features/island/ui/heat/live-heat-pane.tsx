import { type ReactElement, useMemo } from 'react';
import { fill } from '@/ui/components/pane';
import type { LiveState } from '../../model/live/state';
import type { Terrain } from '../../model/map/island';
import { escapeHeat, type Heat } from './draw-heat';
import { HeatPane } from './heat-pane';
import { meanVisitScale } from './scales';

export const heatTitles = {
  seen: 'Heat map: seen',
  exact: 'Heat map: exact',
  escape: 'Escape map',
};
export type HeatView = keyof typeof heatTitles;

const visitHeat = (island: Terrain, values: Float64Array): Heat => ({
  island,
  values,
  scale: meanVisitScale(values),
});

type Props = { readonly live: LiveState; readonly view: HeatView };

export function LiveHeatPane({ live: { tally, exact, run }, view }: Props): ReactElement {
  const { island } = run;
  const seen = view === 'seen' ? tally : undefined;
  const heat = useMemo(() => {
    if (seen?.simulations === 0)
      return 'This shows where the mice have walked, once the first has ended.';
    if (seen)
      return visitHeat(
        island,
        seen.visits.map((count) => count / seen.simulations),
      );
    if (view === 'escape') return escapeHeat(island, exact);
    if (view === 'exact' && exact.odds) return visitHeat(island, exact.odds.meanVisits);
    return exact.refusal ?? 'Solving…';
  }, [view, island, seen, exact]);
  return <HeatPane title={heatTitles[view]} heat={heat} {...fill()} />;
}
