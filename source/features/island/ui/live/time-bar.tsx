import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { Canvas } from '@/ui/components/pictures/canvas';
import { Line } from '@/ui/components/text/line';
import type { Cell } from '@/ui/input/router';
import { startingSpeed } from '../../model/live/speed';

/**
 * The number of rounds that the bar spans. It doubles as rounds are played, and never depends on
 * the rounds to come, which would give away the ending.
 */
const spanFor = (furthest: number): number =>
  20 * 2 ** Math.ceil(Math.log2(Math.max(1, furthest / 20)));

/** Draws a ring for the current round, and a dot for each earlier one if there is room. */
function timeBarRow(round: number, rounds: number, width: number): Row {
  const cellOf = (each: number): number => Math.round((each / rounds) * (width - 1));
  const now = cellOf(round);
  const past = Array<string>(now).fill('━');
  if (width > 2 * rounds) {
    for (let each = 0; each < round; each++) past[cellOf(each)] = '●';
  }
  return [
    span(past.join(''), 'accent'),
    strong('◉', 'accent'),
    span('┄'.repeat(width - now - 1), 'dim'),
  ];
}

type Props = {
  readonly round: number;
  /** The latest round that has been seen. It is after `round` if the user has gone back. */
  readonly furthest: number;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly onSeek: (round: number) => void;
};

/** Shows the current round and the playback speed. A click or a drag goes to a round. */
export function TimeBar({ round, furthest, isPlaying, speed, onSeek }: Props): ReactElement {
  const rounds = spanFor(furthest);
  const pace = `×${speed / startingSpeed}`;
  const state = isPlaying ? `▶ ${pace}` : speed === startingSpeed ? 'paused' : `paused ${pace}`;
  return (
    <Box flexGrow={1}>
      <Line row={[span(' ')]} />
      <Canvas
        draw={({ width }) => ({ width, rows: [timeBarRow(round, rounds, width)] })}
        pointer={({ width }) => {
          const seekTo = ({ x }: Cell): void =>
            onSeek(Math.round((x / Math.max(1, width - 1)) * rounds));
          return { press: seekTo, drag: seekTo };
        }}
      />
      <Line row={[strong(` ${state.padStart(6)} `)]} />
    </Box>
  );
}
