import type { ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { Pane } from '@/ui/components/pane';
import { Line } from '@/ui/components/text/line';
import type { Solution } from '../../chase/model/solve';

/** Describes the shortest ways off the island in a few words. */
export function parRow(solution: Solution | undefined): Row {
  if (!solution) return [span('solving…', 'dim')];
  const { escape, withCheese } = solution;
  if (withCheese === 'tooLarge') return [span('Too large for a par', 'dim')];
  if (typeof escape === 'string') return [span('No escape', 'bad')];
  const par =
    withCheese === 'impossible' ? span('No par', 'warn') : strong(`Par ${withCheese.length}`);
  return [par, span(`, escape ${escape.length}`, 'dim')];
}

export function ParPane({ solution }: { readonly solution: Solution | undefined }): ReactElement {
  return (
    <Pane title="Chase" note="p plays" flexShrink={0}>
      <Line row={parRow(solution)} />
    </Pane>
  );
}
