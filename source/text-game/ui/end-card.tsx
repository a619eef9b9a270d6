import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Row, span, strong } from '@/core/text/span';
import { counted, grouped } from '@/core/text/text';
import { Clickable } from '@/ui/components/clickable';
import { fill, Pane } from '@/ui/components/pane';
import { Bar } from '@/ui/components/pictures/bar';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { type Binding, type Bindings, keyLabel } from '@/ui/input/bindings';
import { useShape } from '@/ui/terminal/use-terminal';
import type { EndSummary } from '../model/end-summary';

type Props = {
  readonly ending: EndSummary;
  readonly isLoss?: boolean;
  readonly picture?: readonly Row[];
  /** What can be done next, each with its key. */
  readonly offers: Bindings;
};

function Offer({ keys: [name = ''], hint, run }: Binding): ReactElement {
  return (
    <Clickable onClick={() => run(name)}>
      <Line
        row={[{ ...strong(` ${keyLabel(name)} `, 'accent'), inverse: true }, span(` ${hint}`)]}
      />
    </Clickable>
  );
}

/** What does not fit of the text can be read in the story. */
export function EndCard({ ending, isLoss, picture = [], offers }: Props): ReactElement {
  const { isNarrow, isLow, isWide } = useShape();
  const tone = isLoss ? 'bad' : 'good';
  const gap = isLow ? 0 : 1;
  return (
    <Pane title={ending.heading} note={counted(ending.moves, 'move')} isDialog {...fill()}>
      <Box
        {...fill()}
        flexDirection="column"
        justifyContent="center"
        gap={gap}
        paddingX={isWide ? 6 : gap}
      >
        <Box gap={3} justifyContent="center">
          {!isNarrow && picture.length > 0 && (
            <Box flexDirection="column" flexShrink={0}>
              {picture.map((row, index) => (
                <Line key={index} row={row} />
              ))}
            </Box>
          )}
          <Box {...fill()} flexDirection="column" overflowY="hidden" gap={gap}>
            {picture.length > 0 && <Prose tone={tone} bold>{`\n${ending.heading}`}</Prose>}
            {ending.text.slice(0, 20).map((text, index) => (
              <Prose key={index}>{text}</Prose>
            ))}
          </Box>
        </Box>
        <Box flexShrink={0} gap={isNarrow ? 1 : 3}>
          {ending.found.map(({ what, count, total }) => (
            <Box key={what} flexGrow={1} gap={1}>
              <Line
                row={[span(`${what} `, 'dim'), strong(`${grouped(count)}/${grouped(total)}`)]}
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
