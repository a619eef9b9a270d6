import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import type { GameStore } from '../../../core/state/game';
import { grouped } from '../../../core/text/numbers';
import { capitalise } from '../../../core/text/text';
import { houseRules, rulesAsFlags } from '../../../island/rules';
import { sweepChart, sweepRows } from '../../../island/sweep/report';
import { firstSweep, sweepParser } from '../../../island/sweep/sweep';
import type { SweepAction, Sweeping } from '../../../island/sweep/sweeping';
import { type Ending, endings } from '../../../island/tally';
import { useNavigator } from '../../app/navigator';
import { askFor } from '../../app/questions';
import { useStore } from '../../app/use-store';
import { Chart } from '../../components/chart';
import { Label } from '../../components/label';
import { fill, Pane } from '../../components/pane';
import { Screen } from '../../components/screen';
import { ScrollPane } from '../../components/scroll-pane';
import { goBack, key } from '../../input/bindings';
import { useKeys } from '../../input/use-keys';
import { useShape } from '../../terminal/use-terminal';

export function SweepScreen({
  store,
}: {
  readonly store: GameStore<Sweeping, SweepAction>;
}): ReactElement {
  const { island, rules, sweep, points, refusal } = useStore(store).state;
  const { ask, back } = useNavigator();
  const { isWide } = useShape();
  const [showsTable, setShowsTable] = useState(false);
  useKeys([
    key('x', 'another', 'Sweep another rule, or another range', () =>
      ask(
        askFor('Sweep', sweepParser, firstSweep, (chosen) =>
          store.dispatch({ type: 'sweep', sweep: chosen }),
        ),
      ),
    ),
    !isWide &&
      key('t', showsTable ? 'charts' : 'table', 'Show the table, or the charts', () =>
        setShowsTable(!showsTable),
      ),
    goBack(() => back(store)),
  ]);

  const chartOf = (ending: Ending): ReactElement => (
    <Pane key={ending} title={capitalise(ending)} {...fill()}>
      {points.length > 1 && <Chart data={sweepChart(points, sweep.rule, ending)} />}
    </Pane>
  );
  return (
    <Screen
      title="Sweep"
      place={`${island.name} by --${houseRules[sweep.rule].flag}`}
      status={`${grouped(points.length)} of ${grouped(sweep.values.length)} solved`}
      alert={refusal}
      foot={<Label tone="warn">{rulesAsFlags(rules)}</Label>}
      isRow
    >
      {(isWide || !showsTable) && (
        <Box {...fill()} flexDirection="column">
          <Box {...fill()}>{endings.slice(0, 2).map(chartOf)}</Box>
          <Box {...fill()}>{endings.slice(2).map(chartOf)}</Box>
        </Box>
      )}
      {(isWide || showsTable) && (
        <ScrollPane
          title="Exact odds"
          rows={() => sweepRows(points, sweep.rule)}
          {...(isWide && { flexGrow: 0, flexBasis: 76 })}
        />
      )}
    </Screen>
  );
}
