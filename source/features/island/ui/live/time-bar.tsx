import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { Canvas } from '@/ui/components/pictures/canvas';
import { Line } from '@/ui/components/text/line';
import type { Cell } from '@/ui/input/router';
import { startingSpeed } from '../../model/live/speed';
import type { LiveState } from '../../model/live/state';

const cellOfRound = (round: number, lastRound: number, width: number): number =>
  Math.round((round / lastRound) * (width - 1));

/** Draws a ring for the current round, and a dot for each earlier one if there is room. */
export function timeBarRow(round: number, lastRound: number, width: number): Row {
  const now = cellOfRound(round, lastRound, width);
  const past = Array<string>(now).fill('━');
  if (width > 2 * lastRound) {
    for (let each = 0; each < round; each++) past[cellOfRound(each, lastRound, width)] = '●';
  }
  return [
    span(past.join(''), 'accent'),
    strong('◉', 'accent'),
    span('┄'.repeat(width - now - 1), 'dim'),
  ];
}

type Props = { readonly live: LiveState; readonly onSeek: (round: number) => void };

/** Shows the current round and the playback speed. A click or a drag goes to a round. */
export function TimeBar({
  live: { timeline, lastRound, isPlaying, speed },
  onSeek,
}: Props): ReactElement {
  const pace = `×${speed / startingSpeed}`;
  const state = isPlaying ? `▶ ${pace}` : speed === startingSpeed ? 'paused' : `paused ${pace}`;
  return (
    <Box flexGrow={1}>
      <Line row={[span(' ')]} />
      <Canvas
        draw={({ width }) => ({
          width,
          rows: [timeBarRow(timeline.present.round, lastRound, width)],
        })}
        pointer={({ width }) => {
          const seekTo = ({ x }: Cell): void =>
            onSeek(Math.round((x / Math.max(1, width - 1)) * lastRound));
          return { press: seekTo, drag: seekTo };
        }}
      />
      <Line row={[strong(` ${state.padStart(6)} `)]} />
    </Box>
  );
}
