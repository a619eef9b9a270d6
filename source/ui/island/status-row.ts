import type { Message } from '../../core/message';
import { counted, grouped } from '../../core/numbers';
import { type Row, span, strong } from '../../core/span';
import { describeProgress } from '../../island/batch';
import { rulesAsFlags } from '../../island/rules';
import type { ByEnding } from '../../island/tally';
import { isSummary, type Watch } from '../../island/watch';
import { messageRow } from '../parts/wrap';
import { bar } from './bar';
import { endingTones } from './looks';

const announcements: ByEnding<string> = {
  escaped: 'Escaped over the bridge',
  eaten: 'Eaten by the cat',
  drowned: 'Drowned',
  starved: 'Starved',
};

/** The line under the panes: a batch's progress, else the results file, else what is playing. */
export function statusRow(
  watch: Watch,
  news: readonly Message[],
  width: number,
  showsRound: boolean,
): Row {
  const { job, results, isPlaying, isReplay, speed, run } = watch;
  if (job) {
    const [label, figures] = [
      job.sought ? 'Searching ' : 'Finishing ',
      ` ${describeProgress(job)}`,
    ];
    return [
      strong(label),
      ...bar(job.done / job.total, Math.max(6, Math.min(40, width - 56)), 'accent'),
      span(figures),
    ];
  }
  if (news[0])
    return [
      ...messageRow(news[0]),
      span(news.length > 1 ? ` (and ${news.length - 1} more)` : '', 'dim'),
    ];
  if (results && 'failure' in results) return [strong(results.failure, 'bad')];
  if (results && isSummary(watch)) return [strong('Wrote ', 'good'), span(results.file)];

  const { ending, round, hunger } = watch.timeline.present;
  const gap = span('  ');
  return [
    isPlaying
      ? span(`▶ ${counted(speed, 'round')} a second`)
      : strong(`Paused (${speed} a second)`),
    ...(isReplay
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
