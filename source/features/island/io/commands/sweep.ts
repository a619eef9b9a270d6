import { drawChart } from '@/core/text/chart';
import { writeCsv } from '@/core/text/csv';
import { type Row, span, strong } from '@/core/text/span';
import { capitalise, formatNumber } from '@/core/text/text';
import { writeOutput } from '@/system/cli/outputs';
import { printJson, printRows } from '@/system/cli/print';
import { progressBar } from '@/system/cli/progress-bar';
import { lacksUnicode } from '@/system/process/display';
import { Failure, Status } from '@/system/process/exit';
import type { Island } from '../../model/map/island';
import { solve } from '../../model/odds/solve';
import { arenaOf } from '../../model/rules/round';
import { houseRules, nameOfRules, type RuleName, withDefaults } from '../../model/rules/rules';
import { endings, endingTones } from '../../model/simulation/tally';
import { sweepChart, sweepRows } from '../../model/sweep/report';
import { solveSweep, type Sweep, type SweepPoint } from '../../model/sweep/sweep';
import { rulesIn, type OddsOptions } from '../flags';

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
  options: OddsOptions,
): Promise<Status> {
  const { rule, values } = sweep;
  const { flag } = houseRules[rule];
  if (rule in options) throw new Failure(`--sweep already varies this rule. Remove --${flag}.`);
  if (options.escapeMap)
    throw new Failure('--escape-map is for one set of rules, not for a sweep.');
  const otherRules = withDefaults(rulesIn(options));
  const bar = progressBar(options);
  const { points, refusal } = await solveSweep(
    sweep,
    otherRules,
    (rules) => solve(arenaOf({ island, rules })),
    ({ points: { length } }) =>
      bar.show(length / values.length, `${formatNumber(length)} of ${formatNumber(values.length)}`),
  ).finally(bar.clear);
  if (refusal) throw new Failure(refusal);
  const isWritten = writeOutput(options.csv, () => asCsv(points, rule));
  if (options.json) printJson({ mapName: island.name, sweep: points });
  else {
    const others = nameOfRules(otherRules);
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
