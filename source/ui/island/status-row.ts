import { counted, grouped } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { describePace } from '../../island/batch';
import { rulesAsFlags } from '../../island/rules';
import type { ByEnding } from '../../island/tally';
import type { Watch } from '../../island/watch/watch';
import { bar } from './bar';
import { endingTones } from './looks';

const announcements: ByEnding<string> = {
  escaped: 'Escaped over the bridge',
  eaten: 'Eaten by the cat',
  drowned: 'Drowned',
  starved: 'Starved',
};

/** The line under the panes: a batch's progress, else the results file, else what is playing. */
export function statusRow(watch: Watch, width: number, showsRound: boolean): Row {
  const { job, results, isPlaying, showing, speed, run } = watch;
  if (job) {
    const [label, figures] = [job.sought ? 'Searching ' : 'Finishing ', ` ${describePace(job)}`];
    return [
      strong(label),
      ...bar(job.done / job.total, Math.max(6, Math.min(40, width - 56)), 'accent'),
      span(figures),
    ];
  }
  if (results && showing === 'summary') {
    return 'file' in results
      ? [strong('Wrote ', 'good'), span(results.file)]
      : [strong('The results are not written yet.', 'bad')];
  }

  const { ending, round, hunger } = watch.timeline.present;
  const gap = span('  ');
  return [
    isPlaying
      ? span(`▶ ${counted(speed, 'round')} a second`)
      : strong(`Paused (${speed} a second)`),
    ...(showing === 'replay'
      ? [gap, { text: ' replay, not counted ', tone: 'info', inverse: true } as const]
      : []),
    ...(ending
      ? [gap, strong(`${announcements[ending]} in round ${grouped(round)}!`, endingTones[ending])]
      : []),
    ...(showsRound && !ending
      ? [gap, span(`round ${grouped(round)} · hunger ${hunger}/${run.rules.hunger}`)]
      : []),
    gap,
    span(rulesAsFlags(run.rules), 'warn'),
  ];
}
