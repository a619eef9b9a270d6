import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted, grouped } from '../../core/numbers';
import { type Row, span, strong } from '../../core/span';
import { capitalise } from '../../core/text';
import { countTiles, Tile } from '../../island/island';
import { changedRules, meaningOf, ruleNames } from '../../island/rules';
import { countsSoFar } from '../../island/watch/jobs';
import { isComplete, type Watch } from '../../island/watch/watch';
import { innerSize, Pane } from '../parts/pane';
import { wrap } from '../parts/wrap';
import type { Arrangement } from './arrange';
import { bar } from './bar';
import { endingTones } from './looks';
import { tallyRows } from './tally-rows';
import type { OddsState } from './use-odds';

const labelled = (label: string, ...row: Row): Row => [span(label.padEnd(8), 'dim'), ...row];

function mouseRows({ timeline, run }: Watch, width: number): Row[] {
  const { round, hunger, cheeseGone } = timeline.present;
  const limit = run.rules.hunger;
  const gauge = ` ${String(hunger).padStart(String(limit + 1).length)}/${limit}`;
  const share = hunger / (limit + 1);
  const cheeses = countTiles(run.island, Tile.cheese) - cheeseGone.length;
  return [
    labelled('Round', strong(grouped(round))),
    labelled(
      'Hunger',
      ...bar(share, width - 8 - gauge.length, share > 0.75 ? 'bad' : 'warn'),
      span(gauge),
    ),
    labelled(
      'Cheese',
      span(`${grouped(cheeses)} ${run.rules.cheese === 'once' ? 'left' : 'lasting'}`),
    ),
  ];
}

function summaryRows({ tally, run }: Watch): Row[] {
  const visits = tally.visits.reduce((total, count) => total + count, 0) / tally.simulations;
  return [
    labelled('Mice', strong(grouped(tally.simulations))),
    labelled('Seed', span(run.seed)),
    labelled('Visits', span(`${visits.toFixed(1)} tiles a mouse`)),
  ];
}

function endingRows({ lastEnded }: Watch): Row[] {
  if (!lastEnded?.ending) return [[span('none watched yet', 'dim')]];
  const { number, ending, round } = lastEnded;
  return [
    [
      span(`${grouped(number)}: `, 'dim'),
      span(ending, endingTones[ending]),
      span(` in round ${grouped(round)}`),
    ],
  ];
}

function ruleRows({ run }: Watch, { refusal }: OddsState, width: number): Row[] {
  const changed = changedRules(run.rules);
  return [
    ...ruleNames.flatMap((name) =>
      wrap(`${capitalise(meaningOf(run.rules, name))}.`, width, {
        tone: changed.includes(name) ? 'warn' : 'dim',
      }),
    ),
    ...(refusal ? [[], ...wrap(refusal, width, { tone: 'dim' })] : []),
  ];
}

type Props = {
  readonly watch: Watch;
  readonly exact: OddsState;
  readonly arrangement: Arrangement;
};

const heights = { mouse: 5, tally: 11, roomyTally: 15, ending: 3, rules: 6 };

export function SidePanes({ watch, exact, arrangement: { isStacked, side } }: Props): ReactElement {
  const { width } = side;
  const showsSummary = watch.showing === 'summary';
  const counts = countsSoFar(watch);
  const columns = isStacked ? 'seen, ±95%, exact' : undefined;
  const footer = exact.refusal ? 'too large for exact odds' : columns;
  const tallyPane = (height: number): ReactElement => (
    <Pane
      title={isComplete(watch) ? 'Results' : 'So far'}
      note={counted(counts.simulations, 'mouse', 'mice')}
      footer={footer ? [span(footer, 'dim')] : undefined}
      rows={tallyRows(counts, exact, innerSize({ width, height }))}
      width={width}
      height={height}
    />
  );
  if (isStacked) return tallyPane(side.height);

  const rest = side.height - heights.mouse;
  const hasEnding = !showsSummary && rest >= heights.tally + heights.ending;
  const left = rest - (hasEnding ? heights.ending : 0);
  const rulesHeight = left - heights.roomyTally;
  const hasRules = rulesHeight >= heights.rules;
  return (
    <Box flexDirection="column">
      <Pane
        title={showsSummary ? 'Run complete' : 'This mouse'}
        rows={showsSummary ? summaryRows(watch) : mouseRows(watch, width - 4)}
        width={width}
        height={heights.mouse}
      />
      {tallyPane(hasRules ? heights.roomyTally : left)}
      {hasEnding && (
        <Pane title="Last ending" rows={endingRows(watch)} width={width} height={heights.ending} />
      )}
      {hasRules && (
        <Pane
          title="Rules"
          rows={ruleRows(watch, exact, width - 4)}
          width={width}
          height={rulesHeight}
        />
      )}
    </Box>
  );
}
