import type { ReactElement } from 'react';
import { type Colour, span, strong } from '@/core/text/span';
import { pluralise } from '@/core/text/text';
import { Clickable } from '@/ui/components/clickable';
import { Pane } from '@/ui/components/pane';
import { Line, Lines } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { endingTones } from '../../model/simulation/tally';
import type { LoggedRound } from '../../ui/live/log-pane';
import { describeForecast, describeRound, forecast } from '../model/narration';
import type { Chase } from '../model/reducer';
import { moves, type Move } from '../model/rules';
import { formatStars, type Score } from '../model/score';

/** The stars are darker than the cheese, so that they show on a light background too. */
export const gold: Colour = { hex: '#d79a00', basic: 'yellow' };

type GoalsProps = { readonly chase: Chase; readonly best: Score | undefined };

/** The stars are those of the best score, so that they show what is left to earn. */
export function GoalsPane({ chase: { cheeses, par }, best }: GoalsProps): ReactElement {
  const goals = [
    'Escape',
    cheeses.length > 0 ? 'with the cheese' : 'No cheese needed',
    par === undefined ? 'There is no par' : `in ${pluralise(par, 'round')}`,
  ];
  const rows = goals.map((goal, index) => [
    index < (best?.stars ?? 0) ? strong('★ ', gold) : span('☆ ', 'dim'),
    span(goal),
  ]);
  const footer = best && [span(`best ${formatStars(best.stars)} in ${best.rounds}`, 'dim')];
  return (
    <Pane title="Stars" footer={footer} flexShrink={0}>
      <Lines rows={rows} />
    </Pane>
  );
}

const afterEnding = {
  eaten: 'The cat has you.\nPress u to undo, or h to find where it went wrong.',
  escaped: 'You are free!',
};

type ForecastProps = { readonly chase: Chase; readonly onMove: (move: Move) => void };

/** Says exactly what the cat will do after each of the player's moves. */
export function ForecastPane({ chase, onMove }: ForecastProps): ReactElement {
  const { cells, position, hint } = chase;
  return (
    <Pane title="Next round" height={7} flexShrink={0}>
      {position.ending && (
        <Prose tone={endingTones[position.ending]}>{afterEnding[position.ending]}</Prose>
      )}
      {!position.ending &&
        forecast(cells, position).map(({ move, after }) => {
          const label = (move === '.' ? 'Space' : `  ${moves[move].arrow}`).padEnd(5);
          const tone = after ? after.ending && endingTones[after.ending] : 'dim';
          const row = [
            { ...strong(label, 'accent'), inverse: move === hint?.move },
            span(` ${describeForecast(cells, after)}`, tone),
          ];
          return (
            <Clickable key={move} onClick={() => onMove(move)}>
              <Line row={row} />
            </Clickable>
          );
        })}
    </Pane>
  );
}

/** The rounds that have been played, the latest first. */
export function* loggedRounds({ cells, position }: Chase): Generator<LoggedRound, void> {
  for (let after = position; after.previous; after = after.previous) {
    yield { round: after.round, message: describeRound(cells, after) };
  }
}
