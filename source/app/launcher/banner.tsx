import { Box } from 'ink';
import type { ReactElement } from 'react';
import { span, strong } from '@/core/text/span';
import { Lines } from '@/ui/components/text/line';
import { useBreakpoints, useTheme } from '@/ui/terminal/use-terminal';

/** "mice" and "-tui" in half blocks. */
const lettering = [
  ['█▄ ▄█ ▀█▀ ▄▀▀▀ █▀▀▀', '     ▀▀█▀▀ █   █ ▀█▀'],
  ['█ ▀ █  █  █    █▀▀ ', ' ▀▀▀   █   █   █  █ '],
  ['▀   ▀ ▀▀▀  ▀▀▀ ▀▀▀▀', '       ▀    ▀▀▀  ▀▀▀'],
] as const;

const large = lettering.map(([mice, tui]) => [span(mice, 'accent'), span(tui, 'warn')]);
const small = [[strong('<:3)~~  ', 'warn'), strong('m i c e - t u i', 'accent')]];
const tagline = [span('three classic programs in one terminal', 'dim')];

/** Shows the large logo if the terminal is tall enough and can draw block characters. */
export function Banner(): ReactElement {
  const { isShort, isTall } = useBreakpoints();
  const { isAscii } = useTheme();
  const rows = isShort ? small : [...(isAscii ? small : large), tagline];
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} paddingY={isTall ? 1 : 0}>
      <Lines rows={rows} />
    </Box>
  );
}
