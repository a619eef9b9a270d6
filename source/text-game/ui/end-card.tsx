import { Box } from 'ink';
import { type ReactElement, useState } from 'react';
import { clamp } from '@/core/text/numbers';
import { type Row, span, strong } from '@/core/text/span';
import { pluralise, formatNumber } from '@/core/text/text';
import { wrap } from '@/core/text/wrap';
import { Clickable } from '@/ui/components/clickable';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Line, Lines } from '@/ui/components/text/line';
import { type Binding, type Bindings, key, keyLabel } from '@/ui/input/bindings';
import { usePointer } from '@/ui/input/use-pointer';
import { useScrollKeys } from '@/ui/input/use-scroll-keys';
import { useMeasure } from '@/ui/terminal/use-measure';
import { useBreakpoints } from '@/ui/terminal/use-terminal';
import type { EndSummary } from '../model/end-summary';

type Props = {
  readonly ending: EndSummary;
  readonly picture?: readonly Row[];
  /** The keys for what the player can do next, shown as buttons. */
  readonly offers: Bindings;
};

/** Wrapping is slow, and a story file could have millions of paragraphs in one ending. */
const maxParagraphs = 1000;

/** A key shown as a button. */
export function Offer({ keys: [name = ''], hint, run }: Binding): ReactElement {
  return (
    <Clickable onClick={() => run(name)}>
      <Line
        row={[{ ...strong(` ${keyLabel(name)} `, 'accent'), inverse: true }, span(` ${hint}`)]}
      />
    </Clickable>
  );
}

/** Shows how a game ended. Text that does not fit is split into pages. */
export function EndCard({ ending, picture = [], offers }: Props): ReactElement {
  const { isNarrow, isShort, isWide } = useBreakpoints();
  const tone = ending.isLoss ? 'bad' : 'good';
  const gap = isShort ? 0 : 1;
  const [ref, size] = useMeasure();
  const [wanted, turnTo] = useState(0);
  const heading = picture.length > 0 ? [[strong(ending.heading, tone)]] : [];
  const paragraphs = ending.text.slice(0, maxParagraphs).map((text) => wrap(text, size.width));
  // A gap goes before each paragraph, except at the very top.
  const rows = [
    ...heading,
    ...paragraphs.flatMap((paragraph) => [...Array<Row>(gap).fill([]), ...paragraph]),
  ].slice(heading.length > 0 ? 0 : gap);
  const pages = size.height > 0 ? Math.ceil(rows.length / size.height) : 1;
  const page = clamp(wanted, 0, pages - 1);
  const turn = (by: number): void => turnTo(clamp(page + by, 0, pages - 1));
  const shortcut = key('pagedown pageup', 'next page', 'Turn the pages of the ending', (name) =>
    turn(name === 'pageup' ? -1 : 1),
  );
  const { upKey, downKey } = useScrollKeys(
    'Ending',
    pages > 1 && { ...shortcut, hasPriority: true },
    ({ y }) => turn(y),
  );
  usePointer(ref, { wheel: ({ y }) => turn(y) });
  const advice = page < pages - 1 ? `${downKey} for more` : `${upKey} goes back`;

  return (
    <Pane
      title={ending.heading}
      note={pluralise(ending.moves, 'move')}
      footer={pages > 1 ? [strong(`page ${page + 1} of ${pages}: ${advice}`, 'warn')] : undefined}
      isDialog
      {...fill()}
    >
      <Box
        {...fill()}
        flexDirection="column"
        justifyContent="center"
        gap={gap}
        paddingX={isWide ? 6 : gap}
      >
        <Box {...fill()} gap={3}>
          {!isNarrow && picture.length > 0 && (
            <Box flexDirection="column" flexShrink={0} justifyContent="center">
              <Lines rows={picture} />
            </Box>
          )}
          <Box
            ref={ref}
            {...fill()}
            flexDirection="column"
            justifyContent={pages > 1 ? 'flex-start' : 'center'}
          >
            <Lines rows={rows.slice(page * size.height, (page + 1) * size.height)} />
          </Box>
        </Box>
        <Box flexShrink={0} gap={isNarrow ? 1 : 3}>
          {ending.found.map(({ what, count, total }) => (
            <Box key={what} flexGrow={1} gap={1}>
              <Line
                row={[
                  span(`${what} `, 'dim'),
                  strong(`${formatNumber(count)}/${formatNumber(total)}`),
                ]}
              />
              {!isNarrow && <Bar share={count / total} tone={tone} />}
            </Box>
          ))}
        </Box>
        <Box flexShrink={0} flexWrap="wrap" columnGap={3} justifyContent="center">
          {offers.map((offer) => offer && <Offer key={offer.hint} {...offer} />)}
        </Box>
      </Box>
    </Pane>
  );
}
