import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span, strong, type Style } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';
import { Bar } from '@/ui/components/pictures/bar';
import { Canvas } from '@/ui/components/pictures/canvas';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import { type LiveState, narrationOf } from '../../model/live/state';
import { describePace } from '../../model/simulation/batch';
import { endingTones } from '../../model/simulation/tally';

/** Under the panes: a batch's progress, else the results file, else the present round in words. */
export function StatusLine({ live }: { readonly live: LiveState }): ReactElement {
  const { job, results, isPlaying, showing, timeline } = live;
  if (job) {
    return (
      <Box width="100%" gap={1}>
        <Line row={[strong(job.sought ? 'Searching' : 'Finishing')]} />
        <Box width="20%">
          <Bar share={job.done / job.total} tone="accent" />
        </Box>
        <Figure row={[span(describePace(job))]} />
      </Box>
    );
  }
  if (results && showing === 'summary') {
    const written = 'file' in results && [strong('Wrote ', 'good'), span(results.file)];
    return <Figure row={written || [strong('The results are not written yet.', 'bad')]} />;
  }

  const { ending, round, number } = timeline.present;
  const next = number < live.run.runs ? ' → starts the next mouse.' : '';
  const advice = isPlaying ? '' : round === 0 ? ' Space plays, → steps.' : ending ? next : '';
  const style: Style = ending ? { tone: endingTones[ending], bold: true } : {};
  return (
    <Canvas draw={({ width }) => ({ rows: wrap(narrationOf(live) + advice, width - 1, style) })} />
  );
}
