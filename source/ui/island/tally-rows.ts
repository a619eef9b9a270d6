import { grouped } from '../../core/text/numbers';
import { type Row, span, strong } from '../../core/text/span';
import { capitalise } from '../../core/text/text';
import { rowWidth, spread } from '../../core/text/width';
import { formatChance, interval } from '../../island/odds/chance';
import { type Counts, type Ending, endings } from '../../island/tally';
import type { Size } from '../contexts';
import type { HelpSection } from '../parts/help-rows';
import { bar } from './bar';
import { endingTones } from './looks';
import type { OddsState } from './use-odds';

/** The share seen, and how far its 95% interval reaches: "7.6% ±1.7". */
function seenFigures({ simulations, outcomes }: Counts, ending: Ending): Row {
  if (simulations === 0) return [span(`${'-'.padStart(6)}      `, 'dim')];
  const share = outcomes[ending] / simulations;
  const [low, high] = interval(outcomes[ending], simulations);
  const reach = Math.max(share - low, high - share) * 100;
  const places = simulations >= 40_000 && share < 0.9999 ? 2 : 1;
  const sign = share === 0 ? '+' : share === 1 ? '-' : '±';
  const margin = Math.max(reach, 0.01).toFixed(simulations >= 40_000 ? 2 : reach < 9.95 ? 1 : 0);
  return [
    strong(`${(share * 100).toFixed(places)}%`.padStart(6)),
    span(` ${sign}${margin}`.padEnd(6), 'dim'),
  ];
}

/** For each ending its figures and its bar: on one line in a low pane, else on two or three. */
export function tallyRows(
  tally: Counts,
  { odds, refusal }: OddsState,
  { width, height }: Size,
): Row[] {
  const hasExact = refusal === undefined;
  const isLow = height < 9;
  const blocks = endings.map((ending): Row[] => {
    const label = span(capitalise(ending).padEnd(8), endingTones[ending]);
    const exact = (odds ? formatChance(odds.chances[ending]) : '…').padStart(7);
    const figures = [...seenFigures(tally, ending), span(hasExact ? exact : '')];
    const share = tally.outcomes[ending] / Math.max(1, tally.simulations);
    if (isLow)
      return [
        spread(
          [label, ...bar(share, width - 9 - rowWidth(figures), endingTones[ending])],
          figures,
          width,
        ),
      ];
    const count = grouped(tally.outcomes[ending]).padStart(grouped(tally.simulations).length);
    const bars = [
      ...bar(share, width - count.length - 1, endingTones[ending]),
      span(` ${count}`, 'dim'),
    ];
    return [spread([label], figures, width), bars, ...(height >= 13 ? [[]] : [])];
  });
  const header = spread([], [span(`seen ±95% ${hasExact ? '  exact' : ''}`, 'dim')], width);
  return [...(height > 4 ? [header] : []), ...blocks.flat()];
}

export const figuresHelp: HelpSection = {
  title: 'Reading the screen',
  entries: [
    ['seen', 'The share of the mice so far that ended this way'],
    ['±95%', 'The true share is within this many points of that, 19 times in 20'],
    ['exact', 'The true share, computed, if the island is small enough'],
    ['•• ··', "The mouse's trail, newer and older"],
    ['Heat map', 'Mean visits of one mouse to each tile; each colour is twice the last'],
  ],
};
