import { type ReactElement, useMemo } from 'react';
import { fill } from '@/ui/components/pane';
import type { LiveState } from '../../model/live/state';
import { escapeHeat } from './draw-heat';
import { HeatPane } from './heat-pane';
import { meanVisitScale } from './scales';

const heatTitles = {
  seen: 'Heat map: seen',
  exact: 'Heat map: exact',
  escape: 'Escape map',
};
export type HeatView = keyof typeof heatTitles;

type Props = { readonly live: LiveState; readonly view: HeatView };

export function LiveHeatPane({ live: { tally, exact, run }, view }: Props): ReactElement {
  const { island } = run;
  const seen = view === 'seen' ? tally : undefined;
  const heat = useMemo(() => {
    if (view === 'escape') return escapeHeat(island, exact);
    if (seen?.simulations === 0)
      return 'This shows where the mice have walked, once the first has ended.';
    const values = seen?.visits.map((count) => count / seen.simulations) ?? exact.odds?.meanVisits;
    if (!values) return exact.refusal ?? 'Solving…';
    return { island, values, scale: meanVisitScale(values) };
  }, [view, island, seen, exact]);
  return <HeatPane title={heatTitles[view]} heat={heat} {...fill()} />;
}
