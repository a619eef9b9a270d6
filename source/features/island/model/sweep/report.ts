import type { ChartData } from '@/core/text/chart';
import { largest } from '@/core/text/numbers';
import { type Row, span } from '@/core/text/span';
import { capitalise } from '@/core/text/text';
import { formatChance } from '../odds/chance';
import { houseRules, type RuleName } from '../rules/rules';
import { type Ending, endings, endingTones } from '../simulation/tally';
import type { SweepPoint } from './sweep';

export function sweepRows(points: readonly SweepPoint[], rule: RuleName): Row[] {
  const line = (first: string, rest: string[]): string =>
    first.padEnd(12) + rest.map((cell) => cell.padStart(12)).join('');
  const heading = line(houseRules[rule].title, [...endings.map(capitalise), 'Mean rounds']);
  const rows = points.map(({ rules, odds, meanRounds }) => {
    const chances = endings.map((ending) => formatChance(odds[ending]));
    return [span(line(String(rules[rule]), [...chances, meanRounds.toFixed(2)]))];
  });
  return [[span(heading, 'dim')], ...rows];
}

/** Each ending has a chart of its own, so that they can be told apart without colour. */
export function sweepChart(
  points: readonly SweepPoint[],
  rule: RuleName,
  ending: Ending,
): ChartData {
  const values = points.map(({ rules }) => rules[rule]);
  const positions = values.map((value, index) => (typeof value === 'number' ? value : index));
  const [from, to] = [Math.min(positions[0]!, positions.at(-1)!), largest(positions)];
  const x = {
    from,
    to,
    ticks: [from, to, positions[positions.length >> 1]!],
    label: (position: number) => String(values[positions.indexOf(position)]),
  };
  // The minimum gives the axis a height, and its top a readable label, if the ending never happens.
  const top = Math.max(0.0002, largest(points.map(({ odds }) => odds[ending])));
  const y = {
    from: 0,
    to: top,
    ticks: [top, 0],
    label: (chance: number) => formatChance(chance).padStart(7),
  };
  const line = points
    .map(({ odds }, index) => [positions[index]!, odds[ending]] as const)
    .sort(([a], [b]) => a - b);
  return { x, y, series: [{ kind: 'line', tone: endingTones[ending], points: line }] };
}
