import { positionOn } from '@/core/text/chart';
import { formatNumber } from '@/core/text/text';
import { ramps } from './ramps';

/** How the values of a heat map become colours and figures. */
export type HeatScale = {
  readonly ramp: keyof typeof ramps;
  readonly from: number;
  readonly to: number;
  readonly isLog?: boolean;
  /** Ways to write a value, from the longest down to about three characters. */
  readonly figures: (value: number) => readonly string[];
  /** The unit that the legend shows. */
  readonly unit: string;
};

/** Where a value lies on the scale, from 0 to 1. */
export const levelOf = (scale: HeatScale, value: number): number =>
  scale.from === scale.to ? Number(value > 0) : positionOn(scale, value);

const maxMagnitude = (values: Float64Array): number =>
  values.reduce((max, value) => (Math.abs(value) > max ? Math.abs(value) : max), 0);

/** Visits use a logarithmic scale, because a few tiles near the start get most of them. */
function logScale(values: Float64Array, figures: HeatScale['figures'], unit: string): HeatScale {
  const to = maxMagnitude(values);
  const min = values.reduce((found, value) => (value > 0 && value < found ? value : found), to);
  return { ramp: 'rising', from: Math.max(min, to / 1000), to, isLog: true, figures, unit };
}

/** Writes two significant digits with no leading zero, such as "12", "1.7" or ".054". */
function meanFigures(value: number): string[] {
  if (value >= 99.5) return [value.toFixed(0)];
  const long = value < 0.00095 ? '<.001' : value.toPrecision(2).replace(/^0(?=\.)/, '');
  return value >= 0.995 || value < 0.005 ? [long] : [long, value.toFixed(2).slice(1)];
}

/** Writes a count in a few characters, such as "850", "1.2k" or "34M". */
export function shortCount(count: number): string {
  const rounded = count < 999.5 ? Math.round(count) : Number(count.toPrecision(2));
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, rounded)) / 3));
  return `${rounded / 1000 ** power}${['', 'k', 'M', 'G', 'T'][power]}`;
}

export const countFigures = (count: number): string[] => [
  formatNumber(count),
  shortCount(count),
  shortCount(Number(count.toPrecision(1))),
];

export const meanVisitScale = (values: Float64Array): HeatScale =>
  logScale(values, meanFigures, 'visits per mouse');

export const countScale = (values: Float64Array, unit = 'visits'): HeatScale =>
  logScale(values, countFigures, unit);

export const escapeScale = (chances: Float64Array): HeatScale => ({
  ramp: 'rising',
  from: 0,
  to: maxMagnitude(chances),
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

/**
 * A count varies by chance by about its square root. The scale spans many times that much, so that
 * a correct grid looks pale.
 */
export function differenceScale(differences: Float64Array, expected: Float64Array): HeatScale {
  const limit = Math.max(maxMagnitude(differences), 12 * Math.sqrt(maxMagnitude(expected)));
  return {
    ramp: 'diverging',
    from: -limit,
    to: limit,
    figures: (value) => countFigures(Math.abs(value)).map((text) => (value < 0 ? '-' : '+') + text),
    unit: 'visits',
  };
}
