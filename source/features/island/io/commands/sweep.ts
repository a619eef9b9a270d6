import { drawChart } from '@/core/text/chart';
import { writeCsv } from '@/core/text/csv';
import { type Row, span, strong } from '@/core/text/span';
import { capitalise, formatNumber } from '@/core/text/text';
import type { Options } from '@/system/cli/flags';
import { writeOutput } from '@/system/cli/outputs';
import { printJson, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { lacksUnicode } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import type { Island } from '../../model/map/island';
import { solve } from '../../model/odds/solve';
import { houseRules, nameOfRules, type RuleName, withDefaults } from '../../model/rules/rules';
import { createBoard } from '../../model/simulation/board';
import { endings, endingTones } from '../../model/simulation/tally';
import { sweepChart, sweepRows } from '../../model/sweep/report';
import { type Sweep, type SweepPoint, sweepPointOf } from '../../model/sweep/sweep';
import { oddsFlags, rulesIn } from '../flags';

function solveAll(
  island: Island,
  { rule, values }: Sweep,
  options: Options<typeof oddsFlags>,
): SweepPoint[] {
  const bar = progressBar(options);
  try {
    return values.map((value, index) => {
      bar.show(index / values.length, `${formatNumber(index)} of ${formatNumber(values.length)}`);
      const rules = withDefaults({ ...rulesIn(options), [rule]: value });
      const point = sweepPointOf(rules, rule, solve(createBoard(island, rules)));
      if ('refusal' in point) throw new Failure(point.refusal);
      return point;
    });
  } finally {
    bar.clear();
  }
}

function chartRows(points: readonly SweepPoint[], rule: RuleName, isAscii: boolean): Row[] {
  if (points.length < 2) return [];
  const size = { width: Math.min(72, process.stdout.columns || Infinity), height: 6 };
  return endings.flatMap((ending) => [
    [],
    [strong(capitalise(ending), endingTones[ending])],
    ...drawChart(sweepChart(points, rule, ending), size, isAscii),
  ]);
}

const asCsv = (points: readonly SweepPoint[], rule: RuleName): string =>
  writeCsv([
    [houseRules[rule].flag, ...endings, 'meanRounds'],
    ...points.map(({ rules, odds, meanRounds }) => [
      rules[rule],
      ...endings.map((ending) => odds[ending]),
      meanRounds,
    ]),
  ]);

export async function runSweep(
  island: Island,
  sweep: Sweep,
  options: Options<typeof oddsFlags>,
): Promise<Status> {
  const { rule } = sweep;
  const { flag } = houseRules[rule];
  if (rule in options) throw new Failure(`--${flag} fixes the rule that --sweep varies.`);
  if (options.escapeMap)
    throw new Failure('--escape-map is for one set of rules, not for a sweep.');
  const points = solveAll(island, sweep, options);
  const isWritten = writeOutput(options.csv, () => asCsv(points, rule));
  if (options.json) printJson({ mapName: island.name, sweep: points });
  else {
    const others = nameOfRules(withDefaults(rulesIn(options)));
    const rows = [
      [span(`Exact odds of ${island.name} by --${flag}, otherwise under ${others}`)],
      [],
      ...sweepRows(points, rule),
      ...chartRows(points, rule, options.ascii ?? lacksUnicode()),
    ];
    await printRows(process.stdout, rows, options);
  }
  return isWritten ? Status.ok : Status.unusable;
}
