import { Box } from 'ink';
import type { ReactElement } from 'react';
import { counted, grouped } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { capitalise } from '../../core/text/text';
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

function endingRows({ ended }: Watch): Row[] {
  if (ended.length === 0) return [[span('none yet', 'dim')]];
  return ended.map(({ number, ending, round }) => [
    span(`${grouped(number)}: `, 'dim'),
    span(ending!, endingTones[ending!]),
    span(` in round ${grouped(round)}`),
  ]);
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
  /** The header has no room for it. */
  readonly showsSeed: boolean;
};

const least = { mouse: 5, tally: 11, roomyTally: 15, endings: 3 };

/** The panes that fit, in the order of their worth. The endings take what is left over. */
function heightsOf(
  height: number,
  rulesHeight: number,
): { tally: number; endings: number; rules: number } {
  const rest = height - least.mouse;
  if (rest < least.tally + least.endings) return { tally: rest, endings: 0, rules: 0 };
  const tally = rest >= least.roomyTally + least.endings ? least.roomyTally : least.tally;
  const rules = rest - tally - least.endings >= rulesHeight ? rulesHeight : 0;
  return { tally, rules, endings: rest - tally - rules };
}

export function SidePanes({
  watch,
  exact,
  arrangement: { isStacked, side },
  showsSeed,
}: Props): ReactElement {
  const { width } = side;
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

  const isSummary = watch.showing === 'summary';
  const rules = ruleRows(watch, exact, width - 4);
  const heights = heightsOf(side.height, rules.length + 2);
  return (
    <Box flexDirection="column">
      <Pane
        title={isSummary ? 'Run complete' : 'This mouse'}
        footer={showsSeed && !isSummary ? [span(`seed ${watch.run.seed}`, 'dim')] : undefined}
        rows={isSummary ? summaryRows(watch) : mouseRows(watch, width - 4)}
        width={width}
        height={least.mouse}
      />
      {tallyPane(heights.tally)}
      {heights.endings > 0 && (
        <Pane
          title="Endings watched"
          rows={endingRows(watch)}
          width={width}
          height={heights.endings}
        />
      )}
      {heights.rules > 0 && (
        <Pane title="Rules" rows={rules} width={width} height={heights.rules} />
      )}
    </Box>
  );
}
