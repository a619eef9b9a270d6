import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { capitalise, pluralise } from '@/core/text/text';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { LiveText } from '@/ui/components/text/live-text';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import { formatChance, wilsonInterval } from '../../model/odds/chance';
import type { ExactOdds } from '../../model/odds/exact-odds';
import { type Counts, type Ending, endings, endingTones } from '../../model/simulation/tally';

/** Formats the change since the last edit, in percentage points. */
function formatChange(now: number, before: number | undefined): string {
  if (before === undefined) return '';
  const points = (now - before) * 100;
  return Math.abs(points) < 0.005
    ? '±0.00'
    : `${points > 0 ? '+' : '-'}${Math.abs(points).toFixed(2)}`;
}

/** The simulated share and the margin of its 95% interval, such as "7.57% ±0.05". */
function simulatedFigures({ simulations, outcomes }: Counts, ending: Ending): Row {
  const share = outcomes[ending] / simulations;
  const [low, high] = wilsonInterval(outcomes[ending], simulations);
  const margin = Math.max(share - low, high - share, 0.0001) * 100;
  return [strong(formatChance(share)), span(` ±${margin.toFixed(2)}`, 'dim')];
}

/** The exact odds, or simulated ones for an island that is too large to solve. */
export function OddsPane({ exact }: { readonly exact: ExactOdds }): ReactElement {
  const { odds, earlier, simulated, refusal } = exact;
  const { isNarrow, isShort, isTall, isLarge } = useBreakpoints();
  const isCompact = !isNarrow && !isLarge;
  // Show the previous figures, dimmed, until the new ones arrive, so the pane does not blink.
  const solved = refusal ? undefined : (odds ?? earlier);
  const counts = simulated?.history.at(-1);
  const rounds = (solved ?? simulated)?.meanRounds;

  function figuresOf(ending: Ending): Row {
    if (!solved) return simulatedFigures(counts!, ending);
    const chance = solved.chances[ending];
    const difference = formatChange(chance, odds && earlier?.chances[ending]);
    return [
      strong(formatChance(chance), odds ? undefined : 'dim'),
      span(difference.padStart(isCompact ? 7 : 8), 'warn'),
    ];
  }

  const sampleSize = counts
    ? `${isCompact ? '' : '\n'}From ${pluralise(counts.simulations, 'mouse', 'mice')}. `
    : '';
  return (
    <Pane
      title={refusal ? 'Simulated odds' : 'Exact odds'}
      note={refusal ? (counts ? '95% range' : 'running…') : odds ? undefined : 'solving…'}
      footer={
        rounds
          ? [span(`${rounds.toFixed(1)} rounds ${isCompact ? 'each' : 'on average'}`, 'dim')]
          : undefined
      }
      isFlush={isCompact}
      {...(isNarrow ? { height: 6 } : isTall && !refusal ? { height: 10 } : fill())}
    >
      {(solved ?? counts) &&
        endings.map((ending) => (
          <Box key={ending} flexDirection="column" flexShrink={0}>
            <Box justifyContent="space-between">
              <Line row={[span(capitalise(ending), endingTones[ending])]} />
              <LiveText row={figuresOf(ending)} />
            </Box>
            {solved && !isNarrow && !isShort && (
              <Box>
                <Bar share={solved.chances[ending]} tone={endingTones[ending]} />
              </Box>
            )}
          </Box>
        ))}
      {refusal && <Prose tone="dim">{sampleSize + refusal}</Prose>}
    </Pane>
  );
}
