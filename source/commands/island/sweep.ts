import { drawChart } from '../../core/text/chart';
import { writeCsv } from '../../core/text/csv';
import { grouped, largest } from '../../core/text/numbers';
import { type Row, span, strong, type Tone } from '../../core/text/span';
import { capitalise } from '../../core/text/text';
import { lacksUnicode } from '../../host/process/display';
import { Failure } from '../../host/process/failure';
import { Status } from '../../host/process/status';
import { createBoard } from '../../island/board';
import type { Island } from '../../island/island';
import { formatChance } from '../../island/odds/chance';
import { solve } from '../../island/odds/solve';
import {
  houseRules,
  nameOfRules,
  type RuleName,
  type Rules,
  withDefaults,
} from '../../island/rules';
import type { Sweep } from '../../island/sweep';
import { type ByEnding, type Ending, endings } from '../../island/tally';
import type { Options } from '../flags';
import { printJson, printRows } from '../print';
import { progressBar } from '../progress-bar';
import { writeOutput } from './outputs';

type Point = {
  readonly rules: Rules;
  readonly odds: ByEnding<number>;
  readonly meanRounds: number;
};

const tones: ByEnding<Tone> = { escaped: 'good', eaten: 'bad', drowned: 'accent', starved: 'warn' };
const chartSize = { width: 72, height: 6 };

function solveAll(island: Island, { rule, values }: Sweep, options: Options): Point[] {
  const bar = progressBar(options);
  try {
    return values.map((value, index) => {
      bar.show(index / values.length, `${grouped(index)} of ${grouped(values.length)}`);
      const rules = withDefaults({ ...options.rules, [rule]: value });
      const solution = solve(createBoard(island, rules));
      if ('refusal' in solution) {
        throw new Failure(`At --${houseRules[rule].flag} ${value}: ${solution.refusal}`);
      }
      return { rules, odds: solution.odds.chances, meanRounds: solution.odds.meanRounds };
    });
  } finally {
    bar.clear();
  }
}

function tableRows(points: readonly Point[], rule: RuleName): Row[] {
  const line = (first: string, rest: string[]): string =>
    first.padEnd(12) + rest.map((cell) => cell.padStart(12)).join('');
  return [
    [span(line(houseRules[rule].title, [...endings.map(capitalise), 'Mean rounds']), 'dim')],
    ...points.map(({ rules, odds, meanRounds }) => [
      span(
        line(String(rules[rule]), [
          ...endings.map((ending) => formatChance(odds[ending])),
          meanRounds.toFixed(2),
        ]),
      ),
    ]),
  ];
}

/** A chart for each ending, so that they can be told apart without colour. */
function chartRows(
  points: readonly Point[],
  rule: RuleName,
  ending: Ending,
  options: Options,
): Row[] {
  const values = points.map(({ rules }) => rules[rule]);
  const places = values.map((value, index) => (typeof value === 'number' ? value : index));
  const [from, to] = [Math.min(places[0]!, places.at(-1)!), largest(places)];
  const x = {
    from,
    to,
    ticks: [from, to, places[places.length >> 1]!],
    label: (place: number) => String(values[places.indexOf(place)]),
  };
  const top = Math.max(0.0002, largest(points.map(({ odds }) => odds[ending])));
  const y = {
    from: 0,
    to: top,
    ticks: [top, 0],
    label: (chance: number) => formatChance(chance).padStart(7),
  };
  const line = points
    .map(({ odds }, index) => [places[index]!, odds[ending]] as const)
    .sort(([a], [b]) => a - b);
  const width = Math.min(chartSize.width, process.stdout.columns || Infinity);
  return [
    [],
    [strong(capitalise(ending), tones[ending])],
    ...drawChart(
      { x, y, series: [{ kind: 'line', tone: tones[ending], points: line }] },
      { ...chartSize, width },
      options.ascii ?? lacksUnicode(),
    ),
  ];
}

const asCsv = (points: readonly Point[], rule: RuleName): string =>
  writeCsv([
    [houseRules[rule].flag, ...endings, 'meanRounds'],
    ...points.map(({ rules, odds, meanRounds }) => [
      rules[rule],
      ...endings.map((ending) => odds[ending]),
      meanRounds,
    ]),
  ]);

export async function runSweep(island: Island, sweep: Sweep, options: Options): Promise<Status> {
  const { rule } = sweep;
  const { flag } = houseRules[rule];
  if (rule in options.rules) throw new Failure(`--${flag} fixes the rule that --sweep varies.`);
  if (options.escapeMap)
    throw new Failure('--escape-map is for one set of rules, not for a sweep.');
  const points = solveAll(island, sweep, options);
  const isWritten = writeOutput(options.csv, () => asCsv(points, rule));
  if (options.json) printJson({ mapName: island.name, sweep: points });
  else {
    const others = nameOfRules(withDefaults(options.rules));
    const rows = [
      [span(`Exact odds of ${island.name} by --${flag}, otherwise under ${others}`)],
      [],
      ...tableRows(points, rule),
      ...(points.length > 1
        ? endings.flatMap((ending) => chartRows(points, rule, ending, options))
        : []),
    ];
    await printRows(process.stdout, rows, options);
  }
  return isWritten ? Status.ok : Status.unusable;
}
