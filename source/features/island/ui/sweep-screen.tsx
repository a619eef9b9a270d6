import { Box } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { capitalise, formatNumber } from '@/core/text/text';
import { unlessAborted } from '@/system/threads/latest';
import { fill, Pane } from '@/ui/components/pane';
import { Chart } from '@/ui/components/pictures/chart';
import { Screen } from '@/ui/components/screen';
import { ScrollPane } from '@/ui/components/scroll-pane';
import { Label } from '@/ui/components/text/label';
import { goBack, key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useNavigator } from '@/ui/navigation/navigator';
import { askFor } from '@/ui/navigation/questions';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { tryOnThread } from '../io/background-solver';
import { islandTasks } from '../io/tasks';
import type { Solution } from '../model/odds/solve';
import { houseRules, rulesAsFlags, type Rules } from '../model/rules/rules';
import type { Run } from '../model/simulation/batch';
import { type Ending, endings } from '../model/simulation/tally';
import { sweepChart, sweepRows } from '../model/sweep/report';
import {
  defaultSweep,
  solveSweep,
  sweepParser,
  type Sweep,
  type SweepProgress,
} from '../model/sweep/sweep';

const opening: SweepProgress = { sweep: sweepParser.parse(defaultSweep)!, points: [] };

/** Charts the exact odds of a run's island as one house rule varies. */
export function SweepScreen({ run }: { readonly run: Run }): ReactElement {
  const [{ sweep, points, refusal }, setProgress] = useState(opening);
  useEffect(() => {
    const controller = new AbortController();
    const report = unlessAborted(controller.signal, setProgress);
    const solve = (rules: Rules): Promise<Solution> =>
      tryOnThread(islandTasks.solve, { island: run.island, rules }, controller.signal);
    void solveSweep(sweep, run.rules, solve, report).then(report);
    return () => controller.abort();
  }, [run, sweep]);

  const { ask, back } = useNavigator();
  const { isWide } = useBreakpoints();
  const [showsTable, setShowsTable] = useState(false);
  const start = (chosen: Sweep): void => setProgress({ sweep: chosen, points: [] });
  useKeys([
    key('x', 'another', 'Sweep another rule, or another range', () =>
      ask(askFor('Sweep', sweepParser, defaultSweep, start)),
    ),
    !isWide &&
      key('t', showsTable ? 'charts' : 'table', 'Show the table, or the charts', () =>
        setShowsTable(!showsTable),
      ),
    goBack(back),
  ]);

  const chartOf = (ending: Ending): ReactElement => (
    <Pane key={ending} title={capitalise(ending)} {...fill()}>
      {points.length > 1 && <Chart data={sweepChart(points, sweep.rule, ending)} />}
    </Pane>
  );
  return (
    <Screen
      title="Sweep"
      subtitle={`${run.island.name} by --${houseRules[sweep.rule].flag}`}
      status={`${formatNumber(points.length)} of ${formatNumber(sweep.values.length)} solved`}
      alert={refusal}
      footer={<Label tone="warn">{rulesAsFlags(run.rules)}</Label>}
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
