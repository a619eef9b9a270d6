import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { newestFirst } from '@/core/state/stack';
import { type Row, type Size, span } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { wrap } from '@/core/text/wrap';
import type { Picture } from '@/ui/components/pictures/canvas';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import type { LiveState } from '../../model/live/state';
import { describeRound } from '../../model/simulation/narration';

type LogLine = { readonly round: number; readonly row: Row };

/**
 * Describes as many of the earlier rounds as fit whole, with the latest last. The current round is
 * left to the line under the panes.
 */
function logLines({ board, timeline }: LiveState, { width, height }: Size): LogLine[] {
  const indent = formatNumber(timeline.present.round).length + 1;
  const lines: LogLine[] = [];
  const past = newestFirst(timeline.past);
  let after = past.next().value!;
  for (const before of past) {
    const { round } = after;
    const rows = wrap(describeRound(board, before, after), width - indent, { tone: 'dim' });
    if (lines.length + rows.length > height) break;
    const numbered = (row: Row, index: number): Row => [
      span(`${index === 0 ? formatNumber(round) : ''} `.padStart(indent), 'accent'),
      ...row,
    ];
    lines.unshift(...rows.map((row, index) => ({ round, row: numbered(row, index) })));
    after = before;
  }
  return lines;
}

type Props = BoxProps & { readonly live: LiveState; readonly onSeek: (round: number) => void };

export function LogPane({ live, onSeek, ...box }: Props): ReactElement {
  const { round } = live.timeline.present;
  function draw(size: Size): Picture & { lines: LogLine[] } {
    const lines = logLines(live, size);
    const waiting = wrap('Earlier rounds are listed here.', size.width, { tone: 'dim' });
    return { lines, rows: round < 2 ? waiting : lines.map(({ row }) => row) };
  }
  return (
    <PicturePane
      title="Rounds"
      note={round > 1 ? 'click one to go back' : undefined}
      draw={draw}
      pointer={({ lines }) => ({
        press: ({ y }) => lines[y] && onSeek(lines[y].round),
        wheel: ({ y }) => onSeek(round + y),
      })}
      {...box}
    />
  );
}
