import type { BoxProps } from 'ink';
import type { ReactElement } from 'react';
import { type Colour, type Row, type Size, span, strong } from '@/core/text/span';
import { formatNumber, pluralise } from '@/core/text/text';
import { Clickable } from '@/ui/components/clickable';
import { Pane } from '@/ui/components/pane';
import type { Picture } from '@/ui/components/pictures/canvas';
import { PicturePane } from '@/ui/components/pictures/picture-pane';
import { Line } from '@/ui/components/text/line';
import { messageRows } from '@/ui/components/text/message-rows';
import { Prose } from '@/ui/components/text/prose';
import { endingTones } from '../../model/simulation/tally';
import { describeForecast, describeRound, forecast } from '../model/narration';
import type { Chase } from '../model/reducer';
import { historyOf, type Move } from '../model/rules';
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
      {goalRows(chase, best?.stars ?? 0).map((row, index) => (
        <Line key={index} row={row} />
      ))}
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

/** Lists as many of the latest rounds as fit. */
export function RoundsPane({ chase, ...box }: BoxProps & { readonly chase: Chase }): ReactElement {
  function draw({ width, height }: Size): Picture {
    const indent = formatNumber(chase.position.round).length + 1;
    const rows: Row[] = [];
    for (const position of historyOf(chase.position)) {
      if (position.round === 0) break;
      const lines = messageRows(describeRound(chase.cells, position), width - indent);
      if (rows.length + lines.length > height) break;
      const numberOf = (line: number): string => (line === 0 ? formatNumber(position.round) : '');
      rows.unshift(
        ...lines.map((row, line) => [span(numberOf(line).padEnd(indent), 'accent'), ...row]),
      );
    }
    return { rows };
  }
  return <PicturePane title="Rounds" draw={draw} {...box} />;
}
