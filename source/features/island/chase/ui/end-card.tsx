import { Box } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { pluralise } from '@/core/text/text';
import { wrap } from '@/core/text/wrap';
import type { Theme } from '@/system/process/theme';
import { Offer } from '@/text-game/ui/end-card';
import { Pane } from '@/ui/components/pane';
import { LiveText } from '@/ui/components/text/live-text';
import type { Binding } from '@/ui/input/bindings';
import { useBreakpoints, useTheme } from '@/ui/terminal/use-terminal';
import { tryOnThread } from '../../io/background-solver';
import { islandTasks } from '../../io/tasks';
import type { Island } from '../../model/map/island';
import { formatChance, oneIn } from '../../model/odds/chance';
import { defaultRules } from '../../model/rules/rules';
import { type Bitmap, cellsOfLayers, spriteOf } from '../../ui/art/bitmap';
import { hasPixels } from '../../ui/grid/looks';
import type { Chase } from '../model/reducer';
import { describeScore, formatStars, maxStars, type Score } from '../model/score';
import { gold } from './side-panes';

const [cardWidth, starSide] = [40, 12];
const sea: Bitmap = () => 'A';

/** Three large stars on the sea, or one line of small ones if there are no pixels or no room. */
function drawStars(stars: number, theme: Theme, isShort: boolean): Row[] {
  if (!hasPixels(theme) || isShort) return [[strong([...formatStars(stars)].join('  '), gold)]];
  const pictures = Array.from({ length: maxStars }, (_, index) =>
    cellsOfLayers([spriteOf(index < stars ? 'star' : 'emptyStar', starSide), sea], starSide),
  );
  return pictures[0]!.map((_, line) => pictures.flatMap((picture) => picture[line]!));
}

/** Says what the player must do to earn the next star. */
function adviceFor({ cheeses, position, par }: Chase, { stars }: Score): string {
  if (stars === maxStars) return 'No mouse could do it faster.';
  if (par === undefined) return 'This island has no par.';
  const left = pluralise(cheeses.length - position.cheeseGone.length, 'cheese');
  return stars === 1 ? `You left ${left} behind.` : `Do it in ${par} for the third star.`;
}

function describeChance(chance: number): string {
  if (chance === 0) return 'A random mouse never escapes from here.';
  const share = chance < 0.1 ? ` (${oneIn(chance)})` : '';
  return `A random mouse escapes ${formatChance(chance)} of the time${share}.`;
}

/** Says how a random mouse fares. It is empty until the solver answers, and if the solver refuses. */
export function useRandomMouse(island: Island): string {
  const [text, setText] = useState('');
  useEffect(() => {
    const solver = new AbortController();
    void tryOnThread(islandTasks.solve, { island, rules: defaultRules }, solver.signal).then(
      (solution) => 'odds' in solution && setText(describeChance(solution.odds.chances.escaped)),
    );
    return () => solver.abort();
  }, [island]);
  return text;
}

type Props = {
  readonly chase: Chase;
  readonly score: Score;
  readonly isNewBest: boolean | undefined;
  readonly randomMouse: string;
  /** How many stars are lit so far. They light up one after another. */
  readonly litStars: number;
  readonly offers: readonly Binding[];
};

/** The card that lies over the island once the mouse has escaped. */
export function EndCard(props: Props): ReactElement {
  const { chase, score, isNewBest, randomMouse, litStars, offers } = props;
  const theme = useTheme();
  const { isShort } = useBreakpoints();
  const gap: Row[] = isShort ? [] : [[]];
  const rows = [
    ...drawStars(litStars, theme, isShort),
    ...gap,
    [strong(describeScore(score))],
    [span(adviceFor(chase, score))],
    ...gap,
    ...wrap(randomMouse, cardWidth - 4, { tone: 'dim' }),
  ];
  return (
    <Box position="absolute" width="100%" height="100%" alignItems="center" justifyContent="center">
      <Pane
        title={score.stars === maxStars ? 'A perfect escape!' : 'You escaped!'}
        note={isNewBest ? [strong('New best', 'good')] : undefined}
        width={cardWidth}
        isDialog
      >
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          {rows.map((row, index) => (
            <Box key={index} height={1}>
              <LiveText row={row} />
            </Box>
          ))}
          <Box marginTop={gap.length} gap={2}>
            {offers.map((offer) => (
              <Offer key={offer.hint} {...offer} />
            ))}
          </Box>
        </Box>
      </Pane>
    </Box>
  );
}
