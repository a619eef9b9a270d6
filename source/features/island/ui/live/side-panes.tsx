import { Box, type BoxProps } from 'ink';
import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { span, strong } from '@/core/text/span';
import { grouped } from '@/core/text/text';
import { List } from '@/ui/components/list';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Figure } from '@/ui/components/text/figure';
import { Line } from '@/ui/components/text/line';
import type { LiveState } from '../../model/live/state';
import { countTiles, Tile } from '../../model/map/island';
import { endingTones } from '../../model/simulation/tally';

type Props = BoxProps & { readonly live: LiveState };

function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <Box flexShrink={0}>
      <Line row={[span(name.padEnd(8), 'dim')]} />
      {children}
    </Box>
  );
}

export function MousePane({
  live: { timeline, run, tally, showing },
  ...box
}: Props): ReactElement {
  const allCheeses = useMemo(() => countTiles(run.island, Tile.cheese), [run.island]);
  if (showing === 'summary') {
    const visits = tally.visits.reduce((total, count) => total + count, 0) / tally.simulations;
    return (
      <Pane title="Run complete" flexShrink={0} {...box}>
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
  const cheeses = allCheeses - cheeseGone.length;
  return (
    <Pane title="This mouse" flexShrink={0} {...box}>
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

export const EndingsPane = memo(function EndingsPane({
  ended,
  ...box
}: BoxProps & Pick<LiveState, 'ended'>): ReactElement {
  return (
    <Pane title="Latest endings" {...fill()} {...box}>
      {ended.length === 0 && <Line row={[span('none yet', 'dim')]} />}
      <List count={ended.length}>
        {(index) => {
          const { number, ending, round } = ended[index]!;
          const how = span(ending, endingTones[ending]);
          return (
            <Figure
              row={[span(`${grouped(number)}: `, 'dim'), how, span(` in round ${grouped(round)}`)]}
            />
          );
        }}
      </List>
    </Pane>
  );
});
