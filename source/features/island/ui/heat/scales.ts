import { grouped } from '@/core/text/text';
import { ramps } from './ramps';

/** How the values of a heat map become colours and figures. */
export type HeatScale = {
  readonly ramp: keyof typeof ramps;
  readonly from: number;
  readonly to: number;
  readonly isLog?: boolean;
  /** From the longest down to three characters or so. */
  readonly figures: (value: number) => readonly string[];
  /** For the legend. */
  readonly unit: string;
};

export function levelOf({ from, to, isLog }: HeatScale, value: number): number {
  if (from === to) return value > 0 ? 1 : 0;
  return isLog ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
}

const mostOf = (values: Float64Array): number =>
  values.reduce((most, value) => (Math.abs(value) > most ? Math.abs(value) : most), 0);

/** Logarithmic, since a few tiles near the start get most of the visits. */
function logRange(values: Float64Array): Pick<HeatScale, 'ramp' | 'from' | 'to' | 'isLog'> {
  const to = mostOf(values);
  const least = values.reduce((found, value) => (value > 0 && value < found ? value : found), to);
  return { ramp: 'rising', from: Math.max(least, to / 1000), to, isLog: true };
}

/** Two digits, and no leading zero: "12", "1.7", ".054". */
function meanFigures(value: number): string[] {
  if (value >= 99.5) return [value.toFixed(0)];
  const long = value < 0.00095 ? '<.001' : value.toPrecision(2).replace(/^0(?=\.)/, '');
  return value >= 0.995 || value < 0.005 ? [long] : [long, value.toFixed(2).slice(1)];
}

/** "850", "1.2k", "34M" */
export function shortCount(count: number): string {
  const rounded = count < 999.5 ? Math.round(count) : Number(count.toPrecision(2));
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return `${rounded / 1000 ** power}${['', 'k', 'M', 'G', 'T'][power]}`;
}

const countFigures = (count: number): string[] => [
  grouped(count),
  shortCount(count),
  shortCount(Number(count.toPrecision(1))),
];

export const meanVisitScale = (values: Float64Array): HeatScale => ({
  ...logRange(values),
  figures: meanFigures,
  unit: 'visits a mouse',
});

export const countScale = (values: Float64Array): HeatScale => ({
  ...logRange(values),
  figures: countFigures,
  unit: 'visits',
});

export const escapeScale = (chances: Float64Array): HeatScale => ({
  ramp: 'rising',
  from: 0,
  to: mostOf(chances),
  figures(chance) {
    const percent = chance * 100;
    if (percent > 0 && percent < 0.05) return ['<0.1%', '<1%'];
    return [
      `${percent.toFixed(1)}%`,
      percent > 0 && percent < 1 ? '<1%' : `${percent.toFixed(0)}%`,
    ];
  },
  unit: 'escape from here',
});

/** At least as wide as chance makes the differences several times over, so that a right grid is pale. */
export function differenceScale(differences: Float64Array, expected: Float64Array): HeatScale {
  const reach = Math.max(mostOf(differences), 12 * Math.sqrt(mostOf(expected)));
  return {
    ramp: 'diverging',
    from: -reach,
    to: reach,
    figures: (value) => countFigures(Math.abs(value)).map((text) => (value < 0 ? '-' : '+') + text),
    unit: 'visits',
  };
}
