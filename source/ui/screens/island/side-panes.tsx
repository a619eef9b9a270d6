import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { grouped } from '../../../core/text/numbers';
import { span, strong } from '../../../core/text/span';
import { capitalise } from '../../../core/text/text';
import { countTiles, Tile } from '../../../island/island';
import { changedRules, meaningOf, ruleNames } from '../../../island/rules';
import type { Watch } from '../../../island/watch/watch';
import { Bar } from '../../components/bar';
import { Figure } from '../../components/figure';
import { Line } from '../../components/line';
import { List } from '../../components/list';
import { fill, Pane } from '../../components/pane';
import { Prose } from '../../components/prose';
import { endingTones } from './looks';

type Props = { readonly watch: Watch };

function Fact({
  name,
  children,
}: {
  readonly name: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box flexShrink={0}>
      <Line row={[span(name.padEnd(8), 'dim')]} />
      {children}
    </Box>
  );
}

export function MousePane({ watch: { timeline, run, tally, showing } }: Props): ReactElement {
  if (showing === 'summary') {
    const visits = tally.visits.reduce((total, count) => total + count, 0) / tally.simulations;
    return (
      <Pane title="Run complete" flexShrink={0}>
        <Fact name="Mice">
          <Figure row={[strong(grouped(tally.simulations))]} />
        </Fact>
        <Fact name="Seed">
          <Figure row={[span(run.seed)]} />
        </Fact>
        <Fact name="Visits">
          <Figure row={[span(`${visits.toFixed(1)} tiles a mouse`)]} />
        </Fact>
      </Pane>
    );
  }
  const { round, hunger, cheeseGone } = timeline.present;
  const limit = run.rules.hunger;
  const share = hunger / (limit + 1);
  const cheeses = countTiles(run.island, Tile.cheese) - cheeseGone.length;
  return (
    <Pane title="This mouse" flexShrink={0}>
      <Fact name="Round">
        <Figure row={[strong(grouped(round))]} />
      </Fact>
      <Fact name="Hunger">
        <Bar share={share} tone={share > 0.75 ? 'bad' : 'warn'} />
        <Figure row={[span(` ${String(hunger).padStart(String(limit + 1).length)}/${limit}`)]} />
      </Fact>
      <Fact name="Cheese">
        <Figure
          row={[span(`${grouped(cheeses)} ${run.rules.cheese === 'once' ? 'left' : 'lasting'}`)]}
        />
      </Fact>
    </Pane>
  );
}

export function EndingsPane({ watch: { ended } }: Props): ReactElement {
  return (
    <Pane title="Endings watched" {...fill()}>
      {ended.length === 0 && <Line row={[span('none yet', 'dim')]} />}
      <List count={ended.length}>
        {(index) => {
          const { number, ending, round } = ended[index]!;
          const how = span(ending!, endingTones[ending!]);
          return (
            <Figure
              row={[span(`${grouped(number)}: `, 'dim'), how, span(` in round ${grouped(round)}`)]}
            />
          );
        }}
      </List>
    </Pane>
  );
}

export function RulesPane({ watch: { run, exact } }: Props): ReactElement {
  const changed = changedRules(run.rules);
  return (
    <Pane title="Rules">
      {ruleNames.map((name) => (
        <Prose key={name} tone={changed.includes(name) ? 'warn' : 'dim'}>
          {`${capitalise(meaningOf(run.rules, name))}.`}
        </Prose>
      ))}
      {exact.refusal && <Prose tone="dim">{`\n${exact.refusal}`}</Prose>}
    </Pane>
  );
}
