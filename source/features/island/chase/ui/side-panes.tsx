import type { ReactElement } from 'react';
import { type Colour, type Row, span, strong } from '@/core/text/span';
import { pluralise } from '@/core/text/text';
import { Clickable } from '@/ui/components/clickable';
import { Pane } from '@/ui/components/pane';
import { Line, Lines } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { endingTones } from '../../model/simulation/tally';
import type { LoggedRound } from '../../ui/live/log-pane';
import { describeForecast, describeRound, forecast } from '../model/narration';
import type { Chase } from '../model/reducer';
import type { Move } from '../model/rules';
import { formatStars, parOf, type Score } from '../model/score';
import { arrows } from './draw-chase';

/** The stars are darker than the cheese, so that they show on a light background too. */
export const gold: Colour = { hex: '#d79a00', basic: 'yellow' };

/** The three goals, of which the first `stars` are met. */
function goalRows({ cheeses, solution }: Chase, stars: number): Row[] {
  const par = parOf(solution);
  const goals = [
    'Escape',
    cheeses.length > 0 ? 'with the cheese' : 'No cheese needed',
    par === undefined ? 'There is no par' : `in ${pluralise(par, 'round')}`,
  ];
  return goals.map((goal, index) =>
    index < stars ? [strong('★ ', gold), span(goal)] : [span('☆ ', 'dim'), span(goal)],
  );
}

type GoalsProps = { readonly chase: Chase; readonly best: Score | undefined };

/** The stars are those of the best score, so that they show what is left to earn. */
export function GoalsPane({ chase, best }: GoalsProps): ReactElement {
  const footer = best && [span(`best ${formatStars(best.stars)} in ${best.rounds}`, 'dim')];
  return (
    <Pane title="Stars" footer={footer} flexShrink={0}>
      <Lines rows={goalRows(chase, best?.stars ?? 0)} />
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
          const label = (move === '.' ? 'Space' : `  ${arrows[move]}`).padEnd(5);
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
