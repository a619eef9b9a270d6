import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span, strong } from '@/core/text/span';
import { counted, grouped } from '@/core/text/text';
import { Bar } from '@/ui/components/pictures/bar';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import { useShape } from '@/ui/terminal/use-terminal';
import { chancesOf } from '../../model/live/chance-history';
import type { LiveState } from '../../model/live/state';
import { formatChance } from '../../model/odds/chance';
import { tableOf } from '../../model/odds/exact-odds';
import { rulesAsFlags } from '../../model/rules/rules';
import { describePace } from '../../model/simulation/batch';
import { type ByEnding, endingTones } from '../../model/simulation/tally';

const announcements: ByEnding<string> = {
  escaped: 'Escaped over the bridge',
  eaten: 'Eaten by the cat',
  drowned: 'Drowned',
  starved: 'Starved',
};

/** A batch's progress, else the results file, else what is playing. */
export function StatusLine({ live }: { readonly live: LiveState }): ReactElement {
  const { job, results, isPlaying, showing, speed, run, exact, timeline } = live;
  const { isNarrow } = useShape();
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
  const { ending, round, hunger } = timeline.present;
  const table = tableOf(exact);
  const escape = table
    ? ` · escape ${formatChance(chancesOf(table, timeline.present).escaped, 0)}`
    : '';
  const parts = [
    isPlaying
      ? span(`▶ ${counted(speed, 'round')} a second`)
      : strong(`Paused (${speed} a second)`),
    showing === 'replay' &&
      ({ text: ' replay, not counted ', tone: 'info', inverse: true } as const),
    ending && strong(`${announcements[ending]} in round ${grouped(round)}!`, endingTones[ending]),
    isNarrow &&
      !ending &&
      span(`round ${grouped(round)} · hunger ${hunger}/${run.rules.hunger}${escape}`),
    span(rulesAsFlags(run.rules), 'warn'),
  ];
  return <Figure row={parts.flatMap((part) => (part ? [part, span('  ')] : [])).slice(0, -1)} />;
}
