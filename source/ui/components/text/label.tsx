import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Row, type Style, textOf } from '@/core/text/span';
import { rowWidth, truncateRow } from '@/core/text/width';
import { useTheme } from '../../terminal/use-terminal';
import { LiveText } from './live-text';

/**
 * Text is cut to this width first, because a name in a file can be megabytes long and Ink would
 * measure all of it.
 */
const maxWidth = 1000;

type Props = Style & { readonly children: string | Row };

/** Ink's `<Text>` in the theme's colours, cut to one line. */
export function Label({ children, ...style }: Props): ReactElement {
  const { paint } = useTheme();
  const row = truncateRow(
    typeof children === 'string' ? [{ ...style, text: children }] : children,
    maxWidth,
  );
  // Ink overflows the box when it truncates wide characters, so `<LiveText>` truncates those.
  if (rowWidth(row) !== textOf(row).length) return <LiveText row={row} />;
  return <Text wrap="truncate">{paint(row)}</Text>;
}
