import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { say, type Message } from '@/core/state/reducer';
import { newestFirst } from '@/core/state/stack';
import { type Row, type Size, span } from '@/core/text/span';
import { formatNumber } from '@/core/text/text';
import { wrap } from '@/core/text/wrap';
import type { Picture } from '@/ui/components/pictures/canvas';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { messageRows } from '@/ui/components/text/message-rows';
import type { LiveState } from '../../model/live/state';
import { describeRound } from '../../model/simulation/narration';

export type LoggedRound = { readonly round: number; readonly message: Message };

/** `rounds` has the round that each row belongs to. */
type Log = Picture & { readonly rounds: readonly number[] };

/** Lists as many rounds as fit whole. They are given newest first, and drawn newest last. */
export function drawLog(logged: Iterable<LoggedRound>, { width, height }: Size): Log {
  const [rows, rounds]: [Row[], number[]] = [[], []];
  for (const { round, message } of logged) {
    const indent = formatNumber(rounds.at(-1) ?? round).length + 1;
    const lines = messageRows(message, width - indent).map((row, line) => [
      span(`${line === 0 ? formatNumber(round) : ''} `.padStart(indent), 'accent'),
      ...row,
    ]);
    if (rows.length + lines.length > height) break;
    rows.unshift(...lines);
    rounds.unshift(...lines.map(() => round));
  }
  return { rows, rounds };
}

/** The current round is left out, because the line under the panes describes it. */
function* earlierRounds({ board, timeline }: LiveState): Generator<LoggedRound, void> {
  const past = newestFirst(timeline.past);
  let after = past.next().value!;
  for (const before of past) {
    yield { round: after.round, message: say(describeRound(board, before, after), 'note') };
    after = before;
  }
}

type Props = BoxProps & { readonly live: LiveState; readonly onSeek: (round: number) => void };

export function LogPane({ live, onSeek, ...box }: Props): ReactElement {
  const { round } = live.timeline.present;
  function draw(size: Size): Log {
    if (round > 1) return drawLog(earlierRounds(live), size);
    return {
      rows: wrap('Earlier rounds are listed here.', size.width, { tone: 'dim' }),
      rounds: [],
    };
  }
  return (
    <PicturePane
      title="Rounds"
      note={round > 1 ? 'click one to go back' : undefined}
      draw={draw}
      pointer={({ rounds }) => ({
        press: ({ y }) => rounds[y] && onSeek(rounds[y]),
        wheel: ({ y }) => onSeek(round + y),
      })}
      {...box}
    />
  );
}
