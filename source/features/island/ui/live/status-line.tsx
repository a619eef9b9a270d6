import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong, type Style } from '@/core/text/span';
import { wrap } from '@/core/text/wrap';
import { Bar } from '@/ui/components/pictures/bar';
import { Canvas } from '@/ui/components/pictures/canvas';
import { LiveText } from '@/ui/components/text/live-text';
import { Line } from '@/ui/components/text/line';
import { type LiveState, describeCurrentRound } from '../../model/live/state';
import { describeProgress } from '../../model/simulation/batch';
import { endingTones } from '../../model/simulation/tally';
import type { LiveView } from './live-panes';

const heatCaptions: Partial<Record<LiveView, string>> = {
  seen: 'How often one mouse visits each tile, on average over the mice so far. Lighter is more. The labels mark where things start.',
  exact:
    'How often one mouse visits each tile, on average and computed exactly. Lighter is more. The labels mark where things start.',
  escape:
    'The chance of escape for a mouse that starts on each tile of plain land. Lighter is better.',
};

/** Explains the heat map that is shown, or else describes the current round. */
function captionRows(live: LiveState, view: LiveView, width: number): Row[] {
  const caption = heatCaptions[view];
  if (caption) return wrap(caption, width);
  const { ending, round, number } = live.timeline.present;
  const next = number < live.run.runs && 'Press → for the next mouse, or ← to look back.';
  const advice =
    !live.isPlaying &&
    (round === 0 ? 'Space plays, → steps, and m shows all the mice at once.' : ending && next);
  const style: Style = ending ? { tone: endingTones[ending], bold: true } : {};
  return [
    ...wrap(describeCurrentRound(live), width, style),
    ...(advice ? wrap(advice, width) : []),
  ];
}

type Props = { readonly live: LiveState; readonly view: LiveView };

/** Shows a job's progress, the results file, a heat map's caption, or the round in words. */
export function StatusLine({ live, view }: Props): ReactElement {
  const { job, results, showing } = live;
  if (job) {
    return (
      <Box width="100%" gap={1}>
        <Line row={[strong(job.sought ? 'Searching' : 'Finishing')]} />
        <Box width="20%">
          <Bar share={job.done / job.total} tone="accent" />
        </Box>
        <LiveText row={[span(describeProgress(job))]} />
      </Box>
    );
  }
  if (results && showing === 'summary') {
    const written = 'file' in results && [strong('Wrote ', 'good'), span(results.file)];
    return <LiveText row={written || [strong('The results are not written yet.', 'bad')]} />;
  }

  return <Canvas draw={({ width }) => ({ rows: captionRows(live, view, width - 1) })} />;
}
